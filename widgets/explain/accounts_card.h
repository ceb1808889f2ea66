#pragma once

#include "core/explain/explanation.h"
#include "widgets/theme/panels.h"

class QLabel;

namespace verdet::widgets {

class BarList;
class Plot;

/// The rival accounts of a spectrum, ranked, each drawn over what one thin screen leaves.
class AccountsCard : public Card {
    Q_OBJECT
public:
    explicit AccountsCard(QWidget* parent = nullptr);

    void show_source(const Explained& source);

private:
    BarList* ranking_;
    QLabel* allowed_;
    Plot* amplitude_;
    Plot* angle_;
};

}  // namespace verdet::widgets
