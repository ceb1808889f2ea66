#pragma once

#include <QWidget>

#include "core/explain/lessons.h"
#include "core/explain/reference.h"

class QStackedLayout;

namespace verdet::widgets {

class FeaturePicture;
class MembershipPlot;
class ObservedFdfPlot;
class ObservedSpectrumPlot;
class RuleList;
class SandboxRmsfPlot;
class ScreenEditor;
class TrueSpectrumPlot;
class TurnsPlot;

/// The four panels of the paper's Figures 1 and 2: truth above observation, FDFs beside spectra. A lesson may put
/// something else in place of the spectra.
class SandboxStage : public QWidget {
    Q_OBJECT
public:
    explicit SandboxStage(QWidget* parent = nullptr);

    ScreenEditor& editor() const { return *editor_; }

    /// Also undoes any zoom.
    void set_aside(Lesson::Aside aside);
    void set_rules(const Reference& reference);
    void show_view(const std::shared_ptr<const SandboxView>& view);

private:
    Lesson::Aside aside_ = Lesson::Aside::spectra;
    ScreenEditor* editor_;
    ObservedFdfPlot *fdf_, *cleaned_;
    TrueSpectrumPlot* true_spectrum_;
    ObservedSpectrumPlot* spectrum_;
    SandboxRmsfPlot* rmsf_;
    FeaturePicture* transport_;
    MembershipPlot* memberships_;
    RuleList* rules_;
    TurnsPlot* turns_;
    QStackedLayout *upper_, *lower_;
};

}  // namespace verdet::widgets
