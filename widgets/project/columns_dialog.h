#pragma once

#include "core/formats/error.h"
#include "core/formats/roles.h"
#include "widgets/theme/dialog.h"

class QCheckBox;
class QComboBox;

namespace verdet::widgets {

/// The first rows of a file whose columns are ambiguous, with a choice of what each holds.
class ColumnsDialog : public Dialog {
    Q_OBJECT
public:
    /// `alike` counts the other files that need the same answer.
    ColumnsDialog(const formats::FormatError& problem, std::size_t alike, QWidget* parent);

    std::vector<formats::Role> roles() const;
    bool for_all() const;

private:
    QLayout* layout_buttons();
    void check();

    std::vector<QComboBox*> choices_;
    QCheckBox* for_all_;
};

}  // namespace verdet::widgets
