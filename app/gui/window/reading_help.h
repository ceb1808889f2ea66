#pragma once

#include "app/gui/document/project.h"

namespace verdet::gui {

/// Asks for what a file cannot say for itself: which column is which, and where in a cube the sources are.
class ReadingHelp : public QObject {
    Q_OBJECT
public:
    explicit ReadingHelp(Project& project);

private:
    std::vector<formats::FormatError> problems(formats::FormatError::Kind kind) const;
    void offer_help();
    void ask_for_columns();
    void ask_for_cubes(const std::vector<std::filesystem::path>& opened);

    MainWindow& window_;
    Session& session_;
    QAction* assign_;
};

}  // namespace verdet::gui
