#pragma once

#include "core/analysis/setup.h"
#include "widgets/theme/dialog.h"

class QTreeWidget;

namespace verdet::widgets {

/// A project's inputs and the state of each, with a way to point at where one is now.
class RelinkDialog : public Dialog {
    Q_OBJECT
public:
    explicit RelinkDialog(QWidget* parent);

    void set_inputs(std::span<const formats::ProjectInput> inputs, std::span<const InputState> states);

signals:
    void located(std::size_t index, const QString& path);

private:
    void locate(bool folder);

    QTreeWidget* list_;
};

}  // namespace verdet::widgets
