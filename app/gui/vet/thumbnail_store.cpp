#include "app/gui/vet/thumbnail_store.h"

#include <QElapsedTimer>

namespace verdet::gui {

ThumbnailStore::ThumbnailStore(Session& session, QObject* parent)
    : QObject(parent), session_(session), job_(session.jobs()) {
    start_.setSingleShot(true);
    connect(&start_, &QTimer::timeout, this, &ThumbnailStore::make_next);
    connect(&session, &Session::survey_changed, this, [this] { forget({}); });
    connect(&session, &Session::method_changed, this, [this] { forget({}); });
    connect(&session, &Session::mask_changed, this, &ThumbnailStore::forget);
}

void ThumbnailStore::forget(std::optional<std::size_t> source) {
    job_.cancel();
    wanted_.clear();
    if (source) {
        made_.remove(*source);
    } else {
        made_.clear();
    }
    emit changed();
}

const widgets::Thumbnail* ThumbnailStore::find(std::size_t source) {
    if (const widgets::Thumbnail* made = made_.object(source)) return made;
    if (!job_.running()) {
        if (std::ranges::find(wanted_, source) == wanted_.end()) wanted_.push_back(source);
        start_.start(0);
    }
    return nullptr;
}

void ThumbnailStore::make_next() {
    // Nothing is queued behind a batch: when it ends the views repaint, and ask for what is in view by then.
    std::vector<std::pair<std::size_t, Channels>> batch;
    for (const std::size_t source : std::exchange(wanted_, {})) batch.emplace_back(source, session_.mask(source));
    if (batch.empty()) return;
    using Pictures = std::vector<std::pair<std::size_t, widgets::Thumbnail>>;
    const auto work = [survey = session_.survey(), method = session_.method(), batch](const Control& control) {
        QElapsedTimer clock;
        clock.start();
        Pictures pictures;
        for (const auto& [source, mask] : batch) {
            control.check();
            pictures.emplace_back(source, examine(survey.spectrum(source), method, mask, control).inspection);
            if (clock.elapsed() > 80) break;
        }
        return pictures;
    };
    job_.start({}, work, [this](const Pictures& pictures) {
        for (const auto& [source, picture] : pictures) made_.insert(source, new widgets::Thumbnail(picture));
        emit changed();
    });
}

}  // namespace verdet::gui
