#include <QtWidgets>

#include "core/analysis/kept_fits.h"
#include "core/formats/table_io.h"
#include "tests/gui/project/project_window.h"
#include "tests/gui/spectra_folder.h"
#include "widgets/vet/corner_plot.h"
#include "widgets/vet/fdf_plot.h"
#include "widgets/vet/fit_ranking.h"

namespace verdet::test {

class FitsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SpectraFolder> folder_;
    std::unique_ptr<ProjectWindow> ui_;

    faraday::QuFit chosen() const { return ui_->find<widgets::FitRanking>()->chosen().value(); }

    void choose(const std::string& name) const {
        ui_->document().selection().select({static_cast<std::uint32_t>(ui_->source(name))});
        ui_->wait();
    }

    void fit_only(const QString& formula) const {
        ui_->press(Qt::Key_F, Qt::ShiftModifier);
        ui_->click("Tick None");
        QTest::keyClicks(ui_->find<QLineEdit>("formula"), formula);
        ui_->click("Fit");
    }

private slots:
    void init() {
        folder_ = std::make_unique<SpectraFolder>();
        folder_->add_three_kinds();
        folder_->add("slab", {{0.5, -100, 1, 0, 197}}, 0.002);
        ui_ = std::make_unique<ProjectWindow>(QStringList{folder_->path()});
        choose("pair");
    }

    void cleanup() { ui_.reset(); }

    void composes_a_model_and_refuses_a_wrong_limit() {
        ui_->press(Qt::Key_F, Qt::ShiftModifier);
        ui_->click("Tick None");
        QVERIFY(!ui_->dialog()->findChild<QDialogButtonBox*>()->buttons().front()->isEnabled());
        ui_->find<QComboBox>("kind_1")->setCurrentIndex(1);
        ui_->find<QComboBox>("kind_2")->setCurrentIndex(3);
        QTableWidgetItem* depth = ui_->dialog()->findChild<QTableWidget*>()->item(5, 0);
        depth->setText("5..1");
        QVERIFY(!ui_->dialog()->findChild<QDialogButtonBox*>()->buttons().front()->isEnabled());
        depth->setText("−60");
        QCOMPARE(ui_->find<QLineEdit>("formula")->text(), "thin:RM=-60+slab");
        ui_->click("Fit");
        QCOMPARE(chosen().screens[0].depth_rad_m2, -60.0);
        QVERIFY(std::abs(chosen().screens[1].centre_rad_m2() - 90) < 2);
        QVERIFY(!ui_->find<QLabel>("fit_warning")->isVisible());
        fit_only("thin");
        QVERIFY(ui_->find<QLabel>("fit_warning")->isVisible());
    }

    void draws_a_slab_in_its_true_shape() {
        choose("slab");
        fit_only("slab");
        QCPRange bright(0, 0);
        const auto* fdf = ui_->find<widgets::FdfPlot>();
        const QCPGraph* shape = fdf->graph(fdf->graphCount() - 1);
        bool found = false;
        const double top = shape->getValueRange(found).upper;
        for (const QCPGraphData& point : *shape->data()) {
            if (point.value > top / 2) bright.expand(point.key);
        }
        QVERIFY(std::abs(bright.lower + 100) < 3 && std::abs(bright.upper - 97) < 3);
    }

    void shows_a_posterior_with_bands_and_a_corner_plot() {
        fit_only("thin+thin");
        QVERIFY(!chosen().posterior);
        ui_->press(Qt::Key_P, Qt::ShiftModifier);
        QVERIFY(chosen().posterior->converged);
        QCOMPARE(ui_->find<widgets::Plot>("polarisation")->findChildren<QCPCurve*>().size(), 2);
        const auto* corner = ui_->find<widgets::CornerPlot>();
        QCOMPARE(corner->findChildren<QCPColorMap*>().size(), 15);
        QVERIFY(corner->readout_at(corner->to_pixel({2.5, 3.5})).contains(QRegularExpression("= (89|90)")));
    }

    void keeps_a_fit_as_columns_until_the_mask_changes() {
        const std::size_t pair = ui_->source("pair");
        fit_only("thin+turbulent");
        ui_->press(Qt::Key_K, Qt::ShiftModifier);
        QCOMPARE(ui_->cell("fit_model", pair), "thin+turbulent");
        ui_->document().set_mask(pair, {1, 2});
        ui_->wait();
        QCOMPARE(ui_->cell("fit_model", pair), "");
        QVERIFY(ui_->find<QLabel>("fit_remark")->text().contains("other settings"));
        ui_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui_->cell("fit_ncomp", pair), "2");

