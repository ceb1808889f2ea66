#include "widgets/model/training_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>
#include <QStandardItemModel>

#include "widgets/model/kind_style.h"
#include "widgets/theme/symbols.h"

namespace verdet::widgets {
namespace {

// The band chooser's first entries. Those of faraday::all_presets follow.
constexpr int open_band_entry = 0;
constexpr int any_band_entry = 1;
constexpr int first_preset_entry = 2;

QSpinBox* make_count_box(int least, int most, std::size_t value) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(static_cast<int>(value));
    box->setGroupSeparatorShown(true);
    return box;
}

}  // namespace

TrainingForm::TrainingForm(QWidget* parent)
    : QWidget(parent),
      band_(new QComboBox),
      features_(new QComboBox),
      classifier_(new QComboBox),
      sources_(make_count_box(min_examples, 2'000'000, Recipe().examples)),
      rules_(make_count_box(2, 6, TrainingPlan().rules)),
      seed_(make_count_box(0, 1'000'000, 1)),
      tune_(new QCheckBox(tr("Search for hyperparameters"))) {
    band_->addItems({tr("The open data's"), tr("Many bands"), tr("ASKAP, as in the paper"), tr("ATCA, as in the paper"),
                     tr("POSSUM"), tr("LoTSS")});
    features_->addItems({tr("Clues"), tr("The paper's five"), tr("Evidence")});
    classifier_->addItem(tr("Choose by the scores"));
    for (const ml::Kind kind : ml::all_kinds) classifier_->addItem(label_of(kind));
    sources_->setSingleStep(10'000);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(space::xs, 0, space::xs, 0);
    form->setSpacing(space::s);
    const auto add = [form](const QString& name, QWidget* control, const QString& tooltip) {
        control->setAccessibleName(name);
        control->setToolTip(rich_text(tooltip));
        form->addRow(name, control);
    };
    add(tr("Band"), band_, tr("The channels that training spectra are simulated in."));
    add(tr("Features"), features_,
        tr("Clues allow for noise and for the telescope's errors, and the evidence features for noise alone. The "
           "paper's need one band, and call faint sources complex."));
    add(tr("Classifier"), classifier_,
        tr("All four are trained. This one gives the verdicts, until you choose another."));
    add(tr("Sources"), sources_, tr("How many to simulate. Half train the model, and half score it."));
    add(tr("Fuzzy rules"), rules_, tr("More rules can fit better, and take longer to read."));
    add(tr("Seed"), seed_, tr("The same choices and seed give the same model."));
    tune_->setToolTip(rich_text(tr("A 5-fold grid search for logistic regression, and a random search for XGBoost.")));
    form->addRow(tune_);

    connect(band_, &QComboBox::activated, this, [this] { band_chosen_ = true; });
    connect(features_, &QComboBox::currentIndexChanged, this, &TrainingForm::offer_bands);
    offer_bands();
}

void TrainingForm::set_open_band(BandPtr band) {
    open_band_ = is_measurable(band) ? std::move(band) : nullptr;
    offer_bands();
}

void TrainingForm::offer_bands() {
    const auto* entries = qobject_cast<QStandardItemModel*>(band_->model());
    entries->item(open_band_entry)->setEnabled(open_band_ != nullptr);
    entries->item(any_band_entry)->setEnabled(features() != faraday::FeatureSet::paper);
    if (band_chosen_ && entries->item(band_->currentIndex())->isEnabled()) return;
    band_->setCurrentIndex(open_band_ ? open_band_entry : first_preset_entry);
}

faraday::FeatureSet TrainingForm::features() const {
    using enum faraday::FeatureSet;
    return std::array{clues, paper, evidence}.at(features_->currentIndex());
}

TrainingPlan TrainingForm::plan() const {
    const int entry = band_->currentIndex();
    TrainingPlan plan{entry >= first_preset_entry
                          ? recipe_for(faraday::all_presets.at(entry - first_preset_entry), features())
                          : recipe_like(entry == open_band_entry ? open_band_ : nullptr, features())};
    plan.recipe.examples = sources_->value();
    plan.recipe.simulation.seed = seed_->value();
    plan.recipe.tune = tune_->isChecked();
    plan.rules = rules_->value();
    if (classifier_->currentIndex() > 0) plan.default_kind = ml::all_kinds.at(classifier_->currentIndex() - 1);
    return plan;
}

}  // namespace verdet::widgets
