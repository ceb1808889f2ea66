#include "app/gui/window/label_import.h"
#include "core/formats/project/unnamed_projects.h"
#include "core/formats/table_io.h"
#include "tests/gui/project/project_window.h"
#include "tests/gui/spectra_folder.h"
#include "widgets/project/relink_dialog.h"
#include "widgets/vet/fdf_plot.h"

namespace verdet::test {

class ProjectTest : public QObject {
    Q_OBJECT

    std::unique_ptr<SpectraFolder> spectra_;
    std::unique_ptr<QTemporaryDir> elsewhere_;
    QString path_;

    static void label(const ProjectWindow& ui, const char* name, const char* key) {
        ui.document().selection().set_current(ui.source(name));
        ui.wait();
        ui.type(key);
    }

    void save_labelled_project() const {
        const ProjectWindow ui({spectra_->path()});
        label(ui, "thin", "s");
        label(ui, "pair", "c");
        QVERIFY(ui.project().save_as(path_));
    }

    static void export_to(const ProjectWindow& ui, const QString& sources, const QString& path,
                          const char* button = "Export") {
        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.find<QComboBox>("sources")->setCurrentText(sources);
        ui.dialog()->findChild<QLineEdit*>()->setText(path);
        ui.wait();
        ui.click(button);
    }

private slots:
    void init() {
        spectra_ = std::make_unique<SpectraFolder>();
        spectra_->add_three_kinds();
        elsewhere_ = std::make_unique<QTemporaryDir>();
        path_ = elsewhere_->filePath("field.verdet");
        for (const formats::UnnamedWork& work : formats::recoverable_work()) formats::discard_unnamed(work.path);
    }

    void everything_comes_back() {
        path_ = spectra_->path() + "/field.verdet";
        QString snr;
        {
            const ProjectWindow ui({spectra_->path()});
            label(ui, "thin", "s");
            QVERIFY(ui.project().save_as(path_));
            QVERIFY(formats::recoverable_work().empty());
            ui.document().set_mask(ui.source("pair"), {1, 2, 3});
            ui.document().set_thresholds({.prior = 0.2});
            ui.press(Qt::Key_F, Qt::ControlModifier);
            ui.type("snr > 8");
            ui.press(Qt::Key_Return);
            snr = ui.cell("snr", ui.source("pair"));
            label(ui, "pair", "nstill typing");
            ui.window().close();
        }
        const ProjectWindow ui({path_});
        QCOMPARE(ui.banner(), "");
        QVERIFY(ui.window().windowTitle().startsWith("field"));
        QCOMPARE(ui.cell("label", ui.source("thin")), "simple");
        QCOMPARE(ui.cell("note", ui.source("pair")), "still typing");
        QCOMPARE(ui.cell("snr", ui.source("pair")), snr);
        QCOMPARE(ui.document().thresholds().prior, 0.2);
        QCOMPARE(ui.document().rows().sources().size(), 2U);
    }

    void unnamed_work_is_offered_at_the_next_start() {
        label(ProjectWindow({spectra_->path()}), "pair", "u");
        const ProjectWindow ui(open_window());
        QVERIFY(ui.banner().contains("unnamed work"));
        ui.click("Recover It");
        QCOMPARE(ui.cell("label", ui.source("pair")), "unsure");
    }

    void a_second_window_works_on_a_copy() {
        save_labelled_project();
        const ProjectWindow first({path_});
        const ProjectWindow second({path_});
        QVERIFY(second.banner().contains("open in another window"));
        label(second, "thin", "b");
        QCOMPARE(second.cell("label", second.source("thin")), "bad");
        QVERIFY(!second.project().save_as(path_));
        QCOMPARE(formats::read_project(path_).records.at(0).annotation.label, formats::Label::simple);
    }

    void a_label_that_cannot_be_stored_is_not_shown() {
        save_labelled_project();
        const ProjectWindow ui({path_});
        QFile::remove(path_);
        label(ui, "noise", "b");
        QCOMPARE(ui.cell("label", ui.source("noise")), "");
        QCOMPARE(ui.document().selection().current(), ui.source("noise"));
        QVERIFY(ui.banner().contains("change was not made"));
        QVERIFY(ui.project().save_as(elsewhere_->filePath("rescued.verdet")));
        label(ui, "noise", "b");
        QCOMPARE(formats::read_project(elsewhere_->filePath("rescued.verdet")).records.size(), 3U);
    }

    void a_damaged_project_leaves_the_open_one_alone() {
        save_labelled_project();
        QVERIFY(QFile::resize(path_, 5000));
        const ProjectWindow ui({spectra_->path()});
        ui.window().open({path_});
        ui.wait();
        QVERIFY(ui.banner().contains("damaged"));
        QCOMPARE(ui.document().survey().size(), 3U);
    }

