#pragma once

#include "core/explain/reference.h"
#include "widgets/theme/panels.h"

namespace verdet::widgets {

class Plot;

/// The simulated sources whose features are nearest to a source's own, each with its true screens.
class LookAlikes : public Card {
    Q_OBJECT
public:
    explicit LookAlikes(QWidget* parent = nullptr);

    /// `why_none` is shown when there are none.
    void show_neighbours(const Neighbours& neighbours, const QString& why_none);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* tally_;
    std::vector<Plot*> plots_;
};

}  // namespace verdet::widgets
