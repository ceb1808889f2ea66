#pragma once

#include "core/explain/sandbox.h"
#include "widgets/vet/fdf_plot.h"
#include "widgets/vet/spectrum_plot.h"

// Vet's plots on axes that hold still, so that it is the curves that are seen to move.
namespace verdet::widgets {

/// What a sandbox's screens would give without noise, and beyond the band.
class TrueSpectrumPlot : public Plot {
    Q_OBJECT
public:
    explicit TrueSpectrumPlot(QWidget* parent = nullptr);
    void show_sandbox(const Sandbox& sandbox);
};

class ObservedSpectrumPlot : public SpectrumPlot {
    Q_OBJECT
public:
    explicit ObservedSpectrumPlot(QWidget* parent = nullptr);
    void show_view(const std::shared_ptr<const SandboxView>& view);

protected:
    void add_source(const faraday::Inspection& inspection) override;

private:
    double reach_ = 1;
};

/// The angle against λ², with every depth that the two ends of the band alone would allow.
class TurnsPlot : public Plot {
    Q_OBJECT
public:
    explicit TurnsPlot(QWidget* parent = nullptr);
    void show_view(const SandboxView& view);
};

class ObservedFdfPlot : public FdfPlot {
    Q_OBJECT
public:
    enum class Stage { dirty, cleaned };

    explicit ObservedFdfPlot(Stage stage, QWidget* parent = nullptr);
    void show_view(const std::shared_ptr<const SandboxView>& view);

protected:
    void add_source(const faraday::Inspection& inspection) override;

private:
    bool shows_signed_curve() const;

    Stage stage_;
    bool signed_ = false;
};

class SandboxRmsfPlot : public RmsfPlot {
    Q_OBJECT
public:
    explicit SandboxRmsfPlot(QWidget* parent = nullptr);
    void show_view(const std::shared_ptr<const SandboxView>& view);

protected:
    void add_source(const faraday::Inspection& inspection) override;
};

}  // namespace verdet::widgets