    void moved_inputs_are_relinked() {
        save_labelled_project();
        const QString moved = elsewhere_->filePath("moved");
        QVERIFY(QDir().rename(spectra_->path(), moved));
        const ProjectWindow ui({path_});
        QCOMPARE(ui.dialog()->findChild<QTreeWidget*>()->topLevelItem(0)->text(0), "Missing");
        emit ui.find<widgets::RelinkDialog>()->located(0, moved);
        ui.wait();
        QCOMPARE(ui.dialog()->findChild<QTreeWidget*>()->topLevelItem(0)->text(0), "Found");
        ui.click("Open");
        QCOMPARE(ui.cell("label", ui.source("pair")), "complex");
        QCOMPARE(formats::read_project(path_).inputs.at(0).path, moved);
    }

    void changed_inputs_are_noticed() {
        save_labelled_project();
        QVERIFY(QFile::rename(spectra_->path() + "/pair.dat", spectra_->path() + "/a_pair.dat"));
        spectra_->add("thin", {{0.1, 55}});
        const ProjectWindow ui({path_});
        QVERIFY(ui.banner().contains("held back"));
        QCOMPARE(ui.cell("label", ui.source("a_pair")), "complex");
        QCOMPARE(ui.cell("label", ui.source("thin")), "");
        ui.click("Apply Them by Name");
        QCOMPARE(ui.cell("label", ui.source("thin")), "simple");
    }

    void ambiguous_columns_are_asked_for_once() {
        QByteArray text;
        for (int channel = 0; channel < 40; ++channel) {
            text +=
                QString("%1 1 0.1 0.0%2 0.01 0.01 0.01 0 0.01\n").arg(8e8 + channel * 5e6).arg(channel % 3).toLatin1();
        }
        spectra_->add_text("nine.txt", text);
        spectra_->add_text("nine_more.txt", text);
        {
            const ProjectWindow ui({spectra_->path()});
            QCOMPARE(ui.document().survey().size(), 3U);
            ui.click("ν I Q U dI dQ dU V dV");
            ui.click("Open");
            QCOMPARE(ui.document().survey().size(), 5U);
            QCOMPARE(ui.document().survey().spectrum(ui.source("nine")).di[0], 0.01F);
            QVERIFY(ui.project().save_as(path_));
        }
        const ProjectWindow ui({path_});
        QCOMPARE(ui.dialog(), nullptr);
        QCOMPARE(ui.document().survey().size(), 5U);
    }

    void colleagues_and_catalogues_join_the_table() {
        save_labelled_project();
        const SpectraFolder tables;
        {
            const ProjectWindow ui({path_});
            ui.find<gui::LabelImport>()->import(
                tables.add_text("theirs.csv", "name,label\nthin,complex\npair,complex\n"));
            ui.wait();
            ui.type("Ana");
            ui.click("Import");
            QVERIFY(ui.find<QLabel>("agreement_summary")->text().contains("50% of 2"));

            ui.trigger("Join Catalogue…");
            ui.type(tables.add_text("cat.csv", "name,rm,complex_flag\npair,-60,Y\npair,90,Y\nthin,40,N\n"));
            ui.click("Join");
        }
        const ProjectWindow ui({path_});
        QCOMPARE(ui.cell("label_ana", ui.source("thin")), "complex");
        QCOMPARE(ui.cell("label", ui.source("thin")), "simple");
        QCOMPARE(ui.cell("cat_complex_flag", ui.source("pair")), "Y");
        QCOMPARE(widgets::published_markers(ui.document().open_survey(), ui.source("pair")).size(), 2U);
        QCOMPARE(formats::published_complex_share(ui.document().open_survey().catalogue()->catalogue), 0.5);
    }

    void exports_hold_a_subset_and_its_labels() {
        save_labelled_project();
        const ProjectWindow ui({path_});
        for (const char* name : {"grid.fits", "grid.xml", "grid.tsv", "grid.csv", "grid.h5"}) {
            export_to(ui, "RM grid", elsewhere_->filePath(name));
            const Table table = formats::read_table(formats::to_path(elsewhere_->filePath(name))).table;
            QCOMPARE(table.rows, 1U);
            QCOMPARE(table.find("name")->text(0), "thin");
            QCOMPARE(table.find("label")->text(0), "simple");
        }
        export_to(ui, "All sources", elsewhere_->filePath("grid.csv"), "Replace");
        QCOMPARE(formats::read_table(formats::to_path(elsewhere_->filePath("grid.csv"))).table.rows, 3U);

        export_to(ui, "All sources", elsewhere_->filePath("sheets.pdf"));
        QFile sheets(elsewhere_->filePath("sheets.pdf"));
        QVERIFY(sheets.open(QIODevice::ReadOnly));
        QCOMPARE(sheets.readAll().count("/Type /Page\n"), 3);
    }

    void an_export_never_replaces_an_input() {
        const QString input = spectra_->path() + "/thin.csv";
        QVERIFY(QFile::rename(spectra_->path() + "/thin.dat", input));
        const ProjectWindow ui({spectra_->path()});
        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.dialog()->findChild<QLineEdit*>()->setText(input);
        QVERIFY(ui.find<QLabel>("remark")->text().contains("input"));
        QVERIFY(!ui.find<widgets::Dialog>()->accept_button()->isEnabled());
    }
};

const bool project_registered = register_test<ProjectTest>(__FILE__);

}  // namespace verdet::test

#include "project_test.moc"
