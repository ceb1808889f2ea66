#pragma once

#include "core/explain/explanation.h"
#include "widgets/theme/panels.h"

namespace verdet::widgets {

class BarList;

/// Every classifier of the model, and the rules of two surveys, on one source.
class OpinionCard : public Card {
    Q_OBJECT
public:
    explicit OpinionCard(QWidget* parent = nullptr);

    void show_opinions(const Explained& source, const std::vector<Opinion>& opinions, const Thresholds& thresholds);

private:
    BarList* list_;
};

}  // namespace verdet::widgets
