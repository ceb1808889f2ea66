#include <QProcess>

#include "tests/gui/project/project_window.h"
#include "tests/gui/spectra_folder.h"
#include "tests/support/paths.h"
#include "widgets/figure/paper_axes.h"
#include "widgets/vet/fdf_plot.h"

namespace verdet::test {
namespace {

QString poppler_says(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput()).simplified();
}

QString text_layer_of(const QString& pdf) { return poppler_says("pdftotext", {"-raw", pdf, "-"}); }

/// With no display, and no word on which platform to use.
int draw_figures(const QStringList& arguments) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    process.setProcessEnvironment(environment);
    process.start(formats::to_qstring(program_path("verdet")),
                  QStringList{"--language", "en", "--figures"} + arguments);
    return process.waitForFinished(patience_ms) && process.exitStatus() == QProcess::NormalExit ? process.exitCode()
                                                                                                : -1;
}

}  // namespace

class FigureTest : public QObject {
    Q_OBJECT
private slots:
    void the_window_saves_a_figure_whose_text_can_be_searched() {
        SpectraFolder spectra;
        const ProjectWindow ui({spectra.add("α_Cen-1", {{0.1, -60}, {0.07, 90}})});
        const QTemporaryDir folder;
        const auto save = [&](const QString& name, int width) {
            ui.press(Qt::Key_G, Qt::ControlModifier);
            ui.dialog()->findChild<QLineEdit*>()->setText(folder.filePath(name));
            ui.dialog()->findChild<QComboBox*>()->setCurrentIndex(width);
            ui.click("Save");
            return folder.filePath(name);
        };
        const QString pdf = save("wide.pdf", 1);
        const QString text = text_layer_of(pdf);
        for (const char* wanted :
             {"α_Cen-1", "Two thin screens", "RM₁ = (89.|90.)[0-9]* ± ", "RM₂ = −(59|60).[0-9]* ± ", "Resid"})
            QVERIFY2(text.contains(QRegularExpression(wanted)), qPrintable(wanted + (" in " + text)));
        QVERIFY(poppler_says("pdfinfo", {pdf}).contains("Page size: 510 x"));
        QVERIFY(!poppler_says("pdfimages", {"-list", pdf}).contains("image"));

        // It is on white paper, whatever the window's theme.
        widgets::apply_theme(widgets::ThemeMode::dark);
        const QImage png(save("narrow.png", 0));
        widgets::apply_theme(widgets::ThemeMode::light);
        QCOMPARE(qRound(1000.0 * png.width() / png.dotsPerMeterX()), 88);
        const std::span pixels(reinterpret_cast<const QRgb*>(png.constBits()), png.width() * png.height());
        for (const auto ink : {widgets::Ink::text, widgets::Ink::q, widgets::Ink::u})
            QVERIFY(std::ranges::count(pixels, widgets::color(ink).rgb()) > 500);

        ui.document().set_blind(true);
        ui.wait();
        QVERIFY(text.contains("Complex"));
        QVERIFY(!text_layer_of(save("blind.pdf", 1)).contains(QRegularExpression("omplex|screens")));
    }

    void sheets_and_saved_plots_keep_their_signs() {
        SpectraFolder spectra;
        const ProjectWindow ui({spectra.add("pair", {{0.1, -60}, {0.07, 90}})});
        const QTemporaryDir folder;
        ui.press(Qt::Key_P, Qt::ControlModifier);
        ui.dialog()->findChild<QLineEdit*>()->setText(folder.filePath("sheets.pdf"));
        ui.click("Export");
        const QString text = text_layer_of(folder.filePath("sheets.pdf"));
        QVERIFY2(text.contains(QRegularExpression(R"(RM \(rad m⁻²\) −[0-9.]+ ± [0-9])")), qPrintable(text));
        QVERIFY(text.contains("RM₂ = −"));

        QCOMPARE(ui.find<widgets::FdfPlot>()->save(folder.filePath("plot.pdf")), std::nullopt);
        QVERIFY(text_layer_of(folder.filePath("plot.pdf")).contains("−200"));
    }

    void many_are_drawn_with_no_display() {
        SpectraFolder spectra;
        spectra.add_three_kinds();
        spectra.add_text("blank.txt", "1e9 nan nan 1 1\n2e9 nan nan 1 1\n");
        const QString odd = spectra.add_text(
            "odd.csv", "name,freq,q,u\n../x,1e9,1,0\n../x,1.1e9,1,0\n../x,1.2e9,1,0\n../x,1.3e9,1,0\n");
        const QTemporaryDir folder;
        const auto made_in = [&](const char* name) {
            return QDir(folder.filePath(name)).entryList(QDir::Files | QDir::Hidden, QDir::Name);
        };

        QCOMPARE(draw_figures({folder.filePath("all"), spectra.path(), spectra.path() + "/thin.dat", "missing.txt"}),
                 1);
        QCOMPARE(made_in("all"),
                 (QStringList{"_._x.pdf", "blank.pdf", "noise.pdf", "pair.pdf", "thin.pdf", "thin~2.pdf"}));
        QVERIFY(text_layer_of(folder.filePath("all/blank.pdf")).contains("cannot be measured"));
        QCOMPARE(
            draw_figures({folder.filePath("some"), spectra.path(), "--filter", "name == \"pair\"", "--format", "both"}),
            0);
        QCOMPARE(made_in("some"), (QStringList{"pair.pdf", "pair.png"}));
        QCOMPARE(draw_figures({folder.filePath("none"), odd, "--filter", "snr >"}), 2);

        const QString project = folder.filePath("project/field.verdet");
        std::filesystem::copy(source_path("tests/fixtures/project_1"), formats::to_path(folder.filePath("project")),
                              std::filesystem::copy_options::recursive);
        QCOMPARE(draw_figures({folder.filePath("labelled"), project, "--filter", "label == \"simple\""}), 0);
        QCOMPARE(made_in("labelled"), QStringList{"thin.pdf"});
        QCOMPARE(draw_figures({folder.filePath("none"), project, "--prior", "0.1"}), 2);
    }

    void thinning_a_long_line_keeps_its_peaks() {
        std::vector<QPointF> points;
        points.reserve(100'000);
        for (int k = 0; k < 100'000; ++k) points.emplace_back(k / 1000.0, k == 50'401 ? 90 : 10 + k % 3);
        QImage image(100, 100, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        widgets::PaperAxes axes(painter, image.rect(), {0, 100}, {0, 100});
        axes.add({}, points, {.width_pt = 2});
        axes.finish({}, {});
        QVERIFY(image.pixelColor(50, 12) != Qt::white && image.pixelColor(50, 7) == Qt::white);
        QVERIFY(image.pixelColor(45, 50) == Qt::white);
    }
};

const bool figure_registered = register_test<FigureTest>(__FILE__);

}  // namespace verdet::test

#include "figure_test.moc"
