#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include "app/gui/model/model_state.h"
#include "tests/gui/harness.h"
#include "widgets/explain/bar_list.h"
#include "widgets/model/loss_plot.h"
#include "widgets/model/membership_plot.h"
#include "widgets/model/pca_plot.h"
#include "widgets/model/rule_list.h"
#include "widgets/model/rule_text.h"
#include "widgets/model/text_table.h"
#include "widgets/plot/confusion_plot.h"

namespace verdet::test {

/// One window serves every test, since trying a model takes a second or two.
class ModelTest : public QObject {
    Q_OBJECT

    gui::Document& document() { return window_->document(); }
    gui::ModelState& state() { return *workspace_->findChild<gui::ModelState*>(); }
    Verdict verdict(std::size_t source) { return verdict_of(document().results()[source], document().thresholds()); }

    void show(const QString& page) {
        workspace_->show_page(page);
        QVERIFY(settle(*window_));
    }

    /// The widget on view with this object name, accessible name or text.
    template <class Widget>
    Widget& shown(const QString& name) {
        for (Widget* widget : window_->findChildren<Widget*>()) {
            const QStringList names{widget->objectName(), widget->accessibleName(),
                                    widget->property("text").toString()};
            if (widget->isVisible() && names.contains(name)) return *widget;
        }
        qFatal("Nothing on view is called %s", qPrintable(name));
    }

    void press(const QString& text) { QTest::mouseClick(&shown<QAbstractButton>(text), Qt::LeftButton); }

    static void click_row(widgets::TextTable& table, int row) {
        table.scrollToItem(table.topLevelItem(row));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.topLevelItem(row)).center());
    }

    std::unique_ptr<gui::MainWindow> window_;
    gui::Workspace* workspace_ = nullptr;

