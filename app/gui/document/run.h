#pragma once

#include <QTimer>

#include "app/gui/document/jobs.h"
#include "core/analysis/open_survey.h"

namespace verdet::gui {

/// Brings an open survey's results up to date, in the background.
class Run : public QObject {
    Q_OBJECT
public:
    Run(OpenSurvey& open, Jobs& jobs);

    /// Replaces any run under way. It also carries on after one that was cancelled.
    void start() { launch(OpenSurvey::Scope::everything); }
    /// Measures again the sources whose masks have changed, without resuming a cancelled run.
    void follow_masks() { launch(running() ? scope_ : OpenSurvey::Scope::remasked); }
    bool running() const { return job_.running(); }
    bool settled() const { return !publish_timer_.isActive(); }

signals:
    /// During a run, a few times a second.
    void results_changed();
    /// Follows results_changed(), except after a new mask, where the user should keep their place in the list.
    void ranking_changed();
    /// Every source has its result.
    void finished();

private:
    void launch(OpenSurvey::Scope scope);
    void publish();

    OpenSurvey& open_;
    Job job_, cache_job_;
    QTimer publish_timer_;
    OpenSurvey::Scope scope_ = OpenSurvey::Scope::everything;
};

}  // namespace verdet::gui
