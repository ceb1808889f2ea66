#pragma once

#include "core/faraday/qu_fit/qu_fit.h"
#include "widgets/theme/panels.h"

class QTreeWidget;

namespace verdet::widgets {

/// QU fits, best first, with the parameters of the one that is chosen and any reason to doubt them.
class FitRanking : public Card {
    Q_OBJECT
public:
    explicit FitRanking(QWidget* parent = nullptr);

    /// Chooses the model of this name or, without it, the best.
    void set_fits(std::vector<faraday::QuFit> fits, const std::string& wanted = {});
    std::optional<faraday::QuFit> chosen() const;
    /// A line under the parameters, such as whether the fit is kept.
    void set_remark(const QString& text);

signals:
    void choice_changed();

private:
    void show_parameters();

    std::vector<faraday::QuFit> fits_;
    QTreeWidget* models_;
    QTreeWidget* parameters_;
    QLabel *warning_, *remark_;
};

}  // namespace verdet::widgets
