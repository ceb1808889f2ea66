#include "app/gui/vet/thumbnail_store.h"

#include <QElapsedTimer>

namespace verdet::gui {

ThumbnailStore::ThumbnailStore(Document& document, QObject* parent)
    : QObject(parent), document_(document), job_(document.jobs()) {
    start_.setSingleShot(true);
    connect(&start_, &QTimer::timeout, this, &ThumbnailStore::make_next);
    connect(&document, &Document::survey_changed, this, [this] { forget({}); });
    connect(&document, &Document::method_changed, this, [this] { forget({}); });
    connect(&document, &Document::mask_changed, this, &ThumbnailStore::forget);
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
    const std::vector<std::size_t> batch = std::exchange(wanted_, {});
    if (batch.empty()) return;
    using Pictures = std::vector<std::pair<std::size_t, widgets::Thumbnail>>;
    const auto work = [open = document_.open_survey(), batch](const Control& control) {
        QElapsedTimer clock;
        clock.start();
        Pictures pictures;
        for (const std::size_t source : batch) {
            control.check();
            pictures.emplace_back(source, open.examine(source, control).inspection);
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
