#pragma once

#include "app/gui/document/shell.h"

namespace verdet::gui {

/// Brings colleagues' labels into the project, beside the user's own.
class LabelImport : public QObject {
    Q_OBJECT
public:
    explicit LabelImport(Shell& shell);

    void ask();
    void import(const QString& path);

private:
    void confirm(const Placed& placed);

    Shell& shell_;
    Document& document_ = shell_.document();
    ProjectKeeper& project_ = document_.project();
    Job job_;
};

}  // namespace verdet::gui
