#pragma once

#include "app/gui/document/shell.h"

namespace verdet::gui {

/// Asks for a catalogue, and joins it to the sources.
class CatalogueLink : public QObject {
    Q_OBJECT
public:
    explicit CatalogueLink(Shell& shell);

    /// It becomes the project's once it has been read.
    void join(const std::filesystem::path& path, const formats::JoinOptions& options);

private:
    void ask();

    Shell& shell_;
    Document& document_ = shell_.document();
    Job job_;
};

}  // namespace verdet::gui
