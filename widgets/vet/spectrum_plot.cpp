#include "widgets/vet/spectrum_plot.h"

#include "core/table/numbers.h"
#include "widgets/plot/ranges.h"
#include "widgets/vet/channel_points.h"

namespace verdet::widgets {
namespace {

using faraday::ChannelState;
using faraday::ChannelView;
using Views = std::vector<ChannelView>;
using Part = double (*)(const ChannelView&);

double lambda2_of(const ChannelView& channel) { return channel.lambda2_m2; }
double q_of(const ChannelView& channel) { return channel.polarisation.real(); }
double u_of(const ChannelView& channel) { return channel.polarisation.imag(); }
double p_of(const ChannelView& channel) { return std::abs(channel.polarisation); }
double angle_deg_of(const ChannelView& channel) { return std::arg(channel.polarisation) / 2 / rad_per_deg; }
double dq_of(const ChannelView& channel) { return channel.dq; }
double du_of(const ChannelView& channel) { return channel.du; }
double dp_of(const ChannelView& channel) { return (channel.dq + channel.du) / 2; }
double angle_error_deg_of(const ChannelView& channel) {
    return std::min(dp_of(channel) / p_of(channel) / 2 / rad_per_deg, 90.0);
}

std::vector<double> part_of(const Views& channels, Part part) {
    std::vector<double> values(channels.size());
    std::ranges::transform(channels, values.begin(), part);
    return values;
}

Style point_style(Ink ink, std::size_t count, QCPScatterStyle::ScatterShape shape = QCPScatterStyle::ssDisc) {
    const bool many = count > 150;
    return {.ink = ink, .opacity = many ? 0.8 : 1, .shape = shape, .size = many ? 3.4 : 5};
}

Style left_out_style(ChannelState state) {
    if (state == ChannelState::masked) return {.ink = Ink::masked, .opacity = 0.7, .size = 3};
    return {.ink = Ink::error, .opacity = 0.8, .shape = QCPScatterStyle::ssCross, .size = 5};
}

/// Calls add(name, curve, style) for the thin model, and for the fit if there is one.
template <class Add>
void for_each_model(const ChannelPoints& points, const std::optional<faraday::QuFit>& fit, Add add) {
    if (points.used.empty() || std::isnan(points.used.front().thin_model.real())) return;
    if (!allows_for_instrument(fit)) {
        add(SpectrumPlot::tr("Thin model"), thin_curve(points),
            fit ? Style{.ink = Ink::masked, .width = 1} : Style{.ink = Ink::model, .width = 1.2});
    }
    if (!fit) return;
    add(SpectrumPlot::tr("Fit"), fit_curve(points, *fit), Style{.ink = Ink::model, .width = 1.8});
}

double reach_of(const Views& channels) {
    return padded_range(range_of_sure(part_of(channels, p_of), part_of(channels, dp_of)).expanded(0), 0.05).upper;
}

}  // namespace

ChannelPlot::ChannelPlot(const QString& title, QWidget* parent) : InspectionPlot(title, parent) {
    connect(this, &Plot::region_dragged, this, [this](QCPRange x, QCPRange /*y*/, Qt::KeyboardModifiers modifiers) {
        std::vector<std::uint32_t> channels;
        for (std::uint32_t k = 0; k < positions_.size(); ++k) {
            if (x.contains(positions_[k])) channels.push_back(k);
        }
        if (plottableCount() > 0) emit channels_dragged(channels, modifiers.testFlag(Qt::ControlModifier));
    });
}

void ChannelPlot::add_channels(const faraday::Inspection& inspection, std::vector<double> positions) {
    positions_ = std::move(positions);
    set_home_x(padded_range(range_of_sure(positions_), 0.02));
    const auto edge = [this](std::size_t k) {
        return (positions_[k > 0 ? k - 1 : 0] + positions_[std::min(k, positions_.size() - 1)]) / 2;
    };
    const Views& channels = inspection.channels;
    for (std::size_t first = 0, end = 0; first < channels.size(); first = end) {
        while (end < channels.size() && channels[end].state == channels[first].state) ++end;
        if (channels[first].state == ChannelState::masked) add_band({edge(first), edge(end)}, Ink::masked, 0.2);
        if (channels[first].state == ChannelState::spike) add_band({edge(first), edge(end)}, Ink::error, 0.12);
    }
}

SpectrumPlot::SpectrumPlot(Quantity quantity, QWidget* parent)
    : ChannelPlot(quantity == Quantity::polarisation ? tr("Polarisation") : QString(), parent), quantity_(quantity) {
    set_placeholder(quantity == Quantity::residual ? " " : tr("This source has no usable channels."));
    if (quantity == Quantity::residual) set_labels(tr("λ² (m²)"), tr("Resid. (σ)"));
    if (quantity == Quantity::angle) set_labels(tr("λ² (m²)"), tr("Angle χ (deg)"));
    if (quantity != Quantity::polarisation)
        setAccessibleName(quantity == Quantity::angle ? tr("Angle") : tr("Residuals"));
}

void SpectrumPlot::add_source(const faraday::Inspection& inspection) {
    const ChannelPoints points = less_instrument(inspection, fit_);
    if (points.used.empty() && points.masked.empty()) return;
    add_channels(inspection, part_of(inspection.channels, lambda2_of));
    switch (quantity_) {
    case Quantity::polarisation:
        set_labels(tr("λ² (m²)"), inspection.fractional ? tr("Fraction of I") : tr("Flux density (Jy)"));
        if (allows_for_instrument(fit_)) {
            set_title(points.averaged > 1 ? tr("Sky alone, in bins of %1").arg(points.averaged) : tr("Sky alone"));
        } else {
            set_title(points.averaged > 1 ? tr("Polarisation, in bins of %1").arg(points.averaged)
                                          : tr("Polarisation"));
        }
        add_polarisation(points);
        break;
    case Quantity::residual: add_residuals(points); break;
    case Quantity::angle: add_angles(points); break;
    }
}

void SpectrumPlot::add_polarisation(const ChannelPoints& points) {
    const auto add_q_and_u = [this](const QString& name, const Views& channels, const Style& style) {
        if (channels.empty()) return;
        for (const Part part : {q_of, u_of})
            add_points(name, part_of(channels, lambda2_of), part_of(channels, part), style);
    };
    const Views& shown = points.foreground();
    const auto x = part_of(shown, lambda2_of);
    if (points.averaged > 1) {
        const auto all_x = part_of(points.used, lambda2_of);
        add_points({}, all_x, part_of(points.used, q_of), {.ink = Ink::q, .opacity = 0.2, .size = 2.5});
        add_points({}, all_x, part_of(points.used, u_of), {.ink = Ink::u, .opacity = 0.25, .size = 2.5});
    }
    add_points("q", x, part_of(shown, q_of), point_style(Ink::q, x.size()), part_of(shown, dq_of));
    add_points("u", x, part_of(shown, u_of), point_style(Ink::u, x.size(), QCPScatterStyle::ssDiamond),
               part_of(shown, du_of));
    add_points("p", x, part_of(shown, p_of), point_style(Ink::muted, x.size(), QCPScatterStyle::ssPlus));
    for_each_model(points, fit_, [this](const QString& name, const Views& curve, const Style& style) {
        const bool of_fit = fit_ && style.ink == Ink::model;
        for (const auto& [part, ink] : {std::pair<Part, Ink>(p_of, style.ink), {q_of, Ink::q}, {u_of, Ink::u}}) {
            Style own = style;
            if (of_fit) own.ink = ink;
            add_line(name, part_of(curve, lambda2_of), part_of(curve, part), own);
        }
        if (of_fit && fit_->posterior) add_credible_bands(part_of(curve, lambda2_of));
    });
    add_q_and_u(tr("Outliers", "channels"), points.outliers, left_out_style(ChannelState::spike));
    add_q_and_u(tr("Masked"), points.masked, left_out_style(ChannelState::masked));
    const Views& deciding = shown.empty() ? points.masked : shown;
    QCPRange range(0, 0);
    for (const Part part : {q_of, u_of, p_of})
        range.expand(range_of_sure(part_of(deciding, part), part_of(deciding, dp_of)));
    set_home_y(padded_range(range, 0.06));
}

void SpectrumPlot::add_credible_bands(const std::vector<double>& all_lambda2_m2) {
    const auto& draws = fit_->posterior->draws->screens;
    if (draws.empty()) return;
    constexpr std::size_t count = 400;
    std::vector<double> lambda2_m2(count);
    for (std::size_t k = 0; k < count; ++k)
        lambda2_m2[k] = std::lerp(all_lambda2_m2.back(), all_lambda2_m2.front(), k / (count - 1.0));
    std::vector<std::vector<std::complex<double>>> curves(draws.size());
    std::ranges::transform(draws, curves.begin(), [&](const auto& screens) {
        return faraday::polarisation(screens, lambda2_m2, fit_->lambda0_sq_m2);
    });

    std::vector<double> values(draws.size()), low(count), high(count);
    const auto tail = std::ssize(values) / 40;
    for (const Ink ink : {Ink::q, Ink::u}) {
        for (std::size_t k = 0; k < count; ++k) {
            for (std::size_t draw = 0; draw < values.size(); ++draw)
                values[draw] = ink == Ink::q ? curves[draw][k].real() : curves[draw][k].imag();
            std::nth_element(values.data(), values.data() + tail, values.data() + values.size());
            low[k] = values[tail];
            std::nth_element(values.data(), &values.back() - tail, values.data() + values.size());
            high[k] = *(&values.back() - tail);
        }
        std::vector<double> x = lambda2_m2, y = low;
        x.insert(x.end(), lambda2_m2.rbegin(), lambda2_m2.rend());
        y.insert(y.end(), high.rbegin(), high.rend());
        add_curve(tr("95% band"), x, y, {.ink = ink, .width = 0.5, .opacity = 0.4, .fill = 0.25});
    }
}

void SpectrumPlot::add_residuals(const ChannelPoints& points) {
    const Views residuals = residuals_of(points, fit_);
    double reach = 3.5;
    for (const ChannelView& channel : residuals) {
        reach = std::fmax(reach, 1.12 * std::fmax(std::abs(q_of(channel)), std::abs(u_of(channel))));
    }
    const auto x = part_of(residuals, lambda2_of);
    add_points({}, x, part_of(residuals, q_of), point_style(Ink::q, x.size()))->setName("q");
    add_points({}, x, part_of(residuals, u_of), point_style(Ink::u, x.size(), QCPScatterStyle::ssDiamond))
        ->setName("u");
    add_level({}, 0, {.ink = Ink::model, .width = 1});
    set_home_y({-reach, reach});
}

void SpectrumPlot::add_angles(const ChannelPoints& points) {
    const Views& shown = points.foreground();
    add_points({}, part_of(shown, lambda2_of), part_of(shown, angle_deg_of), point_style(Ink::data, shown.size()),
               part_of(shown, angle_error_deg_of));
    for_each_model(points, fit_, [this](const QString& name, const Views& curve, const Style& style) {
        auto angles = part_of(curve, angle_deg_of);
        // Break the line where the angle wraps.
        for (std::size_t k = 0; k + 1 < angles.size(); ++k) {
            if (std::abs(angles[k + 1] - angles[k]) > 90) angles[k] = qQNaN();
        }
        add_line({}, part_of(curve, lambda2_of), angles, style)->setName(name);
    });
    set_home_y({-95, 95});
}

void SpectrumPlot::add_overlay(const QString& name, const faraday::Inspection& inspection, Ink ink) {
    const ChannelPoints points(inspection);
    const Views& shown = points.foreground();
    const auto x = part_of(shown, lambda2_of);
    const Style style = point_style(ink, x.size());
    switch (quantity_) {
    case Quantity::polarisation:
        set_title(tr("Polarisation p"));
        add_points({}, x, part_of(shown, p_of), style, part_of(shown, dp_of))->setName(name);
        set_home_y({0, std::max(reach_of(shown), home_y() ? home_y()->upper : 0)});
        break;
    case Quantity::angle: add_points({}, x, part_of(shown, angle_deg_of), style)->setName(name); break;
    case Quantity::residual: break;
    }
}

QuPlanePlot::QuPlanePlot(QWidget* parent) : InspectionPlot({}, parent) {
    set_labels("q", "u");
    set_equal_scale(true);
    set_placeholder(SpectrumPlot::tr("This source has no usable channels."));
    setAccessibleName(tr("q–u plane"));
}

void QuPlanePlot::add_source(const faraday::Inspection& inspection) {
    const ChannelPoints points = less_instrument(inspection, fit_);
    if (points.used.empty()) return;
    // Shades show which way the spectrum runs.
    constexpr std::size_t shades = 5;
    const Views& shown = points.foreground();
    for (std::size_t k = 0; k < shades; ++k) {
        const Views part(shown.begin() + shown.size() * k / shades, shown.begin() + shown.size() * (k + 1) / shades);
        Style style = point_style(Ink::data, shown.size());
        style.opacity = 0.95 - 0.18 * k;
        const QString last = k + 1 == shades ? tr("Short λ") : QString();
        add_points(k == 0 ? tr("Long λ") : last, part_of(part, q_of), part_of(part, u_of), style);
    }
    widen_to(reach_of(shown));
    for_each_model(points, fit_, [this](const QString& name, const Views& curve, const Style& style) {
        add_curve({}, part_of(curve, q_of), part_of(curve, u_of), style)->setName(name);
    });
}

void QuPlanePlot::add_overlay(const QString& name, const faraday::Inspection& inspection, Ink ink) {
    const ChannelPoints points(inspection);
    const Views& shown = points.foreground();
    if (shown.empty()) return;
    add_points({}, part_of(shown, q_of), part_of(shown, u_of), point_style(ink, shown.size()))->setName(name);
    widen_to(reach_of(shown));
}

void QuPlanePlot::widen_to(double reach) {
    reach = std::max(reach, home_x() ? home_x()->upper : 0);
    set_home_x({-reach, reach});
    set_home_y({-reach, reach});
}

StokesPlot::StokesPlot(Parameter parameter, QWidget* parent) : ChannelPlot({}, parent), parameter_(parameter) {
    const bool is_i = parameter == Parameter::i;
    set_labels(tr("Frequency (GHz)"), is_i ? tr("I (Jy)") : tr("V (Jy)"));
    set_placeholder(is_i ? tr("This source has no Stokes I.") : tr("This source has no Stokes V."));
    setAccessibleName(is_i ? tr("Stokes I") : tr("Stokes V"));
}

void StokesPlot::add_source(const faraday::Inspection& inspection) {
    const bool is_i = parameter_ == Parameter::i;
    const auto flux = is_i ? spectrum_.i : spectrum_.v;
    const auto errors = is_i ? spectrum_.di : spectrum_.dv;
    const std::size_t count = flux.size();
    if (count != inspection.channels.size() || std::ranges::none_of(flux, [](float f) { return std::isfinite(f); }))
        return;

    std::vector<double> x(count);
    std::vector kept(count, qQNaN());
    auto outlying = kept;
    auto masked = kept;
    auto fit = kept;
    for (std::size_t k = 0; k < count; ++k) {
        const ChannelView& channel = inspection.channels[k];
        x[k] = spectrum_.band->freq_hz[k] / 1e9;
        fit[k] = channel.divisor;
        if (channel.state == ChannelState::masked) {
            masked[k] = flux[k];
        } else if (channel.state == ChannelState::spike || (is_i && channel.stokes_i_spike)) {
            outlying[k] = flux[k];
        } else if (flux[k] != 0) {
            kept[k] = flux[k];
        }
    }
    add_channels(inspection, x);
    const std::vector<double> bars(errors.begin(), errors.end());
    add_points({}, x, kept, point_style(is_i ? Ink::data : Ink::v, count), bars);
    add_points({}, x, outlying, left_out_style(ChannelState::spike))->setName(tr("Outliers", "channels"));
    add_points({}, x, masked, left_out_style(ChannelState::masked))->setName(tr("Masked"));
    if (is_i && inspection.fractional) {
        const faraday::StokesIFit& law = inspection.measurement.stokes_i;
        add_line(tr("Fit, α = %1").arg(format_with_error(law.spectral_index, law.spectral_index_error)), x, fit,
                 {.ink = Ink::model});
    }
    set_home_y(padded_range(range_of_sure(kept, bars), 0.08));
}

}  // namespace verdet::widgets
