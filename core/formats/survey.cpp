#include "core/formats/survey.h"

#include <numeric>
#include <ranges>

#include "core/common/parallel.h"
#include "core/formats/cube/field_spectra.h"
#include "core/formats/table_tools.h"

namespace verdet::formats {
namespace {

class SpectraInMemory final : public SpectraSource {
public:
    SpectraInMemory(std::vector<Spectrum> spectra, Table extras)
        : spectra_(std::move(spectra)), extras_(std::move(extras)) {
        extras_.rows = spectra_.size();
    }

    std::size_t size() const override { return spectra_.size(); }
    std::vector<Spectrum> read(std::size_t first, std::size_t count) const override {
        const auto part = std::span(spectra_).subspan(first, count);
        return {part.begin(), part.end()};
    }
    std::string name(std::size_t row) const override { return spectra_[row].name; }
    SkyPosition position(std::size_t row) const override { return {spectra_[row].ra_deg, spectra_[row].dec_deg}; }
    Table extras() const override { return extras_; }

private:
    std::vector<Spectrum> spectra_;
    Table extras_;
};

}  // namespace

Survey::Survey() : Survey(std::vector<Spectrum>()) {}

Survey::Survey(std::vector<Spectrum> spectra, bool simulated, Table extras)
    : source_(std::make_shared<SpectraInMemory>(std::move(spectra), std::move(extras))),
      size_(source_->size()),
      simulated_(simulated) {}

Survey Survey::open(std::span<const std::filesystem::path> paths, const ReadOptions& options, const Control& control) {
    const auto files = std::make_shared<const SpectraSet>(paths, options, control);
    Survey survey;
    survey.source_ = files;
    survey.files_ = files;
    survey.size_ = files->size();
    return survey;
}

std::vector<Spectrum> Survey::read(std::size_t first, std::size_t count) const {
    return source_->read(first_ + first, count);
}

std::vector<Spectrum> Survey::read(std::size_t first, std::size_t count, const Control& control) const {
    if (!files_ || files_->fields().empty()) return read(first, count);
    // Any source of a cube may be the first of its tile, which is then read whole.
    std::vector<Spectrum> spectra(count);
    parallel_blocks(count, 1, [&](std::size_t k, std::size_t) {
        control.check();
        spectra[k] = spectrum(first + k);
    });
    return spectra;
}

std::vector<Spectrum> Survey::read_each(std::span<const std::uint32_t> sources, const Control& control) const {
    std::vector<Spectrum> spectra;
    spectra.reserve(sources.size());
    for (const auto run : sources | std::views::chunk_by([](std::uint32_t a, std::uint32_t b) { return b == a + 1; })) {
        control.check();
        spectra.append_range(read(run.front(), run.size(), control) | std::views::as_rvalue);
    }
    return spectra;
}

Spectrum Survey::spectrum_or_throw(std::size_t source) const {
    if (!files_) return spectrum(source);
    Spectrum as_filed = files_->read_or_throw(row_in_files(source));
    return source_ == files_ ? as_filed : spectrum(source);
}

std::string Survey::name(std::size_t source) const { return source_->name(first_ + source); }

SkyPosition Survey::position(std::size_t source) const { return source_->position(first_ + source); }

Table Survey::extras() const {
    if (size_ == source_->size()) return source_->extras();
    std::vector<std::uint32_t> rows(size_);
    std::iota(rows.begin(), rows.end(), static_cast<std::uint32_t>(first_));
    return select_rows(source_->extras(), std::move(rows));
}

std::filesystem::path Survey::file_of(std::size_t source) const {
    return files_ ? files_->file_of(row_in_files(source)).path : std::filesystem::path();
}

std::span<const Note> Survey::notes() const {
    if (!files_) return {};
    return files_->notes();
}

std::vector<FormatError> Survey::problems() const {
    if (!files_) return {};
    return files_->problems();
}

Survey Survey::remade(std::shared_ptr<const SpectraSource> source, std::vector<std::uint32_t> origins) const {
    Survey survey = *this;
    survey.size_ = source->size();
    survey.source_ = std::move(source);
    if (origins.empty()) return survey;
    for (std::uint32_t& row : origins) row = static_cast<std::uint32_t>(row_in_files(row));
    survey.origins_ = std::make_shared<const std::vector<std::uint32_t>>(std::move(origins));
    return survey;
}

FieldRows Survey::field_of(std::size_t source) const {
    if (!files_) return {};
    for (const FieldRows& field : files_->fields()) {
        const std::size_t row = row_in_files(source);
        if (row >= field.first && row - field.first < field.spectra->size()) return field;
    }
    return {};
}

Survey Survey::slice(std::size_t first, std::size_t count) const {
    Survey part = *this;
    part.first_ += first;
    part.size_ = count;
    return part;
}

}  // namespace verdet::formats
