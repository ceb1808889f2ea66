#include "core/models/simulate_field.h"
#include "tests/gui/project/project_window.h"
#include "tests/gui/spectra_folder.h"
#include "widgets/map/cutout_strip.h"
#include "widgets/vet/fdf_plot.h"

namespace verdet::test {

class CubesTest : public QObject {
    Q_OBJECT

    static QStringList write_cubes(const SpectraFolder& folder) {
        const std::filesystem::path path = formats::to_path(folder.path());
        write_field(path, {.side_pixels = 128, .band = even_band(800e6, 1088e6, 32), .seed = 2, .sources = 30});
        QStringList names;
        for (const auto& cube : field_cubes(path)) names << formats::to_qstring(cube);
        return names;
    }

    static void choose(QComboBox* box, const QString& text) {
        QVERIFY(box->findText(text) >= 0);
        box->setCurrentText(text);
        emit box->activated(box->currentIndex());
    }

private slots:
    void cubes_alone_are_enough_and_the_project_remembers_positions_given_later() {
        const SpectraFolder folder;
        const QString project = folder.path() + "/field.verdet";
        {
            const ProjectWindow ui(write_cubes(folder));
            QCOMPARE(ui.dialog(), nullptr);
            QCOMPARE(ui.banner(), "");
            QVERIFY(ui.document().survey().size() >= 15);
            ui.trigger("Open Cubes…");
            ui.type(folder.add_text("positions.csv", "name,ra,dec\nmiddle,150,-30\nbeside,150,-30.01\n"));
            ui.click("Open");
            QCOMPARE(ui.document().survey().size(), 2U);
            QVERIFY(ui.project().save_as(project));
        }
        const ProjectWindow ui({project});
        QCOMPARE(ui.document().survey().name(1), "beside");
    }

    void a_cutout_follows_the_pointer_and_leads_to_a_neighbour() {
        const SpectraFolder folder;
        const ProjectWindow ui(write_cubes(folder));
        auto* strip = ui.find<widgets::CutoutStrip>();
        auto* view = ui.find<widgets::Plot>("cutout_i");
        QVERIFY(strip->isVisible());
        const auto is_in_view = [&](const SourceMark& mark) {
            return view->axisRect()->rect().contains(view->to_pixel({mark.at.x, mark.at.y}).toPoint());
        };
        for (int steps = 0; steps < 30 && std::ranges::none_of(strip->cutout()->others, is_in_view); ++steps)
            ui.press(Qt::Key_Down);

        auto* fdf = ui.find<widgets::FdfPlot>();
        const auto slice_values = [&] {
            return qobject_cast<QCPColorMap*>(ui.find<widgets::Plot>("cutout_slice")->plottable(0))
                ->data()
                ->data(strip->cutout()->centre.x, strip->cutout()->centre.y);
        };
        const double at_peak = slice_values();
        QTest::mouseMove(fdf, fdf->axisRect()->topLeft() + QPoint(3, 20));
        ui.wait();
        QVERIFY(slice_values() < at_peak / 2);

        const auto others = strip->cutout()->others;
        const auto neighbour = std::ranges::find_if(others, is_in_view);
        QVERIFY(neighbour != others.end());
        click(*view, {neighbour->at.x, neighbour->at.y});
        ui.wait();
        QCOMPARE(ui.document().selection().current(), neighbour->source);
    }

    void a_pixel_of_the_map_is_examined_and_explained_but_not_labelled() {
        const SpectraFolder folder;
        const ProjectWindow ui(write_cubes(folder));
        ui.trigger("Map");
        auto* map = ui.find<widgets::Plot>("map");
        auto* layers = ui.find<QComboBox>("map_layer");
        map->set_series_visible("Magnetic field", true);
        for (int k = 0; k < layers->count(); ++k) {
            choose(layers, layers->itemText(k));
            ui.wait();
            QVERIFY(map->plottableCount() > 2);
        }
        gui::Selection& selection = ui.document().selection();
        const image::Point at = selection.examination()->field.spectra->point(*selection.current());
        const double depth_rad_m2 = selection.examination()->result.measurement.peak.depth_rad_m2;
        map->set_series_visible("Sources", false);
        click(*map, {std::round(at.x), std::round(at.y)});
        ui.wait();
        QVERIFY(!selection.current());
        QCOMPARE(selection.examination()->source, Examination::no_source);
        QCOMPARE(selection.examination()->result.measurement.peak.depth_rad_m2, depth_rad_m2);
        for (const Qt::Key key : {Qt::Key_C, Qt::Key_M, Qt::Key_F}) ui.press(key);
        QVERIFY(ui.document().ledger().own.records.rows().empty());
        for (const char* workspace : {"explain", "model", "vet"}) {
            ui.window().show_workspace(workspace);
            ui.wait();
        }
        ui.press(Qt::Key_Down);
        QVERIFY(selection.current());

        ui.document().set_blind(true);
        QCOMPARE(layers->findText("p(complex)"), -1);
        QCOMPARE(layers->findText("Kind"), -1);
    }

    void the_sky_takes_its_colours_from_any_column() {
        const ProjectWindow ui;
        QVERIFY(!find_action(ui.window(), "Map")->isVisible());
        ui.trigger("Sky");
        auto* sky = ui.find<widgets::Plot>("sky");
        choose(ui.find<QComboBox>("colouring"), "rm");
        ui.wait();
        const auto* bar = qobject_cast<QCPColorScale*>(sky->plotLayout()->element(1, 1));
        QVERIFY(bar && bar->dataRange().upper > 10);
        QCOMPARE(bar->dataRange().lower, -bar->dataRange().upper);
        choose(ui.find<QComboBox>("colouring"), "flags");
        ui.wait();
        QCOMPARE(sky->plotLayout()->columnCount(), 1);
    }

    void the_demo_field_opens_from_the_welcome_page() {
        const ProjectWindow ui(open_window());
        QTest::mouseClick(ui.find<QAbstractButton>("map"), Qt::LeftButton);
        ui.wait();
        QVERIFY(ui.document().survey().size() > 50);
        // Its cubes lie in the cache, where nothing that a user saves may go.
        QCOMPARE(ui.document().project().offered_stem(), QDir::current().filePath("demo"));
    }
};

const bool cubes_registered = register_test<CubesTest>(__FILE__);

}  // namespace verdet::test

#include "cubes_test.moc"
