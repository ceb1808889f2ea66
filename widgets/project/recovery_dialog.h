#pragma once

#include "core/formats/project/unnamed_projects.h"
#include "widgets/theme/dialog.h"

class QTreeWidget;

namespace verdet::widgets {

/// A few words for what some work was done on.
QString inputs_title(const formats::UnnamedWork& work);

/// The projects that were never given a name.
class RecoveryDialog : public Dialog {
    Q_OBJECT
public:
    RecoveryDialog(const std::vector<formats::UnnamedWork>& found, QWidget* parent);

    QString chosen() const;

signals:
    void discarded(const QString& path);

private:
    void discard();
    void check();

    QTreeWidget* list_;
    QPushButton* discard_;
};

}  // namespace verdet::widgets
