#include "app/gui/window/settings_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include "app/gui/document/document.h"
#include "app/gui/document/preferences.h"
#include "core/models/settings_json.h"
#include "widgets/model/kind_style.h"
#include "widgets/theme/panels.h"
#include "widgets/theme/symbols.h"

namespace verdet::gui {

using namespace widgets;

namespace {

enum ModelRow { evidence_row, paper_row, custom_row };

/// Shows only the decimals that its value has.
class SettingBox : public QDoubleSpinBox {
public:
    SettingBox(const char* name, double low, double high, double step, const QString& suffix = {}) {
        setObjectName(name);
        setDecimals(8);
        setRange(low, high);
        setSingleStep(step);
        setSuffix(suffix);
    }

    QString textFromValue(double value) const override {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }
};

template <class Field>
Field* add_setting(QFormLayout* form, const QString& label, Field* field, const QString& tooltip) {
    field->setToolTip(rich_text(tooltip));
    field->setAccessibleName(label);
    form->addRow(label, field);
    return field;
}

}  // namespace

SettingsDialog::SettingsDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), problem_(make_label({}, Type::body, Ink::error)) {
    setWindowTitle(tr("Settings"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* cards = new QHBoxLayout;
    for (const auto& [title, form] :
         {std::pair(tr("Verdicts"), verdict_form()), std::pair(tr("Measuring"), measuring_form())}) {
        auto* card = new Card(title);
        form->setContentsMargins(space::xs, 0, space::xs, space::xs);
        form->setSpacing(space::s);
        card->body()->addLayout(form, 1);
        cards->addWidget(card);
    }
    problem_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Apply |
                                         QDialogButtonBox::RestoreDefaults);
    buttons->button(QDialogButtonBox::Ok)->setProperty("primary", true);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(space::s);
    layout->addLayout(cards);
    layout->addWidget(problem_);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (apply()) accept();
    });
    connect(buttons->button(QDialogButtonBox::Apply), &QPushButton::clicked, this, &SettingsDialog::apply);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { show_judging({}); });
    show_judging({document.method(), document.thresholds()});
}

