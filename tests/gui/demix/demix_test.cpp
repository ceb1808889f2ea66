#include "app/gui/demix/demix_workspace.h"
#include "core/formats/error.h"
#include "core/formats/output_file.h"
#include "tests/gui/harness.h"
#include "tests/support/paths.h"
#include "widgets/demix/local_sky_plot.h"
#include "widgets/demix/outlier_table.h"
#include "widgets/demix/pipeline_card.h"
#include "widgets/demix/plan_bar.h"
#include "widgets/demix/regret_plots.h"
#include "widgets/demix/timeline_plot.h"
#include "widgets/model/rule_list.h"

namespace verdet::test {

class DemixTest : public QObject {
    Q_OBJECT

    static constexpr int taua = 2;

    template <class Widget>
    Widget* part() const {
        return workspace_->findChild<Widget*>();
    }

    QString cell(int row, widgets::OutlierTable::Field field) const {
        return part<widgets::OutlierTable>()->item(row, field)->text();
    }

    void type_into(const QString& name, const QString& text) const {
        for (QAbstractSpinBox* box : workspace_->findChildren<QAbstractSpinBox*>()) {
            if (box->accessibleName() != name) continue;
            box->selectAll();
            QTest::keyClicks(box, text);
            QTest::keyClick(box, Qt::Key_Return);
        }
    }

    QString labels() const {
        QStringList texts;
        for (const QLabel* label : workspace_->findChildren<QLabel*>())
            if (label->isVisible()) texts << label->text();
        return texts.join('\n');
    }

    std::unique_ptr<gui::MainWindow> window_;
    gui::DemixWorkspace* workspace_ = nullptr;

private slots:
    void init() {
        window_ = open_window();
        workspace_ = qobject_cast<gui::DemixWorkspace*>(window_->show_workspace("demix"));
        QVERIFY(settle(*window_));
    }

    void cleanup() { window_.reset(); }

    void dragging_the_target_changes_the_advice_and_the_fired_rule() {
        workspace_->show_page("rules");
        auto* table = part<widgets::OutlierTable>();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualItemRect(table->item(taua, 0)).center());
        QVERIFY(labels().contains("Rules for TauA"));
        auto* rules = workspace_->findChild<QWidget*>("rules")->findChild<widgets::RuleList*>();
        const demix::Geometry geometry = geometry_of(part<widgets::PlanBar>()->plan().snapshot());
        const QPointF casa_place = widgets::LocalSkyPlot::project(geometry.bearings[0].local) + QPointF(2, 0);
        const QPointF taua_place = widgets::LocalSkyPlot::project(geometry.bearings[taua].local) + QPointF(2, 0);

        click(*part<widgets::LocalSkyPlot>(), casa_place);
        QCOMPARE(cell(taua, widgets::OutlierTable::verdict), "leave");
        const auto rule_for_faint = rules->strongest();
        QVERIFY(rule_for_faint);

        drag(*part<widgets::LocalSkyPlot>(), casa_place, taua_place);
        QCOMPARE(cell(taua, widgets::OutlierTable::verdict), "demix");
        QVERIFY(labels().contains("TauA is too near to leave in"));
        QVERIFY(rules->strongest() != rule_for_faint);
        QVERIFY(std::abs(part<widgets::PlanBar>()->plan().target.dec_deg - 22) < 3);
        find_action(*window_, "Copy Pipeline Lines")->trigger();
        QVERIFY(QApplication::clipboard()->text().contains("demix.subtractsources=[TauA]\n"));
    }

    void the_time_follows_the_plots_and_the_keys() {
        constexpr int vira = 3;
        QCOMPARE(cell(vira, widgets::OutlierTable::verdict), "not up");
        click(*part<widgets::TimelinePlot>(), {6, 0.5});
        QVERIFY(cell(vira, widgets::OutlierTable::verdict) != "not up");
        QTest::keyClick(part<QSlider>(), Qt::Key_End);
        QCOMPARE(part<widgets::TimelinePlot>()->marker_position("04:00 UTC"), 8.0);
    }