private slots:
    void initTestCase() {
        window_ = open_demo_window();
        workspace_ = window_->show_workspace("model");
    }

    void init() {
        window_->show_workspace("model");
        document().set_method({});
        document().set_thresholds({});
        document().set_blind(false);
        show("sources");
    }

    void cleanupTestCase() { window_.reset(); }

    void a_pca_point_selects_its_source_everywhere() {
        const SourcePoints points = state().sources()->points;
        const auto leftmost = std::ranges::min_element(points.x) - points.x.begin();
        auto& pca = shown<widgets::PcaPlot>("pca");
        click(pca, {points.x[leftmost], points.y[leftmost]});
        QCOMPARE(document().selection().sources(), Sources{points.sources[leftmost]});
        QVERIFY(settle(*window_));
        QCOMPARE(document().selection().examination()->source, points.sources[leftmost]);

        drag(pca, {1, pca.yAxis->range().lower + 0.05},
             {pca.xAxis->range().upper - 0.05, pca.yAxis->range().upper - 0.05});
        QVERIFY(document().selection().sources().size() > 20);
        for (const auto source : document().selection().sources()) QVERIFY(points.x[*points.point_of(source)] > 0.95);
    }

    void a_confusion_cell_selects_its_sources() {
        auto& matrix = shown<widgets::ConfusionPlot>("agreement");
        click(matrix, matrix.centre_of(1, 1));
        QCOMPARE(document().selection().sources().size(), matrix.count(1, 1));
        QVERIFY(matrix.count(1, 1) > 1);
        for (const auto source : document().selection().sources()) {
            QCOMPARE(verdict(source), Verdict::uncertain);
            QCOMPARE(document().table().find("is_complex")->number(source), 1);
        }
        click(matrix, matrix.centre_of(0, 0), Qt::ControlModifier);
        QCOMPARE(document().selection().sources().size(), matrix.count(1, 1) + matrix.count(0, 0));
    }

    void the_threshold_slider_moves_verdicts_and_the_matrix() {
        show("performance");
        auto& matrix = shown<widgets::ConfusionPlot>("confusion");
        const std::size_t found = matrix.count(1, 1);
        QTest::keyClick(&shown<QSlider>("Threshold"), Qt::Key_Home);
        QVERIFY(settle(*window_));
        QCOMPARE(document().thresholds().complex_p, gui::ModelState::least_threshold);
        QVERIFY(matrix.count(1, 1) > found);
    }

    void a_row_of_scores_chooses_the_classifier() {
        show("performance");
        click_row(shown<widgets::TextTable>("Held-out scores"), 2);
        QVERIFY(settle(*window_));
        QCOMPARE(document().selection().examination()->kind, ml::Kind::tsk);
        QCOMPARE(shown<QComboBox>("The classifier in use").currentIndex(), 2);
    }

    void rules_fire_for_the_current_source_and_select_their_own() {
        show("rules");
        press("Rule 3");
        QVERIFY(!document().selection().sources().empty());
        QCOMPARE(shown<widgets::RuleList>("Fuzzy rules").strongest(), 2U);

        auto& plot = shown<widgets::MembershipPlot>("Room to hide");
        drag(plot, {0.4, 0.5}, {0.8, 0.5});
        QVERIFY(document().selection().sources().size() > 1);
        for (const auto source : document().selection().sources()) {
            const float hidden = document().results()[source].measurement.features(faraday::FeatureSet::clues).back();
            QVERIFY(hidden > 0.38 && hidden < 0.82);
        }
    }

    void the_telescope_page_shows_what_was_learnt() {
        show("telescope");
        const QWidget* page = shown<QLabel>("instrument_origin").window();
        QVERIFY(page->findChild<QLabel*>("instrument_origin")->text().startsWith("Learnt from"));
        QVERIFY(page->findChild<QLabel*>("complex_share")->text().contains("are complex"));
        const QString leakage = page->findChild<QTreeWidget*>("instrument_levels")->topLevelItem(0)->text(1);
        QVERIFY2(std::abs(leakage.simplified().section(' ', 0, 0).toDouble() - 0.15) < 0.04, qPrintable(leakage));
    }

    void a_rule_reads_in_physical_units() {
        const auto inputs = widgets::inputs_of(faraday::FeatureSet::evidence);
        ml::Rule rule{std::vector<ml::Term>(inputs.size()), {{0, {}, {0, 0, 2, 0, -1, 0.1}, 0.3}}};
        rule.terms[3] = {std::log(2), std::log(2), ml::Level::high, 0.5};
        const widgets::RuleWords words = widgets::rule_words(rule, inputs, "p");
        QCOMPARE(words.conditions, QStringList{u"Separation is high (1.0 to 4.0\u00a0FWHM)"_qs});
        QCOMPARE(words.conclusion, "p averages 0.30; it rises with Fading, and falls with Relative strength");
    }

    void a_rule_of_clues_reads_as_physics() {
        const auto inputs = widgets::inputs_of(faraday::FeatureSet::clues);
        ml::Rule rule{std::vector<ml::Term>(inputs.size()), {{0, {}, std::vector<double>(inputs.size()), 0.9}}};
        rule.terms[0] = {2, 0.5, ml::Level::high, 0.5};
        rule.terms[3] = {0.02, 0.02, ml::Level::high, 0.4};
        const QStringList conditions = widgets::rule_words(rule, inputs, "p").conditions;
        QVERIFY(conditions.at(0).startsWith("it fades ("));
        QVERIFY(conditions.at(1).startsWith("its angle is straight ("));
    }

    void a_small_size_reads_as_small_whatever_its_rank() {
        const auto inputs = widgets::inputs_of(faraday::FeatureSet::vetting);
        ml::Rule rule{std::vector<ml::Term>(inputs.size()), {{0, {}, std::vector<double>(inputs.size()), 0.9}}};
        const std::size_t departure = faraday::clue_count, strength = departure + 1;
        rule.terms[departure] = {inputs[departure].from_physical(1.5), 0.1, ml::Level::high, 0.5};
        rule.terms[strength] = {inputs[strength].from_physical(40), 0.1, ml::Level::low, 0.4};
        const QStringList conditions = widgets::rule_words(rule, inputs, "p").conditions;
        QVERIFY(conditions.at(0).startsWith("it stays close to a thin screen ("));
        QVERIFY(conditions.at(1).startsWith("its second screen is strong ("));
    }

    void the_comparison_lists_and_selects_disagreements() {
        show("compare");
        auto& list = shown<widgets::TextTable>("Disagreements");
        QVERIFY(list.topLevelItemCount() > 1);
        click_row(list, 1);
        QCOMPARE(QString::fromStdString(document().survey().name(*document().selection().current())),
                 list.topLevelItem(1)->text(0));
        press("Select All");
        QCOMPARE(std::ssize(document().selection().sources()), list.topLevelItemCount());
    }

    void blind_vetting_hides_the_open_sources() {
        document().set_blind(true);
        QVERIFY(settle(*window_));
        QVERIFY(state().sources()->points.sources.empty());
        show("rules");
        QVERIFY(!shown<widgets::RuleList>("Fuzzy rules").strongest());
        show("compare");
        QVERIFY(shown<QLabel>("Nothing to compare").isVisible());
    }

    void training_can_be_cancelled() {
        show("train");
        const std::size_t models = state().models().size();
        press("Train");
        press("Cancel");
        QVERIFY(settle(*window_));
        QCOMPARE(state().models().size(), models);
        QVERIFY(shown<QPushButton>("Train").isEnabled());
    }

    void a_trained_model_is_used_and_then_filled_in() {
        show("train");
        shown<QSpinBox>("Sources").setValue(2000);
        shown<QSpinBox>("Fuzzy rules").setValue(3);
        press("Train");
        QVERIFY(settle(*window_));
        QTRY_COMPARE_WITH_TIMEOUT(shown<widgets::LossPlot>("Loss while training").graphCount(), 5, patience_ms);
        QVERIFY(!document().method().model.custom());
        press("Use This Model");
        show("features");
        QCOMPARE(document().selection().examination()->model.recipe().examples, 2000U);
        QCOMPARE(state().report()->rules.size(), 3U);

        // It would draw 100,000 sources, so only its start is checked here.
        press("Simulate More There");
        QCOMPARE(document().jobs().status()->title, "Training");
        press("Cancel");
    }

    void a_cell_of_simulated_sources_can_be_opened() {
        show("performance");
        auto& matrix = shown<widgets::ConfusionPlot>("confusion");
        const std::size_t false_alarms = matrix.count(0, 1);
        click(matrix, matrix.centre_of(0, 1));
        QVERIFY(settle(*window_));
        press("Open Them");
        QVERIFY(settle(*window_));
        QCOMPARE(document().survey().size(), false_alarms);
        for (std::size_t source = 0; source < false_alarms; ++source) QCOMPARE(verdict(source), Verdict::complex);
    }

    // Last, since it leaves labels behind.
    void labels_teach_a_model_that_waits_to_be_adopted() {
        document().open_demo();
        QVERIFY(settle(*window_));
        Sources strong, weak;
        for (std::uint32_t source = 0; source < 250; ++source) {
            const bool is_strong =
                verdict(source) == Verdict::complex && document().results()[source].measurement.departure > 0.5;
            (is_strong ? strong : weak).push_back(source);
        }
        for (const auto& [sources, title] : {std::pair(strong, "Complex"), {weak, "Simple"}}) {
            document().selection().select(sources);
            find_action(*window_, title)->trigger();
            QVERIFY(settle(*window_));
        }
        const auto overruled = [&] {
            return std::ranges::count(weak, Verdict::complex, [&](auto source) { return verdict(source); });
        };
        const auto before = overruled();
        QVERIFY(before > 20);

        find_action(*window_, "Learn from My Labels")->trigger();
        QVERIFY(settle(*window_));
        const auto& bars = shown<widgets::BarList>("Agreement with your labels").rows();
        QVERIFY(bars.at(1).to > bars.at(0).to + 0.05);
        QCOMPARE(overruled(), before);
        press("Use This Model");
        QVERIFY(settle(*window_));
        QVERIFY(overruled() < before / 4);
        for (const QString& page : workspace_->pages()) show(page);

        show("rules");
        QRegion covered;
        for (const auto* plot : workspace_->findChildren<widgets::MembershipPlot*>("membership")) {
            QVERIFY(plot->isVisible() && plot->axisRect()->height() > 50);
            QVERIFY(!covered.intersects(plot->parentWidget()->geometry()));
            covered += plot->parentWidget()->geometry();
        }
        QVERIFY(!covered.isEmpty());

        show("labels");
        press("Vet These");
        QVERIFY(settle(*window_));
        QCOMPARE(document().rows().sources().size(), 20);
        QVERIFY(std::ranges::min(document().rows().sources()) >= 250);

        const std::size_t source = *document().selection().current();
        find_action(*window_, "Complex: Thick")->trigger();
        QCOMPARE(document().table().find("label")->text(source), "complex");
        QCOMPARE(document().table().find("label_kind")->text(source), "thick");
        document().selection().set_current(source);
        QVERIFY(settle(*window_));
        find_action(*window_, "Label Simple")->trigger();
        QCOMPARE(document().table().find("label_kind")->text(source), "");
    }
};

const bool model_registered = register_test<ModelTest>(__FILE__);

}  // namespace verdet::test

#include <QTreeWidget>
#include "model_test.moc"
