#include "core/analysis/fit_table.h"

#include <QtGlobal>

#include <algorithm>
#include <optional>

#include "core/formats/table_tools.h"

namespace verdet {
namespace {

using formats::KeptFit;

/// What a row shows: one component of a fit, or nothing.
struct FitRow {
    const KeptFit* fit = nullptr;
    std::size_t component = 0;

    const KeptFit::Component& part() const { return fit->components[component]; }
};

/// Makes the columns of rows that are components.
class FitCells {
public:
    explicit FitCells(std::function<FitRow(std::size_t)> row_at) : row_at_(std::move(row_at)) {}

    Column number(std::string name, const char* unit, const char* description,
                  std::function<double(const FitRow&)> cell, Column::Type type = Column::Type::real32) const {
        return {.name = std::move(name),
                .unit = unit,
                .description = description,
                .type = type,
                .number = [row_at = row_at_, cell = std::move(cell)](std::size_t row) -> double {
                    const FitRow shown = row_at(row);
                    return shown.fit ? cell(shown) : undefined;
                },
                .opinion = true};
    }

    Column text(std::string name, const char* description, std::string (*cell)(const FitRow&)) const {
        return {.name = std::move(name),
                .description = description,
                .type = Column::Type::text,
                .text =
                    [row_at = row_at_, cell](std::size_t row) {
                        const FitRow shown = row_at(row);
                        return shown.fit ? cell(shown) : std::string();
                    },
                .opinion = true};
    }

    /// A component's values under RMTable's names, each with its error.
    std::vector<Column> values(const std::string& prefix) const {
        using Part = KeptFit::Component;
        std::vector<Column> columns;
        const auto add = [&](const char* name, const char* unit, const char* description, double Part::* value,
                             double Part::* error, std::optional<bool> only_if_fractional = {}) {
            const auto cell = [=](double Part::* member) {
                return [=](const FitRow& row) -> double {
                    return only_if_fractional.value_or(row.fit->fractional) == row.fit->fractional ? row.part().*member
                                                                                                   : undefined;
                };
            };
            columns.push_back(number(prefix + name, unit, description, cell(value)));
            columns.push_back(number(prefix + name + "_err", unit,
                                     QT_TRANSLATE_NOOP("Text", "The 1σ error of the fitted value."), cell(error)));
        };
        add("rm", "rad.m-2", QT_TRANSLATE_NOOP("Text", "The mean Faraday depth of the fitted component."),
            &Part::depth_rad_m2, &Part::depth_error_rad_m2);
        add("rm_width", "rad.m-2",
            QT_TRANSLATE_NOOP("Text", "The standard deviation of the fitted component in Faraday depth."),
            &Part::width_rad_m2, &Part::width_error_rad_m2);
        add("fracpol", "",
            QT_TRANSLATE_NOOP("Text", "The fitted component's polarised fraction, before it depolarises."),
            &Part::amplitude, &Part::amplitude_error, true);
        add("polint", "Jy",
            QT_TRANSLATE_NOOP("Text",
                              "Without Stokes I, the fitted component's polarised flux, before it depolarises."),
            &Part::amplitude, &Part::amplitude_error, false);
        add("derot_polangle", "deg", QT_TRANSLATE_NOOP("Text", "The fitted component's angle at zero wavelength."),
            &Part::angle_deg, &Part::angle_error_deg);
        return columns;
    }

