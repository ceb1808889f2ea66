#pragma once

#include "core/project/views.h"
#include "widgets/theme/dialog.h"

namespace verdet::widgets {

/// Asks for the name of a subset that is made of a filter or, without one, of some picked sources.
class SubsetDialog : public Dialog {
    Q_OBJECT
public:
    SubsetDialog(const QString& filter, std::size_t picked, std::vector<View> views, QWidget* parent);

    std::string name() const;

private:
    void check();

    std::vector<View> views_;
    bool picked_;
    QLineEdit* name_;
};

}  // namespace verdet::widgets
