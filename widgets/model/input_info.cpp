#include "widgets/model/input_info.h"

#include <qcustomplot.h>

#include <algorithm>

#include "core/table/feature_info.h"
#include "core/table/numbers.h"

namespace verdet::widgets {
namespace {

struct InputText {
    Q_DECLARE_TR_FUNCTIONS(verdet::widgets::InputInfo)
};

class PhysicalTicker : public QCPAxisTicker {
public:
    explicit PhysicalTicker(InputInfo input) : input_(std::move(input)) {}

protected:
    int getSubTickCount(double /*step*/) override { return 0; }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        const double quantity = input_.physical(tick);
        if (std::abs(quantity) < 1e-12) return format_fixed(0, 0);
        if (std::abs(quantity) >= 0.99e5 || std::abs(quantity) < 0.99e-4) return format_scientific(quantity, 1);
        int decimals = 0;
        double scaled = quantity;
        while (decimals < 6 && std::abs(std::round(scaled) / scaled - 1) > 1e-6) {
            scaled *= 10;
            ++decimals;
        }
        return format_fixed(quantity, decimals);
    }

    /// The roundest values are offered first, and each is taken if it keeps its distance from those before.
    QVector<double> createTickVector(double /*step*/, const QCPRange& range) override {
        QVector<double> ticks;
        const double gap = 0.62 * range.size() / std::max(tickCount(), 3);
        const auto offer = [&](double quantity) {
            const double tick = input_.from_physical(quantity);
            const auto crowds = [&](double other) { return std::abs(other - tick) < gap; };
            if (range.contains(tick) && std::ranges::none_of(ticks, crowds)) ticks.push_back(tick);
        };
        offer(0);
        for (const double mantissa : {1.0, 2.0, 5.0, 3.0, 1.5, 4.0, 7.0, 1.2, 2.5, 6.0, 8.0}) {
            if (ticks.size() >= 3 && mantissa != 5) break;
            for (int order = 0; order <= 18; ++order) {
                const double magnitude = mantissa * std::pow(10.0, order <= 9 ? order : 9 - order);
                offer(magnitude);
                offer(-magnitude);
            }
        }
        std::ranges::sort(ticks);
        return ticks;
    }

private:
    InputInfo input_;
};

/// To two digits, whole ones too: the end of a fuzzy range is no sharper than that.
QString rough_number(double value) {
    const double unit = std::abs(value) < 100 ? 0 : std::pow(10, std::floor(std::log10(std::abs(value))) - 1);
    return format_number(unit == 0 ? value : std::round(value / unit) * unit, 2);
}

QString with_unit(const QString& number, const QString& unit) {
    if (unit.isEmpty()) return number;
    return unit == u"°" ? number + unit : number + QChar::Nbsp + unit;
}

}  // namespace

QString InputInfo::axis_label() const { return unit.isEmpty() ? label : QString("%1 (%2)").arg(label, unit); }

QString InputInfo::value_text(double input) const { return with_unit(format_number(physical(input)), unit); }

QString InputInfo::range_text(double low, double high) const {
    const auto end = [this](double input) { return rough_number(std::clamp(physical(input), least, most)); };
    return InputText::tr("%1 to %2").arg(end(low), with_unit(end(high), unit));
}

std::vector<InputInfo> inputs_of(faraday::FeatureSet features) {
    std::vector<InputInfo> inputs;
    for (const FeatureInfo& feature : features_of(features)) {
        inputs.push_back({feature.label(), QString::fromUtf8(feature.unit), feature.definition(), feature.to_physical,
                          feature.from_physical});
    }
    if (!has_clues(features)) return inputs;
    // A clue or a size is 0 in most sources, so its rank among them says little. A clue's limit is about the noise's.
    const std::array<std::tuple<QString, QString, double>, faraday::clue_count + 2> words{{
        {InputText::tr("it hardly fades"), InputText::tr("it fades"), 7},
        {InputText::tr("it hardly brightens"), InputText::tr("it brightens"), 7},
        {InputText::tr("its amplitude hardly beats"), InputText::tr("its amplitude beats"), 9},
        {InputText::tr("its angle is straight"), InputText::tr("its angle bends"), 9},
        {InputText::tr("it has no clear second peak"), InputText::tr("it has a second peak"), 14},
        {InputText::tr("the telescope excuses little"), InputText::tr("the telescope excuses much"), 0.2},
        {InputText::tr("little could hide in it"), InputText::tr("much could hide in it"), 4},
        {InputText::tr("it stays close to a thin screen"), InputText::tr("it departs from a thin screen"), 5},
        {InputText::tr("any second screen is faint"), InputText::tr("its second screen is strong"), 10},
    }};
    for (std::size_t k = 0; k < std::min(words.size(), inputs.size()); ++k)
        std::tie(inputs[k].when_low, inputs[k].when_high, inputs[k].telling) = words[k];
    return inputs;
}

void set_physical_ticks(QCPAxis* axis, const InputInfo& input) {
    axis->setTicker(QSharedPointer<PhysicalTicker>::create(input));
}

QString region_text(const ml::Region& region, const std::vector<InputInfo>& inputs) {
    QStringList bounds;
    for (const ml::Interval& bound : region.bounds) {
        const InputInfo& input = inputs[bound.input];
        bounds << InputText::tr("%1 from %2", "a quantity and its range")
                      .arg(input.label, input.range_text(bound.low, bound.high));
    }
    return bounds.size() == 1 ? bounds.front() : InputText::tr("%1, with %2").arg(bounds.front(), bounds.back());
}

}  // namespace verdet::widgets
