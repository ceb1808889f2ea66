#include "widgets/explain/feature_panel.h"

#include <QCheckBox>
#include <QComboBox>

#include "core/table/numbers.h"
#include "widgets/explain/feature_picture.h"
#include "widgets/explain/text_page.h"
#include "widgets/model/membership_plot.h"
#include "widgets/theme/symbols.h"

namespace verdet::widgets {
namespace {

TextPage* make_picture_caption(const QString& accessible_name, int lines) {
    auto* caption = new TextPage(accessible_name, lines);
    caption->setFont(font(Type::caption));
    caption->setFocusPolicy(Qt::NoFocus);
    return caption;
}

}  // namespace

FeaturePanel::FeaturePanel(QWidget* parent)
    : Card(tr("One feature, up close"), nullptr, parent),
      features_(new QComboBox),
      memberships_(new QCheckBox(tr("Rules"))),
      picture_(new FeaturePicture),
      distribution_(new MembershipPlot),
      picture_caption_(make_picture_caption(tr("How to read the picture"), 2)),
      rank_(make_picture_caption(tr("Rank among simulated sources"), 1)) {
    features_->setAccessibleName(tr("Feature"));
    features_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    add_tool(memberships_);
    add_tool(features_);
    memberships_->setToolTip(tr("Draw how well each rule's condition fits each value"));

    distribution_->set_title(tr("Among simulated sources"));
    distribution_->set_placeholder(tr("Simulating sources in this band…"));
    distribution_->set_drag(Plot::Drag::pan);

    body()->setSpacing(0);
    body()->addWidget(picture_, 6);
    body()->addWidget(picture_caption_);

    body()->addWidget(distribution_, 5);
    body()->addWidget(rank_);

    connect(features_, &QComboBox::currentIndexChanged, this, [this] {
        refresh();
        emit feature_changed();
    });
    connect(features_, &QComboBox::activated, this, [this] { pinned_ = true; });
    connect(memberships_, &QCheckBox::toggled, this, &FeaturePanel::refresh);
}

std::size_t FeaturePanel::feature() const { return static_cast<std::size_t>(features_->currentIndex()); }
void FeaturePanel::choose(std::size_t feature) {
    pinned_ = true;
    features_->setCurrentIndex(static_cast<int>(feature));
}

void FeaturePanel::show_source(std::shared_ptr<const Explained> source, std::shared_ptr<const Reference> reference) {
    const faraday::FeatureSet set = source->examined.model.features();
    if (!source_ || source_->examined.model.features() != set) {
        const QSignalBlocker quiet(features_);
        features_->clear();
        pinned_ = false;
        for (const FeatureInfo& info : features_of(set)) features_->addItem(info.label().remove('_'));
    }
    // Until the user chooses, the feature on view is the one that says most about the source.
    const auto& contributions = source->explanation.contributions;
    if (!contributions.empty() && !pinned_) {
        const QSignalBlocker quiet(features_);
        features_->setCurrentIndex(static_cast<int>(
            std::ranges::max_element(contributions, {}, [](const Contribution& c) { return std::abs(c.log_odds); }) -
            contributions.begin()));
    }
    source_ = std::move(source);
    reference_ = std::move(reference);
    refresh();
}

void FeaturePanel::refresh() {
    if (!source_) return;
    const faraday::FeatureSet set = source_->examined.model.features();
    features_->setToolTip(rich_text(features_of(set)[feature()].definition()));
    picture_->show_feature(source_->examined.inspection, set, feature());
    picture_caption_->set_paragraphs({{FeaturePicture::caption(set, feature()), TextPage::Kind::muted}});
    show_distribution();
}

void FeaturePanel::show_distribution() {
    rank_->set_paragraphs({});
    const bool measured = std::isfinite(source_->examined.result.log_odds);
    if (!reference_) {
        distribution_->set_placeholder(measured ? tr("Simulating sources in this band…")
                                                : tr("This spectrum has no features."));
        distribution_->clear();
        distribution_->draw();
        return;
    }
    const faraday::FeatureSet set = source_->examined.model.features();
    const float value = measured ? source_->examined.result.measurement.features(set)[feature()] : undefined;
    const Examples& examples = reference_->examples();
    distribution_->set_value(value);
    distribution_->set_input(inputs_of(set)[feature()], feature(),
                             memberships_->isChecked() ? reference_->rules() : std::span<const ml::Rule>(),
                             examples.features, examples.labels);
    if (!measured) return;
    rank_->set_paragraphs({{tr("Higher than in %1 of simple and %2 of complex sources.")
                                .arg(format_percent(reference_->share_below(feature(), value, false)),
                                     format_percent(reference_->share_below(feature(), value, true))),
                            TextPage::Kind::muted}});
}

}  // namespace verdet::widgets
