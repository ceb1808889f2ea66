#include <latch>

#include "core/formats/table_io.h"
#include "core/formats/table_tools.h"
#include "core/models/simulate.h"
#include "tests/gui/project/project_window.h"
#include "tests/gui/spectra_folder.h"

namespace verdet::test {

class NoLostWorkTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString write_survey(const QString& name, std::uint64_t seed = 1) const {
        const QString path = folder_.filePath(name);
        write_simulation(formats::to_path(path), {faraday::Population::survey, even_band(800e6, 1087e6, 48), seed}, 30);
        return path;
    }

    static void start_export(const ProjectWindow& ui, const QString& path) {
        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.dialog()->findChild<QLineEdit*>()->setText(path);
        ui.wait();
    }

private slots:
    void an_export_cannot_replace_the_project_through_a_link() {
        const QString project = folder_.filePath("a.verdet");
        const ProjectWindow ui({write_survey("link.h5")});
        ui.type("c");
        QVERIFY(ui.project().save_as(project));
        QVERIFY(QFile::link(project, folder_.filePath("out.csv")));
        start_export(ui, folder_.filePath("out.csv"));
        // Even past the dialog's own check.
        ui.dialog()->accept();
        ui.wait();
        QVERIFY2(ui.banner().contains("out.csv") && !ui.banner().contains("written to"), qPrintable(ui.banner()));
        QCOMPARE(formats::read_project(project).records.size(), 1U);
    }

    void a_touched_input_goes_on_working() {
        const QString path = write_survey("touched.h5");
        const ProjectWindow ui({path});
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(100), QFile::FileModificationTime));
        ui.type("jc");
        QVERIFY(!ui.document().selection().examination()->result.unreadable);
        start_export(ui, folder_.filePath("touched.csv"));
        ui.click("Export");
        const Table table = formats::read_table(formats::to_path(folder_.filePath("touched.csv"))).table;
        QCOMPARE(formats::cell_text(*table.find("label"), 1), "complex");
        QVERIFY(formats::cell_text(*table.find("spectrum_id"), 1) != "s0000000000000000");
        QVERIFY(formats::cell_number(*table.find("true_snr"), 1) > 0);
    }

    void a_changed_input_is_an_error_and_takes_no_label() {
        const QString path = write_survey("changed.h5");
        const ProjectWindow ui({path});
        QVERIFY(QFile::resize(path, 100));
        ui.type("j");
        QVERIFY2(ui.banner().contains("changed.h5"), qPrintable(ui.banner()));
        ui.type("c");
        QVERIFY(ui.document().ledger().own.records.rows().empty());
    }

    void a_label_lands_only_on_the_source_on_view() {
        const ProjectWindow ui;
        ui.document().selection().step(1);
        find_action(ui.window(), "Label Complex")->trigger();
        ui.wait();
        QVERIFY(ui.document().ledger().own.records.rows().empty());
        const std::size_t shown = ui.document().selection().examination()->source;
        ui.trigger("Label Complex");
        QCOMPARE(ui.document().ledger().own.records.rows(), Sources(1, shown));
    }

    void many_sources_are_identified_in_the_background() {
        const ProjectWindow ui;
        const std::size_t shown = *ui.document().selection().current();
        ui.trigger("Select All");
        find_action(ui.window(), "Simple")->trigger();
        QVERIFY(ui.document().ledger().own.records.rows().empty());
        find_action(ui.window(), "Label Complex")->trigger();
        ui.wait();
        QCOMPARE(ui.document().ledger().own.records.count(formats::Label::simple), demo_sources - 1);
        QCOMPARE(ui.cell("label", shown), "complex");
    }

    void blind_mode_offers_no_opinion() {
        const ProjectWindow ui;
        ui.press(Qt::Key_B, Qt::ControlModifier);
        for (const char* name : {"true_screens", "evidence", "p_complex"}) {
            QVERIFY(!ui.document().visible_table().find(name));
            QVERIFY(ui.document().fault_in(QString("%1 > 1").arg(name)));
        }
        QVERIFY(!ui.document().fault_in("snr > 1"));
    }

    void quitting_asks_while_something_is_written() {
        const ProjectWindow ui;
        std::latch released(1);
        gui::Job job(ui.document().jobs(), gui::Job::Kind::writes);
        job.start("Exporting", [&](const Control&) { return released.wait(), true; }, [](bool) {});
        find_action(ui.window(), "Quit")->trigger();
        const bool asked = ui.window().isVisible() && ui.dialog();
        released.count_down();
        ui.wait();
        QVERIFY(asked);
        ui.click("Cancel");
        QVERIFY(ui.window().isVisible());

        start_export(ui, folder_.filePath("quit.csv"));
        ui.dialog()->accept();
        QVERIFY(ui.document().jobs().writing());
        ui.wait();
        find_action(ui.window(), "Quit")->trigger();
        QVERIFY(!ui.window().isVisible());
    }
};

const bool no_lost_work_registered = register_test<NoLostWorkTest>(__FILE__);

}  // namespace verdet::test

#include "no_lost_work_test.moc"