QFormLayout* SettingsDialog::verdict_form() {
    auto* form = new QFormLayout;
    model_ = add_setting(form, tr("Model"), new QComboBox,
                         tr("The evidence model works at any S/N. The paper's calls most faint sources complex."));
    model_->addItems({tr("Evidence"), tr("The paper's, trained for each band")});
    auto* browse = new QPushButton(tr("Model from a File…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, &SettingsDialog::choose_model_file);
    form->addRow(QString(), browse);
    classifier_ = add_setting(form, tr("Classifier"), new QComboBox, tr("Every model holds all four classifiers."));
    classifier_->addItem(tr("The model's default"));
    for (const ml::Kind kind : ml::all_kinds) classifier_->addItem(label_of(kind));
    complex_p_ = add_setting(form, tr("Complex from"), new SettingBox("complex_p", 0, 1, 0.01),
                             tr("A source with this probability or more is complex."));
    simple_p_ = add_setting(form, tr("Simple up to"), new SettingBox("simple_p", 0, 1, 0.01),
                            tr("A source with this probability or less is simple. Between the two it is uncertain."));
    prior_ = add_setting(form, tr("Prior share complex"), new SettingBox("prior", 0, 1, 0.05),
                         tr("The share of sources that you expect to be complex, before looking at any."));
    detection_snr_ = add_setting(form, tr("Undetected below S/N"), new SettingBox("detection_snr", 0, 1e6, 0.5),
                                 tr("A source whose peak is fainter gets no probability."));
    reliable_snr_ = add_setting(form, tr("Flagged below S/N"), new SettingBox("reliable_snr", 0, 1e6, 0.5),
                                tr("A source whose peak is fainter gets the flag low_snr."));
    return form;
}

QFormLayout* SettingsDialog::measuring_form() {
    constexpr double deepest_rad_m2 = 1e9;
    const QString depth_unit = " rad m⁻²";
    auto* form = new QFormLayout;
    cleaning_ = new QCheckBox(tr("Mask outliers and check the error bars"));
    cleaning_->setToolTip(rich_text(tr("Without this, channels and error bars are taken as given, as in RM-Tools.")));
    form->addRow(cleaning_);
    weighting_ = add_setting(form, tr("Weights"), new QComboBox, tr("How channels are weighted in RM synthesis."));
    weighting_->addItems({tr("Inverse variance"), tr("Uniform")});
    phi_max_ = add_setting(form, tr("Largest depth"), new SettingBox("phi_max", 0, deepest_rad_m2, 100, depth_unit),
                           tr("The FDF runs from minus this depth to plus this depth."));
    phi_max_->setSpecialValueText(tr("The band's whole range"));
    phi_step_ = add_setting(form, tr("Depth step"), new SettingBox("phi_step", 0, deepest_rad_m2, 1, depth_unit),
                            tr("The distance between samples of the FDF."));
    phi_step_->setSpecialValueText(tr("A tenth of the RMSF"));
    clean_sigma_ = add_setting(form, tr("RM-CLEAN down to"), new SettingBox("clean_sigma", 0, 1e6, 0.5, " σ"),
                               tr("RM-CLEAN stops at this multiple of the FDF's noise."));
    instrument_ = add_setting(form, tr("Telescope"), new QComboBox,
                              tr("The errors that are allowed for. Learning them takes 200 detections in a band; with "
                                 "fewer, a typical telescope is assumed."));
    instrument_->setObjectName("instrument");
    for (const auto& [label, name] : {std::pair(tr("Learn from the survey"), "auto"),
                                      {tr("Ideal"), "ideal"},
                                      {tr("Good"), "good"},
                                      {tr("Typical"), "typical"},
                                      {tr("Poor"), "poor"}})
        instrument_->addItem(label, name);
    auto* browse = new QPushButton(tr("Instrument from a File…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, &SettingsDialog::choose_instrument_file);
    form->addRow(QString(), browse);
    leakage_ = add_setting(
        form, tr("Leakage"), new SettingBox("leakage", -0.1, 100, 0.1, tr("% of Stokes I")),
        tr("The usual leakage, if you know it. It replaces the telescope's level, unless a file gives its own."));
    leakage_->setSpecialValueText(tr("Not known"));
    exclude_ = new QCheckBox(tr("Leave depths out of the peak search"));
    form->addRow(exclude_);
    const auto add_end = [&](const QString& label, const char* name) {
        auto* box = add_setting(form, label, new SettingBox(name, -deepest_rad_m2, deepest_rad_m2, 1, depth_unit),
                                tr("Use this to pass over instrumental polarisation near depth 0."));
        box->setEnabled(false);
        connect(exclude_, &QCheckBox::toggled, box, &QWidget::setEnabled);
        return box;
    };
    excluded_low_ = add_end(tr("From"), "excluded_low");
    excluded_high_ = add_end(tr("To"), "excluded_high");
    return form;
}

void SettingsDialog::show_model(const ModelChoice& model) {
    if (!model.custom()) return model_->setCurrentIndex(model.name() == "paper" ? paper_row : evidence_row);
    custom_model_ = model;
    model_->removeItem(custom_row);
    model_->addItem(shown_name(model));
    model_->setCurrentIndex(custom_row);
}

void SettingsDialog::choose_model_file() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a Model"));
    if (path.isEmpty()) return;
    try {
        show_model(ModelChoice::named(path.toStdString()));
        model_file_ = path;
        problem_->clear();
    } catch (const formats::FormatError& error) {
        problem_->setText(error.message());
    }
}

void SettingsDialog::show_instrument(const InstrumentsPtr& instruments) {
    const QString name = QString::fromStdString(instruments_name(instruments));
    if (instrument_->findData(name) < 0) instrument_->addItem(tr("From a file"), name);
    if (name == "file") file_instruments_ = instruments;
    instrument_->setCurrentIndex(instrument_->findData(name));
}

void SettingsDialog::choose_instrument_file() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose an Instrument"));
    if (path.isEmpty()) return;
    try {
        show_instrument(instruments_named(path.toStdString()));
        problem_->clear();
    } catch (const formats::FormatError& error) {
        problem_->setText(error.message());
    }
}

void SettingsDialog::show_judging(const Judging& judging) {
    const auto& [method, thresholds] = judging;
    const faraday::Settings& settings = method.settings;
    show_model(method.model);
    classifier_->setCurrentIndex(method.classifier ? static_cast<int>(*method.classifier) + 1 : 0);
    complex_p_->setValue(thresholds.complex_p);
    simple_p_->setValue(thresholds.simple_p);
    prior_->setValue(thresholds.prior);
    detection_snr_->setValue(thresholds.detection_snr);
    reliable_snr_->setValue(thresholds.reliable_snr);
    cleaning_->setChecked(!settings.as_given);
    weighting_->setCurrentIndex(static_cast<int>(settings.weighting));
    phi_max_->setValue(settings.phi_max_rad_m2);
    phi_step_->setValue(settings.phi_step_rad_m2);
    clean_sigma_->setValue(settings.clean_sigma);
    show_instrument(settings.instruments);
    // A float has seven digits.
    leakage_->setValue(std::isnan(settings.leakage) ? leakage_->minimum()
                                                    : 100 * QString::number(settings.leakage, 'g', 7).toDouble());
    exclude_->setChecked(settings.excluded.has_value());
    const auto [low, high] = settings.excluded.value_or(faraday::DepthRange{-3, 3});
    excluded_low_->setValue(low);
    excluded_high_->setValue(high);
}

Judging SettingsDialog::entered() const {
    Method method;
    if (model_->currentIndex() == paper_row) method.model = ModelChoice::paper();
    if (model_->currentIndex() == custom_row) method.model = custom_model_;
    if (classifier_->currentIndex() > 0) method.classifier = ml::all_kinds[classifier_->currentIndex() - 1];
    method.settings = {.as_given = !cleaning_->isChecked(),
                       .weighting = static_cast<faraday::Weighting>(weighting_->currentIndex()),
                       .phi_max_rad_m2 = phi_max_->value(),
                       .phi_step_rad_m2 = phi_step_->value(),
                       .clean_sigma = clean_sigma_->value(),
                       .leakage = leakage_->value() < 0 ? undefined : static_cast<float>(leakage_->value() / 100)};
    const std::string instrument = instrument_->currentData().toString().toStdString();
    method.settings.instruments = instrument == "file" ? file_instruments_ : instruments_named(instrument);
    if (exclude_->isChecked()) method.settings.excluded = {excluded_low_->value(), excluded_high_->value()};
    return {method,
            {.complex_p = complex_p_->value(),
             .simple_p = simple_p_->value(),
             .detection_snr = detection_snr_->value(),
             .reliable_snr = reliable_snr_->value(),
             .prior = prior_->value()}};
}

bool SettingsDialog::apply() {
    const Judging judging = entered();
    try {
        check(judging.method.settings);
        check(judging.thresholds);
    } catch (const std::invalid_argument& error) {
        problem_->setText(QString::fromUtf8(error.what()));
        return false;
    }
    problem_->clear();
    const Method& now = document_.method();
    if (judging.method.model != now.model || judging.method.classifier != now.classifier ||
        judging.method.measuring_key() != now.measuring_key()) {
        document_.set_method(judging.method);
    }
    document_.set_thresholds(judging.thresholds);
    store_judging(judging, model_file_);
    return true;
}

}  // namespace verdet::gui
