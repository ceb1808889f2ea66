#include "widgets/demix/rules_view.h"

#include <QGridLayout>

#include "widgets/demix/names.h"
#include "widgets/model/membership_plot.h"
#include "widgets/model/rule_list.h"
#include "widgets/theme/panels.h"

namespace verdet::widgets {
namespace {

static_assert(demix::shared_input_count == demix::direction_count, "both fill the same plots");

InputInfo angle_input(const QString& label, double least_deg, double most_deg, const QString& definition = {}) {
    return {.label = label, .unit = "°", .definition = definition, .least = least_deg, .most = most_deg};
}

std::vector<InputInfo> shared_input_infos() {
    return {{RulesView::tr("Power share"), "%",
             RulesView::tr("The outlier's expected power, through the beam and smearing, over that of the whole sky."),
             [](double db) { return 100 * std::pow(10, std::min(db, 0.0) / 10); },
             [](double percent) { return 10 * std::log10(percent / 100); }},
            {RulesView::tr("Lead over target"), "dB",
             RulesView::tr("The outlier's expected power over that of a typical target field.")},
            {RulesView::tr("Lead over rival"), "dB",
             RulesView::tr("The outlier's expected power over that of the strongest other outlier.")},
            angle_input(RulesView::tr("Elevation"), 0, 90, RulesView::tr("The outlier's height above the horizon.")),
            angle_input(RulesView::tr("Separation"), 0, 180, RulesView::tr("The outlier's angle from the target.")),
            {RulesView::tr("Apparent flux"), "Jy",
             RulesView::tr("The rms visibility that the outlier is expected to have."),
             [](double log_jy) { return std::pow(10, log_jy); }, [](double flux_jy) { return std::log10(flux_jy); }}};
}

std::vector<InputInfo> paper_input_infos() {
    std::vector<InputInfo> inputs;
    for (const InputInfo& angle :
         {angle_input(RulesView::tr("%1 elevation"), -90, 90), angle_input(RulesView::tr("%1 azimuth"), 0, 360),
          angle_input(RulesView::tr("%1 separation"), 0, 180)}) {
        for (std::size_t k = 0; k < demix::direction_count; ++k) {
            inputs.emplace_back(angle).label = angle.label.arg(direction_name(k));
        }
    }
    inputs.push_back({RulesView::tr("Frequency"),
                      "MHz",
                      {},
                      [](double log_hz) { return std::exp(log_hz) / 1e6; },
                      [](double mhz) { return std::log(mhz * 1e6); }});
    inputs.push_back({.label = RulesView::tr("Stations"), .least = 0});
    return inputs;
}

}  // namespace

RulesView::RulesView(QWidget* parent) : QWidget(parent), list_(new RuleList), card_(new Card(tr("Rules"), list_)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(space::s);
    grid->addWidget(card_, 0, 0, 3, 1);
    for (std::size_t i = 0; i < plots_.size(); ++i) {
        plots_[i] = new MembershipPlot;
        plots_[i]->set_legend_shown(false);
        grid->addWidget(new Card({}, plots_[i]), i / 2, 1 + i % 2);
    }
    for (int column = 0; column < 3; ++column) grid->setColumnStretch(column, column == 0 ? 5 : 4);
}

void RulesView::set_adviser(const demix::Adviser& adviser, std::span<const demix::Observation> sample) {
    adviser_ = adviser;
    rows_ = adviser.judged_rows(sample);
    rules_ = ml::describe_rules(adviser.network(), rows_);
    inputs_ = is_paper(adviser.policy()) ? paper_input_infos() : shared_input_infos();
    listed_outlier_.reset();
    show_memberships();
}

void RulesView::set_moment(const demix::Observation& observation, std::size_t outlier) {
    observation_ = observation;
    outlier_ = outlier;
    show_firing();
}

void RulesView::set_angle(demix::Angle angle) {
    first_input_ = demix::paper_input(angle, 0);
    show_memberships();
}

void RulesView::show_memberships() {
    for (std::size_t i = 0; i < plots_.size(); ++i)
        plots_[i]->set_input(inputs_[first_input_ + i], first_input_ + i, rules_, rows_);
    show_firing();
}

void RulesView::show_firing() {
    if (!observation_) return;
    const bool paper = is_paper(adviser_->policy());
    if (std::exchange(listed_outlier_, outlier_) != outlier_)
        list_->set_rules(rules_, inputs_, tr("p(demix)"), paper ? outlier_ : 0);

    const demix::Advice advice = adviser_->advise(*observation_);
    const demix::Geometry& geometry = advice.geometry;
    const bool judged = geometry.target_up() && demix::holds(geometry.candidates(), outlier_);
    const ml::Matrix rows = demix::input_rows(adviser_->policy(), {&*observation_, 1}, adviser_->premises());
    const std::size_t row = paper ? 0 : outlier_;
    const ml::Matrix firing = adviser_->network().firing(rows);
    list_->set_firing(judged ? firing.row(row) : std::span<const float>());
    for (std::size_t i = 0; i < plots_.size(); ++i)
        plots_[i]->set_value(judged ? rows(row, first_input_ + i) : undefined);
    const QString name = direction_name(outlier_);
    QString title = tr("Rules for %1").arg(name);
    if (!geometry.target_up()) {
        title = tr("The target is below the horizon");
    } else if (demix::holds(geometry.aimed_at, outlier_)) {
        title = tr("%1 is the target").arg(name);
    } else if (!judged) {
        title = tr("%1 is below the horizon").arg(name);
    } else if (demix::holds(advice.too_near, outlier_)) {
        title = tr("%1 is too near to leave in").arg(name);
    }
    card_->set_title(title);
}

}  // namespace verdet::widgets
