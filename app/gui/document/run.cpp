#include "app/gui/document/run.h"

namespace verdet::gui {

Run::Run(OpenSurvey& open, Jobs& jobs) : open_(open), job_(jobs), cache_job_(jobs) {
    publish_timer_.setSingleShot(true);
    connect(&publish_timer_, &QTimer::timeout, this, &Run::publish);
}

void Run::launch(OpenSurvey::Scope scope) {
    if (open_.up_to_date()) return job_.cancel();
    scope_ = scope;
    const auto accept = [this](const ResultBlock& block) {
        if (!publish_timer_.isActive()) publish_timer_.start(open_.results().measured() == 0 ? 30 : 400);
        open_.accept(block);
    };
    const auto work = [accept, scope, open = open_](const JobControl& control) {
        open.run([&](const ResultBlock& block) { control.post(std::bind_front(accept, block)); }, control, scope);
        return scope == OpenSurvey::Scope::everything;
    };
    job_.start(scope == OpenSurvey::Scope::everything ? tr("Classifying") : QString(), work, [this](bool whole) {
        publish();
        if (!whole) return;
        emit finished();
        cache_job_.start(
            {}, [open = open_](const Control& control) { return open.store_in_cache(control), true; }, [](bool) {});
    });
}

void Run::publish() {
    publish_timer_.stop();
    emit results_changed();
    if (scope_ == OpenSurvey::Scope::everything) emit ranking_changed();
}

}  // namespace verdet::gui
