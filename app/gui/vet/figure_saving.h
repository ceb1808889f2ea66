#pragma once

#include <QDir>

#include "app/gui/document/shell.h"
#include "core/faraday/qu_fit/qu_fit.h"

namespace verdet::gui {

/// Saves the current source as a figure for a paper.
class FigureSaving : public QObject {
    Q_OBJECT
public:
    /// `shown_fit` is the fit that the plots show, if any.
    FigureSaving(Shell& shell, QMenu& menu, std::function<std::optional<faraday::QuFit>()> shown_fit);

private:
    void ask();

    Shell& shell_;
    Document& document_ = shell_.document();
    std::function<std::optional<faraday::QuFit>()> shown_fit_;
    QString folder_ = QDir::currentPath();
    Job job_;
};

}  // namespace verdet::gui
