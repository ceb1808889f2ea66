#include "core/analysis/result_cache.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

#include "core/formats/output_file.h"

namespace verdet {

/// Of the code that reads and measures spectra. The build writes it.
extern const char* const measuring_code_digest;

namespace {

/// A cache file is a run of these. Each checks itself, so damage costs only the blocks that it touches, and the first
/// rows are ready before the last are read.
struct CachedBlock {
    std::array<faraday::Measurement, Results::block_size> measurements;
    std::array<std::uint8_t, Results::block_size> known{};
    std::size_t checksum = 0;

    std::size_t sum(std::size_t index) const { return qHashBits(this, offsetof(CachedBlock, checksum), 0) + index; }
};

std::unique_ptr<CachedBlock> cached_block(const Results& results, const ChannelMasks& masks, std::size_t index) {
    auto block = std::make_unique<CachedBlock>();
    const std::size_t first = index * Results::block_size;
    for (std::size_t source = first; source < std::min(first + Results::block_size, results.size()); ++source) {
        block->measurements[source - first] = results[source].measurement;
        block->known[source - first] = results[source].unreadable || masks.contains(source) ? 0 : 1;
    }
    block->checksum = block->sum(index);
    return block;
}

class MappedBlocks {
public:
    MappedBlocks(const QString& path, std::size_t count) : file_(path), checks_(count) {
        const qint64 size = static_cast<qint64>(count) * qint64{sizeof(CachedBlock)};
        if (!file_.open(QIODevice::ReadOnly) || file_.size() != size) return;
        blocks_ = reinterpret_cast<const CachedBlock*>(file_.map(0, size));
        file_.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    }

    explicit operator bool() const { return blocks_ != nullptr; }

    const faraday::Measurement* find(std::size_t source) {
        const std::size_t index = source / Results::block_size;
        const CachedBlock& block = blocks_[index];
        if (checks_[index] == Check::pending) {
            checks_[index] = block.checksum == block.sum(index) ? Check::sound : Check::damaged;
            // The next opening writes the file afresh.
            if (checks_[index] == Check::damaged) QFile::remove(file_.fileName());
        }
        const std::size_t at = source % Results::block_size;
        return checks_[index] == Check::sound && block.known[at] != 0 ? &block.measurements[at] : nullptr;
    }

private:
    enum class Check { pending, sound, damaged };

    QFile file_;
    std::vector<std::atomic<Check>> checks_;
    const CachedBlock* blocks_ = nullptr;
};

QDir result_cache_folder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/verdet/results"};
}

std::size_t blocks_for(std::size_t sources) { return (sources + Results::block_size - 1) / Results::block_size; }

void prune_result_cache() {
    qint64 total = 0;
    for (const QFileInfo& file : result_cache_folder().entryInfoList(QDir::Files, QDir::Time)) {
        const bool newest = total == 0;
        total += file.size();
        if (total > ResultCache::max_bytes && !newest) QFile::remove(file.filePath());
    }
}

}  // namespace

ResultCache::ResultCache(std::span<const formats::ProjectInput> inputs, const Method& method, std::size_t sources)
    : inputs_(inputs.begin(), inputs.end()), sources_(sources) {
    // A catalogue changes no measurement, unless it may hold the foregrounds.
    std::erase_if(inputs_, [](const auto& input) {
        return input.role == formats::ProjectInput::Role::catalogue && !input.options.contains("subtract_rm");
    });
    if (sources < min_sources || inputs_.empty()) return;
    QByteArray key;
    QDataStream parts(&key, QIODevice::WriteOnly);
    parts << measuring_code_digest << quint64{sources} << QByteArray::fromStdString(method.measuring_key());
    for (const formats::ProjectInput& input : inputs_) {
        parts << input.options << input.fingerprint.content << input.fingerprint.modified;
    }

    path_ = result_cache_folder().filePath(QCryptographicHash::hash(key, QCryptographicHash::Blake2b_160).toHex());
}

bool ResultCache::restore(ClassifyOptions& options) const {
    if (path_.isEmpty()) return false;
    const auto blocks = std::make_shared<MappedBlocks>(path_, blocks_for(sources_));
    if (!*blocks) return false;
    options.known = [blocks, masks = options.masks](std::size_t source) {
        return masks.contains(source) ? nullptr : blocks->find(source);
    };
    return true;
}

void ResultCache::store(const Results& results, const ChannelMasks& masks, const Control& control) const {
    if (path_.isEmpty() || !results.complete() || QFile::exists(path_)) return;
    for (const formats::ProjectInput& input : inputs_) {
        if (formats::fingerprint_of(input.path, control) != input.fingerprint) return;
    }
    result_cache_folder().mkpath(".");
    try {
        formats::OutputFile file(formats::to_path(path_));
        for (std::size_t index = 0; index < blocks_for(sources_); ++index) {
            control.check();
            file.write({reinterpret_cast<const char*>(cached_block(results, masks, index).get()), sizeof(CachedBlock)});
        }
        file.commit();
    } catch (const formats::FormatError&) {
        return;  // The next opening measures again.
    }
    prune_result_cache();
}

}  // namespace verdet
