#include "core/formats/spectra/row_labels.h"

#include <algorithm>

#include "core/formats/spectra/observation.h"
#include "core/formats/table_tools.h"
#include "core/formats/text/delimited.h"

namespace verdet::formats {

RowLabels::RowLabels(const Table& table) : others_{table.rows} {
    const std::vector<Heading> headings = headings_of(table);
    const auto name = find_role(headings, Role::name);
    const SkyColumns sky(table, headings);
    position_ = sky.icrs;
    if (name) {
        name_ = table.columns[*name];
        const std::string heading = lower_case(name_->name);
        is_numbering_ = name_->type != Column::Type::text && (heading == "source_number" || heading == "id");
    }
    for (std::size_t k = 0; k < table.columns.size(); ++k) {
        const bool is_used =
            (k == name && !is_numbering_) || (!sky.is_galactic && std::ranges::count(sky.columns, k) > 0);
        if (!is_used) others_.columns.push_back(table.columns[k]);
    }
}

std::string RowLabels::name(std::size_t row, std::string_view stem) const {
    if (!name_) return {};
    std::string cell = cell_text(*name_, row);
    if (is_numbering_) return others_.rows == 1 || cell.empty() ? std::string() : std::string(stem) + "_" + cell;
    if (const std::string_view name = trimmed(cell); name.size() != cell.size()) return std::string(name);
    return cell;
}

std::string LabelledSource::name(std::size_t row) const {
    std::string name = labels_.name(row, stem_);
    if (!name.empty()) return name;
    return size() == 1 ? stem_ : stem_ + "_" + std::to_string(row);
}

Table LabelledSource::extras() const { return with_observation_columns(labels_.others()); }

std::vector<Spectrum> LabelledSource::labelled(std::size_t first, std::size_t count) const {
    std::vector<Spectrum> spectra(count);
    for (std::size_t k = 0; k < count; ++k) {
        const SkyPosition at = position(first + k);
        spectra[k].name = name(first + k);
        spectra[k].ra_deg = at.ra_deg;
        spectra[k].dec_deg = at.dec_deg;
    }
    return spectra;
}

}  // namespace verdet::formats
