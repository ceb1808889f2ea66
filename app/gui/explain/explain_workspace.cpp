#include "app/gui/explain/explain_workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>
#include <QToolButton>

#include <QTabBar>
#include <QTabWidget>
#include "app/gui/document/shell.h"
#include "core/explain/simulated_truth.h"
#include "core/table/numbers.h"
#include "widgets/explain/accounts_card.h"
#include "widgets/explain/feature_panel.h"
#include "widgets/explain/look_alikes.h"
#include "widgets/explain/opinion_card.h"
#include "widgets/explain/text_page.h"
#include "widgets/explain/verdict_line.h"
#include "widgets/explain/waterfall_plot.h"
#include "widgets/explain/what_if_panel.h"
#include "widgets/model/rule_list.h"
#include "widgets/theme/symbols.h"

namespace verdet::gui {
namespace {

/// In a box when the verdict is the opposite. None for real data.
std::optional<widgets::TextPage::Paragraph> truth_paragraph(const Table& table, std::size_t source, Verdict verdict) {
    const auto truth = simulated_truth(table, source);
    if (!truth) return {};
    const bool wrong = verdict == (truth->is_complex ? Verdict::simple : Verdict::complex);
    using Kind = widgets::TextPage::Kind;
    return {{truth->text, wrong ? Kind::box : Kind::muted, ExplainWorkspace::tr("This verdict is wrong")}};
}

}  // namespace

/// All that is computed for one source, off the GUI thread.
struct ExplainWorkspace::PageContents {
    std::shared_ptr<const Explained> source;
    std::shared_ptr<const Reference> reference;
    std::vector<Opinion> opinions;
    std::vector<float> firing;
    Neighbours neighbours;
};

Workspace* make_explain_workspace(Shell& shell) { return new ExplainWorkspace(shell); }

ExplainWorkspace::ExplainWorkspace(Shell& shell)
    : document_(shell.document()),
      contents_job_(document_.jobs()),
      reference_job_(document_.jobs()),
      stack_(new QStackedLayout(this)),
      empty_(new widgets::EmptyState("explain", {}, {})) {
    QPushButton* open = empty_->add_button(tr("Open Spectra…"));
    QPushButton* demo = empty_->add_button(tr("Try the Demo Survey"));
    empty_buttons_ = {open, demo};
    connect(open, &QPushButton::clicked, &shell, &Shell::ask_for_files);
    connect(demo, &QPushButton::clicked, &shell, &Shell::open_demo);
    stack_->addWidget(empty_);
    stack_->addWidget(build_views(shell));

    const auto step_feature = [this](int step) {
        if (!shown_) return;
        const auto count = static_cast<int>(pages().size());
        feature_->choose((static_cast<int>(feature_->feature()) + count + step) % count);
    };
    menu()->addAction(tr("&Previous Feature"), Qt::Key_Comma, this, [step_feature] { step_feature(-1); });
    menu()->addAction(tr("&Next Feature"), Qt::Key_Period, this, [step_feature] { step_feature(1); });
    menu()->addAction(widgets::icon("copy"), tr("&Copy Explanation"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this, [this] {
        if (shown_) QGuiApplication::clipboard()->setText(shown_->explanation.summary.join(' '));
    });
    menu()->addAction(widgets::icon("help"), tr("&Reading an Explanation"), &shell,
                      [&shell] { shell.show_manual("explanations.md"); });

    for (const auto changed : {&Document::thresholds_changed, &Document::blind_changed, &Document::survey_changed}) {
        connect(&document_, changed, this, &ExplainWorkspace::refresh);
    }
    connect(&document_.selection(), &Selection::examined, this, &ExplainWorkspace::refresh);
    connect(&document_.selection(), &Selection::current_changed, what_if_, &widgets::WhatIfPanel::reset);
    connect(&document_.selection(), &Selection::current_changed, this, &ExplainWorkspace::show_place);
    connect(&document_.selection(), &Selection::changed, this, &ExplainWorkspace::show_place);
    show_place();
    connect(what_if_, &widgets::WhatIfPanel::changed, this, &ExplainWorkspace::refresh);
    connect(waterfall_, &widgets::WaterfallPlot::feature_chosen, feature_, &widgets::FeaturePanel::choose);
    connect(feature_, &widgets::FeaturePanel::feature_changed, this, &ExplainWorkspace::show_waterfall);
}

QWidget* ExplainWorkspace::build_source_card(Shell& shell) {
    auto* card = new widgets::Card;
    name_ = widgets::make_label({}, widgets::Type::strong);
    name_->setIndent(widgets::space::xs);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QHBoxLayout;
    bar->setSpacing(0);
    bar->addWidget(name_, 1);
    bar->addWidget(place_ = widgets::make_label({}, widgets::Type::caption, widgets::Ink::muted));
    place_->setObjectName("place");
    place_->setToolTip(tr("Its place among the selected sources, which J and K step through."));
    for (const int step : {-1, 1}) {
        auto* action = new QAction(widgets::icon(step < 0 ? "chevron-up" : "chevron-down"),
                                   step < 0 ? tr("Previous Source (K)") : tr("Next Source (J)"), card);
        connect(action, &QAction::triggered, this, [&shell, step] { shell.step_source(step); });
        bar->addWidget(widgets::make_tool_button(action));
    }
    card->body()->setSpacing(widgets::space::xs);
    card->body()->addLayout(bar);
    card->body()->addWidget(verdict_ = new widgets::VerdictLine);
    card->body()->addWidget(summary_ = new widgets::TextPage(tr("Why this verdict")), 1);
    return card;
}

QWidget* ExplainWorkspace::build_views(Shell& shell) {
    auto* side = new QVBoxLayout;
    side->addWidget(build_source_card(shell), 1);
    side->addWidget(opinions_ = new widgets::OpinionCard);
    side->addWidget(what_if_ = new widgets::WhatIfPanel);

    auto* grid = new QGridLayout;
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setAccessibleName(tr("Other views of this source"));
    tabs->addTab(new widgets::Card({}, rules_ = new widgets::RuleList), tr("Fuzzy rules that fire"));
    tabs->addTab(look_alikes_ = new widgets::LookAlikes, tr("Look-alikes"));
    grid->addWidget(accounts_ = new widgets::AccountsCard, 0, 0, 1, 2);
    grid->addWidget(new widgets::Card({}, waterfall_ = new widgets::WaterfallPlot), 1, 0);
    grid->addWidget(tabs, 2, 0);
    grid->addWidget(feature_ = new widgets::FeaturePanel, 1, 1, 2, 1);

    for (int k = 0; k < grid->count(); ++k)
        grid->itemAt(k)->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // It has a row for each feature, and some models have more.
    waterfall_->parentWidget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    int row = 0;
    for (const int stretch : {28, 37, 35}) grid->setRowStretch(row++, stretch);

    auto* views = new QWidget;
    auto* columns = new QHBoxLayout(views);
    columns->setContentsMargins(0, 0, 0, 0);
    columns->setSpacing(widgets::space::s);
    columns->addLayout(side, 25);
    columns->addLayout(grid, 75);
    return views;
}

QStringList ExplainWorkspace::pages() const {
    QStringList names;
    for (const auto& feature : features_of(document_.method().model.features()))
        names << QString::fromUtf8(feature.name);
    return names;
}

void ExplainWorkspace::show_page(const QString& name) { feature_->choose(pages().indexOf(name)); }

void ExplainWorkspace::showEvent(QShowEvent* /*event*/) { refresh(); }

void ExplainWorkspace::resizeEvent(QResizeEvent* /*event*/) {
    const bool roomy = height() > 960;
    rules_->set_compact(!roomy);
    QFont reading = widgets::font(widgets::Type::body);
    reading.setPixelSize(reading.pixelSize() + (roomy ? 2 : 0));
    summary_->setFont(reading);
}

void ExplainWorkspace::show_empty_state() {
    contents_job_.cancel();
    shown_ = nullptr;
    const bool no_survey = document_.survey().size() == 0;
    if (no_survey) {
        empty_->set_text(tr("Nothing to explain yet"),
                         tr("Open some spectra, and this page shows why each got its verdict."));
    } else if (document_.blind()) {
        empty_->set_text(tr("Hidden in blind mode"), tr("Leave blind mode to see what the model thinks, and why."));
    } else {
        empty_->set_text(tr("No source is chosen"),
                         tr("Choose one in Vet, and this page shows why it got its verdict."));
    }
    for (QWidget* button : empty_buttons_) button->setVisible(no_survey);
    stack_->setCurrentWidget(empty_);
}

void ExplainWorkspace::refresh() {
    const auto real = document_.selection().examination();
    if (!real || document_.blind()) return show_empty_state();
    if (!isVisible()) return;

    const bool measured = std::isfinite(real->result.log_odds);
    what_if_->set_real_snr(measured ? real->result.measurement.peak.snr : undefined);
    const auto reference =
        measured && reference_ && reference_->serves(real->model, *real->spectrum.band) ? reference_ : nullptr;
    if (measured && !reference) simulate_reference(*real);

    const Method method{ModelChoice(real->model), real->kind, real->settings};
    const auto what_if = measured ? what_if_->what_if() : WhatIf();
    contents_job_.start(
        {},
        [real, reference, method, what_if, thresholds = document_.thresholds()](const JobControl&) {
            const auto source = std::make_shared<Explained>(
                what_if.changes_anything() ? examine(degraded(real->spectrum, real->inspection, what_if), method)
                                           : *real,
                thresholds);
            const Examination& examined = source->examined;
            PageContents contents{source, reference, opinions_of(examined, thresholds)};
            if (reference && std::isfinite(source->explanation.p_complex)) {
                contents.firing = rule_firing(examined);
                contents.neighbours =
                    reference->neighbours(examined.result.measurement.features(examined.model.features()));
            }
            return contents;
        },
        [this](const PageContents& contents) { show_contents(contents); });
}

void ExplainWorkspace::simulate_reference(const Examination& examination) {
    // One that is under way is likely to serve this source too. If not, its end starts another.
    if (reference_job_.running()) return;
    reference_job_.start(
        {},
        [model = examination.model, band = examination.spectrum.band](const JobControl& control) {
            return std::make_shared<const Reference>(model, band, control);
        },
        [this](std::shared_ptr<const Reference> reference) {
            reference_ = std::move(reference);
            refresh();
        });
}

void ExplainWorkspace::show_contents(const PageContents& contents) {
    shown_ = contents.source;
    stack_->setCurrentIndex(1);
    show_summary();
    opinions_->show_opinions(*shown_, contents.opinions, document_.thresholds());
    accounts_->show_source(*shown_);
    feature_->show_source(shown_, contents.reference);
    show_waterfall();
    if (contents.reference && contents.reference != rules_from_) {
        rules_from_ = contents.reference;
        rules_->set_rules(rules_from_->rules(), widgets::inputs_of(shown_->examined.model.features()),
                          tr("p(complex)"));
    }
    rules_->set_firing(contents.firing);
    look_alikes_->show_neighbours(contents.neighbours, std::isfinite(shown_->explanation.p_complex)
                                                           ? tr("Simulating…")
                                                           : tr("Only for a detected source"));
}

void ExplainWorkspace::show_waterfall() {
    if (shown_) waterfall_->show_explanation(shown_->explanation, document_.thresholds(), feature_->feature());
}

void ExplainWorkspace::show_summary() {
    using Kind = widgets::TextPage::Kind;
    const Explanation& explanation = shown_->explanation;
    const QString name = QString::fromStdString(shown_->examined.result.name);
    name_->setText(name);
    name_->setToolTip(widgets::rich_text(name));
    verdict_->show_verdict(explanation.verdict, std::isfinite(explanation.p_complex)
                                                    ? tr("p(complex) %1").arg(format_probability(explanation.p_complex))
                                                    : QString());

    std::vector<widgets::TextPage::Paragraph> paragraphs;
    const auto real = document_.selection().examination();
    if (real && what_if_->what_if().changes_anything()) {
        paragraphs.push_back({tr("As really observed, the verdict is “%1”, with p(complex) %2.")
                                  .arg(label_of(verdict_of(real->result, document_.thresholds())),
                                       format_probability(p_complex_of(real->result, document_.thresholds()))),
                              Kind::box, tr("This is a what-if")});
    }
    for (const QString& sentence : explanation.summary) {
        paragraphs.push_back({sentence, sentence == explanation.summary.front() ? Kind::lead : Kind::muted});
    }
    if (const auto truth = real && real->source != Examination::no_source
                               ? truth_paragraph(document_.table(), real->source, explanation.verdict)
                               : std::nullopt) {
        paragraphs.insert(truth->kind == Kind::box ? paragraphs.begin() : paragraphs.end(), *truth);
    }
    summary_->set_paragraphs(std::move(paragraphs));
}

void ExplainWorkspace::show_place() {
    const Sources& chosen = document_.selection().sources();
    place_->setVisible(chosen.size() > 1);
    const auto before = std::ranges::lower_bound(chosen, document_.selection().current().value_or(0)) - chosen.begin();
    place_->setText(tr("%1 of %2").arg(format_count(before + 1), format_count(chosen.size())));
}

}  // namespace verdet::gui
