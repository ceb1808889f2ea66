#pragma once

#include "app/gui/document/shell.h"

namespace verdet::gui {

/// Asks for what a file cannot say for itself: which column is which, and a cube's positions and frequencies.
class ReadingHelp : public QObject {
    Q_OBJECT
public:
    explicit ReadingHelp(Shell& shell);

private:
    std::vector<formats::FormatError> problems(formats::FormatError::Kind kind) const;
    void offer_help();
    void ask_for_columns();
    void ask_for_cubes(const std::vector<std::filesystem::path>& opened);

    Shell& shell_;
    Document& document_ = shell_.document();
    QAction* assign_;
};

}  // namespace verdet::gui
