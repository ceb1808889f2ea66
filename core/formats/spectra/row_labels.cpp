#include "core/formats/spectra/row_labels.h"

#include <erfa.h>

#include <QRegularExpression>
#include <cmath>

#include "core/formats/spectra/reading.h"
#include "core/formats/table_tools.h"
#include "core/formats/text/delimited.h"

namespace verdet::formats {
namespace {

std::function<double(std::size_t)> degrees_of(const Column& column, const Heading& heading) {
    const double factor = unit_factor(heading.role, heading.unit).value_or(1);
    if (column.type != Column::Type::text) {
        return [number = column.number, factor](std::size_t row) { return number(row) * factor; };
    }
    return [text = column.text, factor, is_ra = heading.role == Role::ra](std::size_t row) {
        const std::string cell = text(row);
        const auto number = parse_number(trimmed(cell));
        return number ? *number * factor : parse_angle_deg(cell, is_ra);
    };
}

/// Right ascension comes to lie from 0 to 360. A placeholder such as -999 is no position.
SkyPosition on_sky(double ra_deg, double dec_deg) {
    if (std::abs(ra_deg) <= 360 && std::abs(dec_deg) <= 90) return {ra_deg < 0 ? ra_deg + 360 : ra_deg, dec_deg};
    return {};
}

}  // namespace

double parse_angle_deg(std::string_view text, bool is_right_ascension) {
    static const QRegularExpression sexagesimal(QStringLiteral(
        R"(^([-+−]?)(\d+)\s*([:hd°\s])\s*(\d+(?:[.,]\d*)?)(?:\s*[:m'′\s]\s*(\d+(?:[.,]\d*)?)\s*[s"″]?|[m'′]?)$)"));
    text = trimmed(text);
    if (const auto number = parse_number(text)) return *number;
    const auto match = sexagesimal.match(QString::fromUtf8(text.data(), text.size()));
    const auto part = [&](int group) { return match.captured(group).replace(u',', u'.').toDouble(); };
    if (!match.hasMatch() || part(4) >= 60 || part(5) > 60) return undefined;
    const QString mark = match.captured(3);
    const bool in_hours = mark == u'h' || (is_right_ascension && mark != u'd' && mark != u'°');
    const bool negative = !match.captured(1).isEmpty() && match.captured(1) != u'+';
    return (part(2) + part(4) / 60 + part(5) / 3600) * (in_hours ? 15 : 1) * (negative ? -1 : 1);
}

RowLabels::RowLabels(const Table& table) : others_{table.rows} {
    const std::vector<Heading> headings = headings_of(table);
    const auto name = find_role(headings, Role::name);
    const auto ra = find_role(headings, Role::ra);
    const auto dec = find_role(headings, Role::dec);
    const Column* l = find_column(table, {"l", "glon"});
    const Column* b = find_column(table, {"b", "glat"});
    if (name) {
        name_ = table.columns[*name];
        const std::string heading = lower_case(name_->name);
        is_numbering_ = name_->type != Column::Type::text && (heading == "source_number" || heading == "id");
    }
    if (ra && dec) {
        position_ = [ra_deg = degrees_of(table.columns[*ra], headings[*ra]),
                     dec_deg = degrees_of(table.columns[*dec], headings[*dec])](std::size_t row) {
            return on_sky(ra_deg(row), dec_deg(row));
        };
    } else if (l != nullptr && b != nullptr) {
        position_ = [l = *l, b = *b](std::size_t row) {
            double ra_rad = 0;
            double dec_rad = 0;
            const double l_deg = cell_number(l, row);
            const double b_deg = cell_number(b, row);
            if (!std::isfinite(l_deg + b_deg)) return SkyPosition{};
            eraG2icrs(l_deg * rad_per_deg, b_deg * rad_per_deg, &ra_rad, &dec_rad);
            return SkyPosition{ra_rad / rad_per_deg, dec_rad / rad_per_deg};
        };
    }
    for (std::size_t k = 0; k < table.columns.size(); ++k) {
        const bool is_used = (k == name && !is_numbering_) || (ra && dec && (k == ra || k == dec));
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
