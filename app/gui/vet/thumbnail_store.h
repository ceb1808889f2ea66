#pragma once

#include <QCache>

#include "app/gui/document/document.h"
#include "widgets/vet/thumbnail.h"

namespace verdet::gui {

/// Makes the small FDFs that the views ask for, in the background, and keeps the latest few thousand.
class ThumbnailStore : public QObject {
    Q_OBJECT
public:
    ThumbnailStore(Document& document, QObject* parent);

    /// Null until changed() has announced it.
    const widgets::Thumbnail* find(std::size_t source);
    bool busy() const { return !wanted_.empty() || job_.running(); }

signals:
    void changed();

private:
    void make_next();
    void forget(std::optional<std::size_t> source);

    Document& document_;
    Job job_;
    QTimer start_;
    QCache<std::size_t, widgets::Thumbnail> made_{4000};
    std::vector<std::size_t> wanted_;
};

}  // namespace verdet::gui
