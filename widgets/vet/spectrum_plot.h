#pragma once

#include "core/faraday/qu_fit/qu_fit.h"
#include "widgets/vet/inspection_plot.h"

namespace verdet::widgets {

struct ChannelPoints;

/// A plot with a channel at each x. It shades those that are left out.
class ChannelPlot : public InspectionPlot {
    Q_OBJECT
public:
    explicit ChannelPlot(const QString& title, QWidget* parent);

signals:
    /// After set_drag(Drag::x_range): the channels that a drag covered, and whether Ctrl was held.
    void channels_dragged(const std::vector<std::uint32_t>& channels, bool restore);

protected:
    /// Sets where the channels lie, and the home range of x.
    void add_channels(const faraday::Inspection& inspection, std::vector<double> positions);

private:
    std::vector<double> positions_;
};

/// Polarisation against λ², with the thin model and, given one, a QU fit.
class SpectrumPlot : public ChannelPlot {
    Q_OBJECT
public:
    enum class Quantity { polarisation, residual, angle };

    explicit SpectrumPlot(Quantity quantity = Quantity::polarisation, QWidget* parent = nullptr);

    void set_fit(std::optional<faraday::QuFit> fit) { fit_ = std::move(fit); }

protected:
    void add_source(const faraday::Inspection& inspection) override;
    void add_overlay(const QString& name, const faraday::Inspection& inspection, Ink ink) override;

private:
    void add_polarisation(const ChannelPoints& points);
    void add_credible_bands(const std::vector<double>& all_lambda2_m2);
    void add_residuals(const ChannelPoints& points);
    void add_angles(const ChannelPoints& points);

    Quantity quantity_;
    std::optional<faraday::QuFit> fit_;
};

/// u against q: a thin screen traces a circle.
class QuPlanePlot : public InspectionPlot {
    Q_OBJECT
public:
    explicit QuPlanePlot(QWidget* parent = nullptr);

    void set_fit(std::optional<faraday::QuFit> fit) { fit_ = std::move(fit); }

protected:
    void add_source(const faraday::Inspection& inspection) override;
    void add_overlay(const QString& name, const faraday::Inspection& inspection, Ink ink) override;

private:
    void widen_to(double reach);

    std::optional<faraday::QuFit> fit_;
};

/// Stokes I with its fit, or Stokes V, against frequency. It shows one source, whatever is overlaid elsewhere.
class StokesPlot : public ChannelPlot {
    Q_OBJECT
public:
    enum class Parameter { i, v };

    explicit StokesPlot(Parameter parameter, QWidget* parent = nullptr);

    /// The spectrum behind the next set_inspection().
    void set_spectrum(Spectrum spectrum) { spectrum_ = std::move(spectrum); }

protected:
    void add_source(const faraday::Inspection& inspection) override;

private:
    Parameter parameter_;
    Spectrum spectrum_;
};

}  // namespace verdet::widgets
