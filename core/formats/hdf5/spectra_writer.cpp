#include "core/formats/hdf5/spectra_writer.h"

#include <algorithm>
#include <cmath>

#include "core/formats/spectra/reading.h"

namespace verdet::formats {
namespace {

template <class T>
Hdf5Dataset write_as(Hdf5File& file, const std::string& name, const std::vector<double>& values) {
    return file.write<T>(name, std::vector<T>(values.begin(), values.end()));
}

Hdf5Dataset write_extra(Hdf5File& file, const Column& column, std::size_t rows) {
    if (column.type == Column::Type::text) {
        std::vector<std::string> texts(rows);
        for (std::size_t row = 0; row < rows; ++row) texts[row] = column.text(row);
        return file.write_strings(column.name, texts);
    }
    std::vector<double> values(rows);
    for (std::size_t row = 0; row < rows; ++row) values[row] = column.number(row);
    const auto all_below = [&](double bound) {
        return std::ranges::all_of(values, [&](double value) { return std::abs(value) < bound; });
    };
    if (column.type == Column::Type::real32) return write_as<float>(file, column.name, values);
    if (column.type == Column::Type::integer && all_below(0x1p31))
        return write_as<std::int32_t>(file, column.name, values);
    if (column.type == Column::Type::integer && all_below(0x1p63))
        return write_as<std::int64_t>(file, column.name, values);
    return file.write<double>(column.name, values);
}

}  // namespace

Hdf5SpectraWriter::Hdf5SpectraWriter(const std::filesystem::path& path, const Band& band, std::size_t sources,
                                     const Provenance& provenance)
    : output_(path), file_(Hdf5File::create(output_)), channels_(band.size()), sources_(sources) {
    file_.set_format_version(format_version);
    for (const auto& [key, value] : provenance) file_.set_attribute(key, value);
    file_.write<double>("freq_hz", band.freq_hz);
    if (!band.width_hz.empty()) file_.write<double>("channel_width_hz", band.width_hz);
    arrays_.emplace_back(&Spectrum::q, file_.create_dataset<float>("q", {sources_, channels_}));
    arrays_.emplace_back(&Spectrum::u, file_.create_dataset<float>("u", {sources_, channels_}));
}

void Hdf5SpectraWriter::append(std::span<const Spectrum> spectra) {
    if (spectra.empty()) return;
    for (const FluxArray& array : flux_arrays()) {
        if (!names_.empty() || array.role == Role::q || array.role == Role::u || (spectra[0].*array.view).empty())
            continue;
        arrays_.emplace_back(array.view,
                             file_.create_dataset<float>(std::string(role_word(array.role)), {sources_, channels_}));
    }
    std::vector<float> block;
    block.reserve(spectra.size() * channels_);
    for (auto& [view, dataset] : arrays_) {
        block.clear();
        for (const Spectrum& spectrum : spectra) {
            const std::span<const float> values = spectrum.*view;
            if (spectrum.size() != channels_) throw std::invalid_argument("a spectrum is not on the file's band");
            block.insert(block.end(), values.begin(), values.end());
            if (values.empty()) block.insert(block.end(), channels_, undefined);
        }
        dataset.write_rows<float>(names_.size(), block);
    }
    for (const Spectrum& spectrum : spectra) {
        names_.push_back(spectrum.name);
        ra_deg_.push_back(spectrum.ra_deg);
        dec_deg_.push_back(spectrum.dec_deg);
        leakage_.push_back(spectrum.leakage);
    }
}

void Hdf5SpectraWriter::commit(const Table& extras) {
    if (names_.size() != sources_) throw std::logic_error("not every spectrum was appended");
    if (!std::ranges::all_of(names_, &std::string::empty)) file_.write_strings("name", names_);
    for (const auto& [name, values] : {std::pair("ra_deg", &ra_deg_), {"dec_deg", &dec_deg_}, {"leakage", &leakage_}}) {
        if (std::ranges::any_of(*values, [](double value) { return std::isfinite(value); }))
            file_.write<double>(name, *values);
    }
    for (const Column& column : extras.columns) {
        Hdf5Dataset dataset = write_extra(file_, column, sources_);
        if (!column.unit.empty()) dataset.set_attribute("unit", column.unit);
        if (!column.description.empty()) dataset.set_attribute("description", column.description);
    }
    arrays_.clear();
    file_.close();
    output_.commit();
}

}  // namespace verdet::formats
