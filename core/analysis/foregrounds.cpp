#include "core/analysis/foregrounds.h"

#include "core/formats/table_tools.h"
#include "core/table/columns.h"
#include "core/table/text.h"

namespace verdet {
namespace {

constexpr double largest_foreground_rad_m2 = 1e7;

class ForegroundSpectra final : public formats::SpectraSource {
public:
    ForegroundSpectra(formats::Survey survey, std::vector<double> rm_rad_m2)
        : survey_(std::move(survey)),
          rm_(formats::number_column("rm_subtracted", std::move(rm_rad_m2), Column::Type::real32)) {
        rm_.unit = "rad.m-2";
        rm_.description = QT_TRANSLATE_NOOP(
            "Text", "The foreground RM that was subtracted from every depth. Blank where none was known.");
    }

    std::size_t size() const override { return survey_.size(); }
    std::string name(std::size_t row) const override { return survey_.name(row); }
    formats::SkyPosition position(std::size_t row) const override { return survey_.position(row); }

    std::vector<Spectrum> read(std::size_t first, std::size_t count) const override {
        std::vector<Spectrum> spectra = survey_.read(first, count);
        for (std::size_t k = 0; k < spectra.size(); ++k) {
            if (const double rm = rm_.number(first + k); !std::isnan(rm)) spectra[k].foreground_rad_m2 = rm;
        }
        return spectra;
    }

    Table extras() const override {
        Table table{size(), {rm_}};
        append_columns(table, survey_.extras().columns);
        return table;
    }

private:
    formats::Survey survey_;
    Column rm_;
};

}  // namespace

std::optional<double> rm_in(const std::string& text) {
    bool is_number = false;
    const double value = QString::fromStdString(text).replace(u'−', '-').toDouble(&is_number);
    return is_number && std::abs(value) <= largest_foreground_rad_m2 ? std::optional(value) : std::nullopt;
}

Subtracted subtract_rm(const formats::Survey& survey, const std::string& value_or_column, const Table& columns) {
    const std::optional<double> value = rm_in(value_or_column);
    const Column* column = value ? nullptr : formats::find_column(columns, {value_or_column, "cat_" + value_or_column});
    if (!value && !column) {
        QStringList names;
        for (const Column& known : columns.columns) {
            if (known.number && names.size() < 30) names << QString::fromStdString(known.name);
        }
        throw std::invalid_argument(
            Text::tr("The RM to subtract, “%1”, is neither a number nor a column of the inputs or their "
                     "catalogue. The columns of numbers are: %2.")
                .arg(formats::excerpt(value_or_column), names.isEmpty() ? "–" : names.join(", "))
                .toStdString());
    }
    std::vector<double> rm_rad_m2(survey.size(), value.value_or(undefined));
    for (std::size_t row = 0; column && row < survey.size(); ++row) {
        const double cell = formats::cell_number(*column, row);
        if (std::abs(cell) <= largest_foreground_rad_m2) rm_rad_m2[row] = cell;
    }
    const auto missing =
        static_cast<std::size_t>(std::ranges::count_if(rm_rad_m2, [](double rm) { return std::isnan(rm); }));
    if (missing > 0 && missing == survey.size()) {
        throw std::invalid_argument(Text::tr("The column “%1” holds no RM for any source.")
                                        .arg(formats::excerpt(value_or_column))
                                        .toStdString());
    }
    return {survey.remade(std::make_shared<ForegroundSpectra>(survey, std::move(rm_rad_m2))), missing};
}

}  // namespace verdet
