#include "core/formats/cube/frequency_list.h"

#include <QDir>
#include <QRegularExpression>

#include "core/formats/spectra/reading.h"
#include "core/formats/text/delimited.h"

namespace verdet::formats {
namespace {

std::optional<FrequencyList> list_named_so(const std::filesystem::path& path) try {
    constexpr std::uintmax_t largest_bytes = 64 * max_channels;
    static const QRegularExpression name(QStringLiteral(R"((freq|specs_).*\.(txt|dat|list|lst|csv|ascii)$|\.freqs?$)"),
                                         QRegularExpression::CaseInsensitiveOption);
    std::error_code ignored;
    if (!to_qstring(path.filename()).contains(name) || file_size(path, ignored) > largest_bytes) return {};
    return FrequencyList(path);
} catch (const FormatError&) {
    return {};
}

}  // namespace

FrequencyList::FrequencyList(std::filesystem::path file) : path(std::move(file)) {
    Reading reading{std::make_shared<const InputFile>(path)};
    const std::string text = reading.file->text();
    std::string unit;
    for (DelimitedReader reader(text, ' ', path); reader.next();) {
        if (reader.is_comment()) continue;
        const auto value = parse_number(trimmed(reader.record()));
        if (value) {
            freq_hz.push_back(*value);
            check_channel_limit(path, freq_hz.size());
        } else if (const Heading heading = parse_heading(trimmed(reader.record()));
                   freq_hz.empty() && heading.role == Role::freq) {
            unit = heading.unit;
        } else {
            throw FormatError(FormatError::Kind::malformed, path, Text::tr("This line is not one frequency."),
                              Text::tr("Give one frequency in Hz on each line, for each plane of the cube."),
                              {.line = reader.line()});
        }
    }
    const double factor = reading.frequency_factor(unit, freq_hz);
    for (double& value : freq_hz) value *= factor;
    notes = std::move(reading.notes);
}

bool is_frequency_list(const std::filesystem::path& path) { return list_named_so(path).has_value(); }

std::optional<FrequencyList> list_beside(const std::filesystem::path& cube, std::size_t channels) {
    const QFileInfo own(to_qstring(cube));
    const QFileInfoList beside = own.dir().entryInfoList(QDir::Files, QDir::Name);
    const auto is_named_after = [](const QFileInfo& list, const QFileInfo& other) {
        return other.suffix().startsWith("fit", Qt::CaseInsensitive) &&
               list.fileName().startsWith(other.completeBaseName() + '.');
    };
    std::vector<FrequencyList> lists;
    for (const QFileInfo& entry : beside) {
        auto list = list_named_so(cube.parent_path() / to_path(entry.fileName()));
        if (!list || list->freq_hz.size() != channels) continue;
        if (is_named_after(entry, own)) return list;
        if (std::ranges::none_of(beside, std::bind_front(is_named_after, entry))) lists.push_back(std::move(*list));
    }
    if (lists.empty()) return {};
    for (const FrequencyList& list : lists) {
        // Lists in two units, or to fewer digits, are the same list.
        const auto is_alike = [](double a, double b) { return !(std::abs(a - b) > 1e-6 * a); };
        if (std::ranges::equal(list.freq_hz, lists.front().freq_hz, is_alike)) continue;
        throw FormatError(FormatError::Kind::malformed, cube,
                          Text::tr("Both %1 and %2 could list this cube's frequencies, and they differ.")
                              .arg(to_qstring(lists.front().path.filename()), to_qstring(list.path.filename())),
                          Text::tr("Name one with --frequencies, or in File > Open Cubes."));
    }
    return lists.front();
}

}  // namespace verdet::formats
