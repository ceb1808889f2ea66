#include <QClipboard>

#include "app/gui/explain/explain_workspace.h"
#include "core/explain/sandbox.h"
#include "tests/gui/harness.h"
#include "widgets/explain/bar_list.h"
#include "widgets/explain/feature_panel.h"
#include "widgets/explain/feature_picture.h"
#include "widgets/explain/text_page.h"
#include "widgets/explain/waterfall_plot.h"
#include "widgets/model/rule_list.h"
#include "widgets/theme/value_slider.h"

namespace verdet::test {

class ExplainTest : public QObject {
    Q_OBJECT

    std::unique_ptr<gui::MainWindow> window_;
    gui::ExplainWorkspace* explain_ = nullptr;

    template <class Widget>
    Widget& part() const {
        return *explain_->findChild<Widget*>();
    }
    const faraday::Measurement& measured() const { return explain_->shown()->examined.result.measurement; }

private slots:
    void initTestCase() {
        window_ = open_demo_window();
        explain_ = qobject_cast<gui::ExplainWorkspace*>(window_->show_workspace("explain"));
    }
    void init() {
        window_->document().selection().set_current(window_->document().rows().sources().front());
        QVERIFY(settle(*window_));
    }
    void cleanupTestCase() { window_.reset(); }

    void it_explains_the_probability_in_the_table() {
        QTest::keyClick(explain_, Qt::Key_J);
        QVERIFY(settle(*window_));
        gui::Document& document = window_->document();
        const Result& result = document.results()[document.rows().sources()[1]];
        QCOMPARE(explain_->shown()->examined.result.name, result.name);
        QCOMPARE(explain_->shown()->explanation.log_odds, log_odds_of(result));
        QVERIFY(part<widgets::TextPage>().toPlainText().contains("The main peak is at"));
        QCOMPARE(part<widgets::BarList>().rows().size(), 6);
        QVERIFY(part<widgets::RuleList>().strongest().has_value());
        find_action(*window_, "Copy Explanation")->trigger();
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(explain_->shown()->explanation.summary.front()));
    }

    void it_steps_through_the_wrong_verdicts_and_says_that_they_are() {
        gui::Document& document = window_->document();
        QVERIFY(part<widgets::TextPage>().toPlainText().contains("It was simulated as complex."));
        QVERIFY(!part<widgets::TextPage>().toPlainText().contains("wrong"));
        Sources missed;
        std::ranges::copy_if(document.rows().sources(), std::back_inserter(missed), [&](std::uint32_t source) {
            return document.table().find("is_complex")->number(source) == 1 &&
                   verdict_of(document.results()[source]) == Verdict::simple;
        });
        QVERIFY(missed.size() > 1);
        document.selection().select(missed);
        std::set<std::size_t> visited;
        for (std::size_t step = 0; step < missed.size(); ++step) {
            QTest::keyClick(explain_, Qt::Key_J);
            QVERIFY(settle(*window_));
            QVERIFY(part<widgets::TextPage>().toPlainText().contains("This verdict is wrong"));
            visited.insert(*document.selection().current());
        }
        QCOMPARE(visited.size(), missed.size());
    }

    void clicking_a_bar_draws_its_feature() {
        auto& waterfall = part<widgets::WaterfallPlot>();
        const auto peak = static_cast<std::size_t>(faraday::Clue::second_peak);
        click(waterfall, {0, waterfall.row_of(peak)});
        QCOMPARE(part<widgets::FeaturePanel>().feature(), peak);
        QCOMPARE(part<widgets::FeaturePicture>().marker_position("Best 2nd peak"),
                 measured().clues.second_depth_rad_m2);
        QTest::keyClick(explain_, Qt::Key_Period);
        QCOMPARE(part<widgets::FeaturePanel>().feature(), peak + 1);
    }

    void the_rival_accounts_are_ranked() {
        const auto& rows = explain_->findChild<widgets::BarList*>("accounts")->rows();
        QCOMPARE(rows.size(), 4U);
        QVERIFY(std::ranges::is_sorted(rows, std::greater(), &widgets::BarList::Row::to));
        QCOMPARE(rows.front().name, explain_->shown()->explanation.accounts.front().label);
    }

    void what_if_degrades_the_view_and_leaves_the_results() {
        const faraday::Measurement real = measured();
        const auto sliders = explain_->findChildren<widgets::ValueSlider*>();
        QTest::keyClick(sliders[0], Qt::Key_Home);
        QTest::keyClick(sliders[1], Qt::Key_PageUp);
        QVERIFY(settle(*window_));
        QVERIFY(measured().peak.snr < 8);
        QVERIFY(measured().channels_used < real.channels_used);
        QVERIFY(part<widgets::TextPage>().toPlainText().contains("This is a what-if"));
        QCOMPARE(window_->document().results()[*window_->document().selection().current()].measurement.peak.snr,
                 real.peak.snr);

        find_action(*window_, "Back to the Real Observation")->trigger();
        QVERIFY(settle(*window_));
        QCOMPARE(measured().peak.snr, real.peak.snr);
    }

    void every_feature_can_be_drawn_for_sources_of_every_verdict() {
        gui::Document& document = window_->document();
        std::set<Verdict> seen;
        for (const std::uint32_t source : Sources(document.rows().sources())) {
            if (!seen.insert(verdict_of(document.results()[source])).second) continue;
            document.selection().set_current(source);
            for (const QString& page : explain_->pages()) {
                explain_->show_page(page);
                QVERIFY(settle(*window_));
                QCOMPARE(part<widgets::FeaturePicture>().plottableCount() > 0,
                         measured().problem == faraday::Problem::none);
            }
        }
        QVERIFY(seen.size() >= 4);
    }

    void the_papers_features_are_drawn_with_their_markers() {
        gui::Document& document = window_->document();
        document.set_method({ModelChoice(quick_paper_model(document.selection().examination()->spectrum.band))});
        QVERIFY(settle(*window_));
        QCOMPARE(explain_->shown()->explanation.contributions.size(), faraday::paper_feature_count);
        for (const QString& page : explain_->pages()) {
            explain_->show_page(page);
            const bool euclidean = page == "euclidean_distance";
            QCOMPARE(part<widgets::FeaturePicture>().marker_position(euclidean ? "φ_e" : "φ_w"),
                     euclidean ? measured().phi_e_rad_m2 : measured().phi_w_rad_m2);
        }
    }

    void blind_mode_hides_everything() {
        window_->document().set_blind(true);
        QVERIFY(!part<widgets::WaterfallPlot>().isVisible());
        window_->document().set_blind(false);
        QVERIFY(settle(*window_));
        QVERIFY(part<widgets::WaterfallPlot>().isVisible());
    }
};

const bool explain_registered = register_test<ExplainTest>(__FILE__);

}  // namespace verdet::test

#include "explain_test.moc"
