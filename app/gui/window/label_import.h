#pragma once

#include "app/gui/document/project.h"

namespace verdet::gui {

/// Brings colleagues' labels into the project, beside the user's own.
class LabelImport : public QObject {
    Q_OBJECT
public:
    explicit LabelImport(Project& project);

    void ask();
    void import(const QString& path);

signals:
    void imported();

private:
    void confirm(const Placed& placed);

    Project& project_;
    Job job_;
};

}  // namespace verdet::gui
