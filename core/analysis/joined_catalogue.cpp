#include "core/analysis/joined_catalogue.h"

#include "core/table/columns.h"
#include "core/table/numbers.h"
#include "core/table/text.h"

namespace verdet {

JoinedCatalogue::JoinedCatalogue(const std::filesystem::path& path, const formats::Survey& survey,
                                 formats::JoinOptions how, const Control& control)
    : options(how),
      catalogue(formats::read_catalogue(path)),
      matches(formats::join_catalogue(catalogue, survey, options, control)),
      columns(formats::joined_columns(catalogue, matches)) {
    mark_opinions(columns, "cat_");
}

std::vector<double> JoinedCatalogue::depths_rad_m2(std::size_t source) const {
    std::vector<double> depths;
    for (const std::uint32_t row : matches.rows_of(source)) {
        if (std::isfinite(catalogue.rows[row].rm_rad_m2)) depths.push_back(catalogue.rows[row].rm_rad_m2);
    }
    return depths;
}

QString JoinedCatalogue::summary() const {
    QString text = Text::tr("Sources found in the catalogue: %1 by name and %2 by position, of %3.")
                       .arg(format_count(matches.matched_by_name), format_count(matches.matched_by_position),
                            format_count(columns.rows));
    if (matches.misplaced_names == 0) return text;
    return text + u' ' +
           Text::tr("Names that it has only at other positions, or at several: %1.")
               .arg(format_count(matches.misplaced_names));
}

}  // namespace verdet
