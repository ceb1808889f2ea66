#pragma once

#include "core/faraday/qu_fit/qu_fit.h"
#include "widgets/theme/panels.h"

class QTreeWidget;

namespace verdet::widgets {

/// QU fits by rising BIC, with the parameters of the one that is chosen.
class FitRanking : public Card {
    Q_OBJECT
public:
    explicit FitRanking(QWidget* parent = nullptr);

    /// Chooses the best.
    void set_fits(std::vector<faraday::QuFit> fits);
    std::optional<faraday::QuFit> chosen() const;

signals:
    void choice_changed();

private:
    void show_parameters();

    std::vector<faraday::QuFit> fits_;
    QTreeWidget* models_;
    QTreeWidget* parameters_;
};

}  // namespace verdet::widgets