    std::vector<Column> quality(const char* count_name) const {
        return {
            text("fit_model", QT_TRANSLATE_NOOP("Text", "The QU model that was fitted."),
                 [](const FitRow& row) { return row.fit->model; }),
            number(
                count_name, "", QT_TRANSLATE_NOOP("Text", "The number of components in the QU model."),
                [](const FitRow& row) { return row.fit->components.size(); }, Column::Type::integer),
            number("fit_reduced_chi2", "",
                   QT_TRANSLATE_NOOP("Text", "χ² for each degree of freedom: near 1 for a good fit."),
                   [](const FitRow& row) { return row.fit->reduced_chi2; }),
            number(
                "fit_log_evidence", "", QT_TRANSLATE_NOOP("Text", "The natural logarithm of the QU model's evidence."),
                [](const FitRow& row) { return row.fit->log_evidence; }, Column::Type::real64),
            number("fit_probability", "",
                   QT_TRANSLATE_NOOP("Text", "The QU model's probability, among those that were fitted."),
                   [](const FitRow& row) { return row.fit->probability; }),
            text("fit_warnings",
                 QT_TRANSLATE_NOOP("Text", "poor_fit or not_converged, where the fit's errors cannot be trusted."),
                 [](const FitRow& row) { return row.fit->warnings; })};
    }

private:
    std::function<FitRow(std::size_t)> row_at_;
};

std::string rm_method_of(const FitRow& row) {
    const auto& parts = row.fit->components;
    const std::string& kind = row.part().kind;
    if (std::ranges::count(parts, kind, &KeptFit::Component::kind) != std::ssize(parts)) return "QUfit - Multiple";
    if (kind == "thin") return row.part().width_rad_m2 > 0 ? "QUfit - Gaussian" : "QUfit - Delta function";
    return kind == "turbulent" ? "QUfit - Gaussian" : kind == "slab" ? "QUfit - Burn slab" : "QUfit";
}

}  // namespace

std::vector<Column> fit_columns(const FitOfSource& fit_of) {
    const FitCells cells([fit_of](std::size_t source) -> FitRow {
        const KeptFit* fit = fit_of(source);
        if (!fit) return {};
        const auto strongest = std::ranges::max_element(fit->components, {}, &KeptFit::Component::amplitude);
        return {fit, static_cast<std::size_t>(strongest - fit->components.begin())};
    });
    std::vector<Column> columns = cells.quality("fit_ncomp");
    std::ranges::move(cells.values("fit_"), std::back_inserter(columns));
    return columns;
}

Table component_table(const Table& sources, std::span<const std::uint32_t> rows, const FitOfSource& fit_of) {
    std::vector<std::uint32_t> owners;
    std::vector<std::size_t> numbers;
    for (const std::uint32_t source : rows) {
        const KeptFit* fit = fit_of(source);
        for (std::size_t k = 0; fit && k < fit->components.size(); ++k) {
            owners.push_back(source);
            numbers.push_back(k);
        }
    }
    const auto shared =
        std::make_shared<const std::pair<decltype(owners), decltype(numbers)>>(owners, std::move(numbers));
    const FitCells cells(
        [shared, fit_of](std::size_t row) { return FitRow{fit_of(shared->first[row]), shared->second[row]}; });
    std::vector<Column> own{
        cells.number(
            "component", "", "The component's number in the QU model, from 1.",
            [](const FitRow& row) { return row.component + 1; }, Column::Type::integer),
        cells.text("component_kind", "The kind of component.", [](const FitRow& row) { return row.part().kind; })};
    std::ranges::move(cells.values(""), std::back_inserter(own));
    std::ranges::move(cells.quality("Ncomp"), std::back_inserter(own));
    own.push_back(cells.text("rm_method", "The kind of QU fit, in RMTable's words.", rm_method_of));

    // Columns that describe the FDF's peak are dropped, since a reader would take them for the component's.
    Table table = formats::select_rows(sources, std::move(owners));
    std::erase_if(table.columns, [added = Table{0, own}](const Column& column) {
        return formats::find_column(added, {column.name}) || column.name == "pol_bias" ||
               std::ranges::any_of(std::array{"fit_", "polangle", "stokesQ", "stokesU"},
                                   [&](const char* start) { return column.name.starts_with(start); });
    });
    table.columns.insert(table.columns.begin() + std::min<std::ptrdiff_t>(1, std::ssize(table.columns)), own.begin(),
                         own.end());
    return table;
}

}  // namespace verdet