    void an_impossible_plan_says_why_and_offers_no_lines() {
        type_into("Band from", "100");
        QVERIFY(labels().contains("outside LOFAR's bands"));
        QVERIFY(!find_action(*window_, "Copy Pipeline Lines")->isEnabled());
        QCOMPARE(part<widgets::TimelinePlot>()->plottableCount(), 0);
        type_into("Band from", "50");
        type_into("Declination", "-60");
        QVERIFY(labels().contains("never rises"));
        type_into("Declination", "60");
        QVERIFY(part<widgets::PipelineCard>()->lines().contains("CasA"));
    }

    void the_ends_of_the_band_keep_to_one_receiver() {
        const auto band_mhz = [this] {
            const ObservingPlan& plan = part<widgets::PlanBar>()->plan();
            return std::pair(plan.lowest_hz / 1e6, plan.highest_hz / 1e6);
        };
        type_into("Band to", "180");
        QCOMPARE(band_mhz(), std::pair(120.0, 180.0));
        type_into("Band from", "30");
        QCOMPARE(band_mhz(), std::pair(30.0, 30.0));
        type_into("Band to", "70");
        QCOMPARE(band_mhz(), std::pair(30.0, 70.0));
        type_into("Band to", "20");
        QCOMPARE(band_mhz(), std::pair(20.0, 20.0));
    }

    void the_target_is_never_subtracted() {
        type_into("Right ascension", "350.85");
        type_into("Declination", "58.815");
        QCOMPARE(cell(0, widgets::OutlierTable::verdict), "target");
        QVERIFY(labels().contains("CasA itself"));
        QVERIFY(part<widgets::PipelineCard>()->lines().contains("subtractsources=[]"));
    }

    void the_subsets_are_searched_when_shown() {
        const auto bars = [this] {
            int count = 0;
            auto* plot = part<widgets::SubsetPlot>();
            for (int i = 0; i < plot->plottableCount(); ++i) count += plot->plottable(i)->interface1D()->dataCount();
            return count;
        };
        QCOMPARE(bars(), 0);
        workspace_->show_page("subsets");
        QVERIFY(settle(*window_));
        QCOMPARE(bars(), 32);
    }

    void a_sky_model_renames_the_patches() {
        const QTemporaryDir folder;
        const std::filesystem::path path = formats::to_path(folder.filePath("a.skymodel"));
        formats::write_file(path, "format = Name, Ra, Dec\nCasA_4_patch, 23:23:24, 58.48.54\n");
        workspace_->open_sky_model(path);
        QVERIFY(settle(*window_));
        QVERIFY(part<widgets::PipelineCard>()->lines().contains("=[CasA_4_patch]"));
        QVERIFY(find_action(*window_, "Copy Pipeline Lines")->isEnabled());

        const std::filesystem::path rejected = formats::to_path(folder.filePath("b.skymodel"));
        formats::write_file(rejected, "format = Name, Ra, Dec\nCasA, 23:23:24, 58:48:54\n");
        workspace_->open_sky_model(rejected);
        QVERIFY(settle(*window_));
        QVERIFY(labels().contains("DP3 would reject"));
        QVERIFY(!find_action(*window_, "Copy Pipeline Lines")->isEnabled());

        workspace_->open_advisers(path);
        QVERIFY(settle(*window_));
        QVERIFY(window_->findChild<widgets::Banner*>()->notice().text.contains("not a model"));
    }

    void opening_a_measurement_set_shows_its_advice() {
        const std::filesystem::path archive = sample_path("lofar/tDemix.MS.tgz");
        if (!exists(archive)) QSKIP("no sample data");
        const QTemporaryDir folder;
        QCOMPARE(QProcess::execute("tar", {"xzf", formats::to_qstring(archive), "-C", folder.path()}), 0);
        window_->show_workspace("vet");
        window_->open({folder.filePath("tDemix.MS")});
        QVERIFY(settle(*window_));
        QCOMPARE(window_->current_workspace(), workspace_);
        QCOMPARE(cell(0, widgets::OutlierTable::separation), "8.1°");
        QVERIFY(part<widgets::PipelineCard>()->lines().contains("CasA"));
    }
};

const bool demix_registered = register_test<DemixTest>(__FILE__);

}  // namespace verdet::test

#include "demix_test.moc"
