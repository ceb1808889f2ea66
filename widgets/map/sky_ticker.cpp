#include "widgets/map/sky_ticker.h"

#include "core/table/numbers.h"

namespace verdet::widgets {
namespace {

double round_step_deg(double least_deg, AngleStyle style) {
    const double seconds_a_degree = style == AngleStyle::hours ? 240 : 3600;
    if (style != AngleStyle::decimal && least_deg * seconds_a_degree > 1) {
        for (const double unit_s : {1, 60, 3600}) {
            for (const double count : {1, 2, 5, 10, 20, 30}) {
                if (count * unit_s >= least_deg * seconds_a_degree) return count * unit_s / seconds_a_degree;
            }
        }
    }
    const double unit = style == AngleStyle::decimal ? 1 : seconds_a_degree;
    const double power = std::pow(10, std::floor(std::log10(least_deg * unit)));
    const double mantissa = least_deg * unit / power;
    return (mantissa <= 2 ? 2 : mantissa <= 5 ? 5 : 10) * power / unit;
}

int decimals_for(double step) { return std::clamp(static_cast<int>(std::ceil(-std::log10(step) - 1e-6)), 0, 6); }

}  // namespace

QString angle_text(double angle_deg, AngleStyle style, double step_deg) {
    if (!std::isfinite(angle_deg)) return {};
    if (style == AngleStyle::decimal) return format_fixed(angle_deg, decimals_for(step_deg)) + "°";
    const bool in_hours = style == AngleStyle::hours;
    const double seconds_a_degree = in_hours ? 240 : 3600;
    const int decimals = decimals_for(step_deg * seconds_a_degree);
    const auto parts = std::llround(std::pow(10, decimals));
    const auto count = std::llround(std::abs(angle_deg) * seconds_a_degree * static_cast<double>(parts));
    const auto seconds = count / parts;
    QString text = QString("%1%2%3%4%5")
                       .arg(angle_deg < 0 && count > 0 ? "−" : "")
                       .arg(in_hours ? seconds / 3600 % 24 : seconds / 3600)
                       .arg(in_hours ? "ʰ" : "°")
                       .arg(seconds / 60 % 60, 2, 10, QChar('0'))
                       .arg(in_hours ? "ᵐ" : "′");
    if (step_deg * seconds_a_degree > 59) return text;
    const double rest = static_cast<double>(count % (60 * parts)) / static_cast<double>(parts);
    return text + (rest < 10 ? "0" : "") + format_fixed(rest, decimals) + (in_hours ? "ˢ" : "″");
}

void SkyTicker::generate(const QCPRange& range, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/,
                         QVector<double>& ticks, QVector<double>* sub_ticks, QVector<QString>* labels) {
    constexpr int pieces = 32;
    ticks.clear();
    if (sub_ticks) sub_ticks->clear();
    if (labels) labels->clear();
    const auto pixel_at = [&](double piece) { return range.lower + range.size() * piece / pieces; };
    std::array<double, pieces + 1> angles_deg{};
    std::array<double, pieces> turns_deg{};
    double travelled_deg = 0;
    for (int k = 0; k <= pieces; ++k) {
        angles_deg[k] = angle_deg_at_(pixel_at(k));
        if (k == 0) continue;
        turns_deg[k - 1] = std::remainder(angles_deg[k] - angles_deg[k - 1], 360);
        if (std::isfinite(turns_deg[k - 1])) travelled_deg += std::abs(turns_deg[k - 1]);
    }
    if (!(travelled_deg > 1e-9)) return;
    const double step_deg = round_step_deg(1.2 * travelled_deg / tickCount(), style_);
    for (int k = 0; k < pieces; ++k) {
        const double from = angles_deg[k] / step_deg;
        const double to = from + turns_deg[k] / step_deg;
        const double mark = std::floor(std::max(from, to));
        if (!std::isfinite(to) || mark == std::floor(std::min(from, to))) continue;
        ticks << pixel_at(k + (mark - from) / (to - from));
        if (labels) *labels << angle_text(std::fmod(mark * step_deg, 360), style_, step_deg);
    }
}

}  // namespace verdet::widgets
