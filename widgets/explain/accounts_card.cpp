#include "widgets/explain/accounts_card.h"

#include <QBoxLayout>
#include <QLabel>

#include "core/explain/numbers.h"
#include "widgets/explain/bar_list.h"
#include "widgets/explain/residual_curves.h"
#include "widgets/theme/verdict_style.h"

namespace verdet::widgets {
namespace {

Style style_of(Account::Type type) {
    using enum faraday::Kind;
    constexpr std::array kinds{thin, leakage, screens, thick};
    constexpr std::array dashes{Qt::DotLine, Qt::DashLine, Qt::SolidLine, Qt::DashDotLine};
    return {.ink = ink_of(kinds[static_cast<std::size_t>(type)]), .dash = dashes[static_cast<std::size_t>(type)]};
}

}  // namespace

AccountsCard::AccountsCard(QWidget* parent)
    : Card({}, nullptr, parent),
      ranking_(new BarList(4, format_probability(1))),
      allowed_(make_label({}, Type::caption, Ink::muted)),
      amplitude_(new Plot(tr("What one thin screen leaves"))),
      angle_(new Plot(tr("The same, in angle"))) {
    ranking_->setObjectName("accounts");
    ranking_->setAccessibleName(tr("Rival accounts"));
    amplitude_->link_x(angle_);
    allowed_->setWordWrap(true);
    allowed_->setAlignment(Qt::AlignTop);
    allowed_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QLabel* heading = make_label(ranking_->accessibleName(), Type::strong);
    for (QLabel* label : {heading, allowed_}) label->setIndent(space::xs);
    for (Plot* plot : {amplitude_, angle_}) plot->set_placeholder(tr("Only for a detected source"));

    auto* side = new QVBoxLayout;
    side->setSpacing(space::xs);
    side->addWidget(heading);
    side->addWidget(ranking_);
    side->addWidget(allowed_, 1);
    auto* row = new QHBoxLayout;
    row->addLayout(side, 32);
    row->addWidget(amplitude_, 34);
    row->addWidget(angle_, 34);
    body()->addLayout(row, 1);
}

void AccountsCard::show_source(const Explained& source) {
    const faraday::Inspection& inspection = source.examined.inspection;
    const std::vector<Account>& accounts = source.explanation.accounts;
    std::vector<BarList::Row> rows;
    rows.reserve(accounts.size());
    for (const Account& account : accounts) {
        rows.push_back({.name = account.label,
                        .value = format_probability(account.probability),
                        .from = 0,
                        .to = account.probability,
                        .ink = style_of(account.type).ink,
                        .strong = rows.empty()});
    }
    ranking_->set_rows(std::move(rows));
    const faraday::Instrument& levels = inspection.instrument.levels;
    const QString allowed = inspection.instrument.learnt
                                ? tr("Learnt from this survey: leakage %1, ripple %2, angles %3°, index scatter %4.")
                                : tr("Assumed: leakage %1, ripple %2, angles %3°, index scatter %4.");
    allowed_->setText(accounts.empty() ? QString()
                                       : allowed.arg(percent_text(inspection.measurement.clues.leakage_level),
                                                     percent_text(levels.ripple), format_fixed(levels.angle_deg, 1),
                                                     format_fixed(levels.index_scatter, 2)));

    for (Plot* plot : {amplitude_, angle_}) plot->clear();
    const faraday::ChannelCurve screen = thin_screen_of(inspection);
    const std::array curves{&screen, &inspection.accounts.thin, &inspection.accounts.screens,
                            &inspection.accounts.thick};
    for (const auto& [plot, part] :
         {std::pair(amplitude_, ResidualPart::amplitude), std::pair(angle_, ResidualPart::angle)}) {
        // The likeliest goes on top, and the ranking's colours are the legend.
        for (auto account = accounts.rbegin(); account != accounts.rend(); ++account) {
            Style style = style_of(account->type);
            style.width = &*account == accounts.data() ? 2.5 : 1.3;
            const faraday::ChannelCurve* curve = curves[static_cast<std::size_t>(account->type)];
            add_residual_line(*plot, {}, binned(inspection, over_thin_screen(inspection, curve), screen, 0), part,
                              style);
        }
        if (!accounts.empty())
            add_residual_points(
                *plot, binned(inspection, over_thin_screen(inspection), screen, telling_bins(inspection.measurement)),
                part);
        plot->reset_view();
    }
}

}  // namespace verdet::widgets