        choose("thin");
        fit_only("m1");
        const QTemporaryDir elsewhere;
        QVERIFY(ui_->project().save_as(elsewhere.filePath("field.verdet")));
        ui_.reset();
        ui_ = std::make_unique<ProjectWindow>(QStringList{elsewhere.filePath("field.verdet")});
        choose("pair");
        ui_->press(Qt::Key_F);
        QCOMPARE(chosen().model.name, std::string("thin+turbulent"));
        QVERIFY(ui_->find<QLabel>("fit_remark")->text().contains("is kept"));
        ui_->press(Qt::Key_K, Qt::ShiftModifier);
        QVERIFY(!has_kept_fits(ui_->document().open_survey()));
    }

    void fits_a_selection_and_exports_its_components() {
        ui_->document().selection().select(
            {static_cast<std::uint32_t>(ui_->source("pair")), static_cast<std::uint32_t>(ui_->source("slab"))});
        ui_->trigger("Fit and Keep the Selection");
        QCOMPARE(ui_->cell("fit_model", ui_->source("slab")), "m5");
        ui_->trigger("Export…");
        ui_->dialog()->findChild<QCheckBox*>()->click();
        const QTemporaryDir elsewhere;
        ui_->dialog()->findChild<QLineEdit*>()->setText(elsewhere.filePath("parts.csv"));
        ui_->click("Export");
        const Table table = formats::read_table(formats::to_path(elsewhere.filePath("parts.csv"))).table;
        QCOMPARE(table.rows, 3U);
        for (std::size_t row = 0; row < table.rows; ++row) {
            const bool slab = table.find("name")->text(row) == "slab";
            QCOMPARE(table.find("Ncomp")->number(row), slab ? 1 : 2);
            QVERIFY(std::abs(table.find("rm_width")->number(row) - (slab ? 197 / std::sqrt(12.0) : 0)) < 1);
        }
    }

    void joins_bands_and_subtracts_a_foreground_in_a_project() {
        Random random(1);
        const Spectrum high = faraday::observe({{{0.1, 40, 0}}, 1, 0, 0.005}, even_band(1.3e9, 1.7e9, 50), random);
        QString rows;
        for (std::size_t c = 0; c < high.size(); ++c) {
            rows += QString("%1 1 %2 %3 0.005 0.005 0.005\n").arg(high.band->freq_hz[c]).arg(high.q[c]).arg(high.u[c]);
        }
        folder_->add_text("thin_high.dat", rows.toUtf8());
        ui_ = std::make_unique<ProjectWindow>(QStringList{folder_->path()});
        choose("pair");
        ui_->press(Qt::Key_C);
        QVERIFY(ui_->banner().contains("different bands"));
        ui_->click("Join");
        QCOMPARE(ui_->document().survey().size(), 4U);
        QCOMPARE(ui_->cell("n_bands", ui_->source("thin")), "2");
        const double before = ui_->cell("rm", ui_->source("pair")).toDouble();

        ui_->trigger("Subtract a Foreground RM…");
        ui_->dialog()->findChild<QComboBox*>()->setEditText("12.5");
        ui_->click("Subtract");
        const QTemporaryDir elsewhere;
        QVERIFY(ui_->project().save_as(elsewhere.filePath("field.verdet")));
        ui_.reset();
        ui_ = std::make_unique<ProjectWindow>(QStringList{elsewhere.filePath("field.verdet")});
        QCOMPARE(ui_->document().survey().size(), 4U);
        QVERIFY(std::abs(ui_->cell("rm", ui_->source("pair")).toDouble() - (before - 12.5)) < 0.1);
        QCOMPARE(ui_->cell("label", ui_->source("pair")), "complex");
    }

    void charts_have_error_bars() {
        ui_->trigger("Chart");
        const auto* chart = ui_->find<widgets::Plot>("chart");
        int bars = 0;
        for (const QCPErrorBars* each : chart->findChildren<QCPErrorBars*>()) bars += each->dataCount();
        QVERIFY(bars >= 3);
    }

    void masks_frequencies_in_a_whole_selection_as_one_step() {
        ui_->trigger("Select All");
        ui_->press(Qt::Key_M);
        const auto ends = ui_->dialog()->findChildren<QDoubleSpinBox*>();
        ends[0]->setValue(900);
        ends[1]->setValue(910);
        ui_->dialog()->findChild<QCheckBox*>()->click();
        ui_->click("Mask");
        const auto& masks = [this] { return ui_->document().open_survey().masks(); };
        QCOMPARE(masks().size(), 4U);
        QCOMPARE(masks().at(3).size(), 11U);
        ui_->trigger("Unmask the Selection");
        QVERIFY(masks().empty());
        ui_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(masks().size(), 4U);
    }
};

const bool fits_registered = register_test<FitsTest>(__FILE__);

}  // namespace verdet::test

#include "core/faraday/simulator.h"
#include "fits_test.moc"
