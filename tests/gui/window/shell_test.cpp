#include <QSignalSpy>
#include <QtWidgets>

#include <latch>

#include "app/gui/document/recent_files.h"
#include "app/gui/window/manual.h"
#include "app/gui/window/settings_dialog.h"
#include "app/gui/window/status_bar.h"
#include "core/faraday/presets.h"
#include "core/table/columns.h"
#include "tests/gui/harness.h"
#include "tests/gui/spectra_folder.h"
#include "tests/support/paths.h"

namespace verdet::test {

using namespace gui;

class ShellTest : public QObject {
    Q_OBJECT

    SpectraFolder folder_;

    static int work_until_stopped(const Control& control) {
        for (;; QThread::msleep(1)) control.report(0.5);
    }

    static formats::Survey simulated_survey(std::size_t count) {
        const faraday::Simulation simulation{.band = band_of(faraday::Preset::possum)};
        std::vector<Spectrum> spectra(count);
        for (std::size_t k = 0; k < count; ++k) spectra[k] = faraday::simulate(simulation, k % 50).spectrum;
        return formats::Survey(std::move(spectra));
    }

    static int run_verdet(const QStringList& arguments) {
        return QProcess::execute(QString::fromStdString(program_path("verdet")), arguments);
    }

private slots:
    void initTestCase() { folder_.add_three_kinds(); }

    void delivers_only_the_newest_job() {
        Jobs jobs;
        Job job(jobs);
        QList<int> delivered;
        const auto keep = [&](int value) { delivered << value; };
        job.start({}, work_until_stopped, keep);
        for (const int value : {2, 3}) job.start({}, [value](const Control&) { return value; }, keep);
        QTRY_VERIFY_WITH_TIMEOUT(jobs.idle(), patience_ms);
        QCOMPARE(delivered, QList{3});
    }

    void cancels_a_job_and_reports_a_failure() {
        Jobs jobs;
        Job job(jobs);
        const QSignalSpy cancelled(&job, &Job::cancelled);
        const QSignalSpy failed(&jobs, &Jobs::failed);
        job.start("Working", work_until_stopped, [](int) { QFAIL("A cancelled job delivered."); });
        QTRY_COMPARE_WITH_TIMEOUT(jobs.status()->fraction, 0.5, patience_ms);
        jobs.cancel_shown();
        QCOMPARE(cancelled.size(), 1);
        job.start({}, [](const Control&) -> int { throw std::runtime_error("cause"); }, [](int) {});
        QTRY_VERIFY_WITH_TIMEOUT(jobs.idle(), patience_ms);
        QCOMPARE(failed.size(), 1);
        QCOMPARE(failed[0][0].toString(), "cause");
    }

    void drops_the_result_of_a_destroyed_job() {
        std::latch destroyed(1);
        Jobs jobs;
        bool delivered = false;
        const auto work = [&](const JobControl& control) {
            destroyed.wait();
            control.post([&] { delivered = true; });
            return 0;
        };
        Job(jobs).start({}, work, [&](int) { delivered = true; });
        destroyed.count_down();
        QTRY_VERIFY_WITH_TIMEOUT(jobs.idle(), patience_ms);
        QVERIFY(!delivered);
    }

    void resumes_a_cancelled_run_with_masks_made_meanwhile() {
        Document document;
        const formats::Survey survey = simulated_survey(1500);
        connect(&document, &Document::survey_changed, this, [&] {
            document.jobs().cancel_shown();
            document.set_mask(1400, {5, 6, 7, 100});
        });
        document.open_simulated({}, [&](const Control&) { return formats::Survey(survey); });
        QTRY_VERIFY_WITH_TIMEOUT(document.settled(), patience_ms);
        QVERIFY(!document.results().complete());
        QCOMPARE(document.open_survey().masks().size(), 1U);
        document.run().start();
        QTRY_VERIFY_WITH_TIMEOUT(document.settled(), patience_ms);
        const Results expected = classify(survey, {}, {.masks = document.open_survey().masks()});
        QVERIFY(document.results().complete());
        for (std::size_t k = 0; k < survey.size(); ++k) QCOMPARE(document.results()[k].log_odds, expected[k].log_odds);
        QCOMPARE(document.rows().sources(), ranked(result_table(expected)));
    }

    void opens_the_demo_from_the_welcome_page() {
        const auto window = open_window();
        QTest::mouseClick(window->findChild<QAbstractButton*>("demo"), Qt::LeftButton);
        QVERIFY(settle(*window));
        QVERIFY(window->document().results().size() > 100 && window->document().results().complete());
        QVERIFY(window->windowTitle().contains("simulated"));
    }

    void opens_what_is_dropped_and_remembers_it() {
        const auto window = open_window();
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder_.path())});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop({9, 9}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(window.get(), &enter);
        QApplication::sendEvent(window.get(), &drop);
        QVERIFY(settle(*window));
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QCOMPARE(window->document().survey().size(), 3U);
        QCOMPARE(RecentFiles::entries(), QList<QStringList>{{folder_.path()}});
    }

    void names_an_unreadable_file_and_opens_the_rest() {
        const auto window = open_window({folder_.path(), "/no/such/spectrum.dat"});
        QCOMPARE(window->document().survey().size(), 3U);
        const auto* banner = window->findChild<widgets::Banner*>();
        QVERIFY(banner->isVisible() && banner->notice().text.contains("spectrum.dat"));
    }

    void keeps_the_survey_when_nothing_else_can_be_opened() {
        const auto window = open_window({folder_.path()});
        window->open({"/no/such/spectrum.dat"});
        QVERIFY(settle(*window));
        QCOMPARE(window->document().survey().size(), 3U);
        QVERIFY(window->findChild<widgets::Banner*>()->notice().text.contains("spectrum.dat"));
    }

    void checks_applies_and_remembers_settings() {
        const auto window = open_window({folder_.path()});
        find_action(*window, "Settings…")->trigger();
        const auto* dialog = window->findChild<SettingsDialog*>();
        QAbstractButton* ok = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        dialog->findChild<QDoubleSpinBox*>("simple_p")->setValue(0.99);
        ok->click();
        QVERIFY(dialog->isVisible());
        QCOMPARE(window->document().thresholds(), Thresholds());

        dialog->findChild<QDoubleSpinBox*>("simple_p")->setValue(0.1);
        dialog->findChild<QDoubleSpinBox*>("detection_snr")->setValue(1e5);
        dialog->findChild<QDoubleSpinBox*>("phi_max")->setValue(500);
        ok->click();
        QVERIFY(settle(*window));
        QCOMPARE(window->document().table().find("verdict")->text(1), "undetected");
        QVERIFY(window->document().results()[1].measurement.phi_max_rad_m2 < 510);
        MainWindow next;
        QCOMPARE(next.document().thresholds().simple_p, 0.1);
        QCOMPARE(next.document().method().settings.phi_max_rad_m2, 500.0);
    }

    void starts_with_defaults_when_the_remembered_model_is_gone() {
        QSettings().setValue("judging/model", "/no/such/model.json");
        MainWindow window;
        QCOMPARE(window.document().method().model.name(), "evidence");
        QVERIFY(window.findChild<widgets::Banner*>()->notice().text.contains("model.json"));
    }

    void opens_the_manual_on_f1() {
        const auto window = open_window();
        QTest::keyClick(window.get(), Qt::Key_F1);
        auto* manual = window->findChild<Manual*>();
        QVERIFY(manual && manual->isVisible());
        manual->show_page("window.md");
        QVERIFY(manual->findChild<QTextBrowser*>()->toPlainText().startsWith("The window"));
        QVERIFY(manual->findChild<QTextBrowser*>()->toPlainText().contains("φa marks the peak"));
    }

    void fits_a_laptop_and_gives_no_key_two_meanings() {
        const auto window = open_window({folder_.path()});
        for (const WorkspaceInfo& info : all_workspaces()) {
            QVERIFY(window->show_workspace(info.name));
            QApplication::processEvents();
            QVERIFY2(window->minimumSizeHint().width() <= 1366 && window->minimumSizeHint().height() <= 700, info.name);
            QSet<QKeySequence> keys;
            for (const QAction* menu : window->menuBar()->actions()) {
                const QKeySequence mnemonic = QKeySequence::mnemonic(menu->text());
                QVERIFY2(!mnemonic.isEmpty() && !keys.contains(mnemonic), qPrintable(menu->text()));
                keys << mnemonic;
                for (const QAction* action : menu->menu()->actions()) {
                    QVERIFY2(!keys.contains(action->shortcut()), qPrintable(action->text()));
                    if (!action->shortcut().isEmpty()) keys << action->shortcut();
                }
            }
        }
    }

    void takes_screenshots_from_the_command_line() {
        const QTemporaryDir shots;
        QCOMPARE(
            run_verdet({"--screenshots", shots.path(), "--size", "1366x768", "--workspace", "vet", folder_.path()}), 0);
        QCOMPARE(QImage(shots.filePath("vet.png")).size(), QSize(1366, 768));
        QCOMPARE(run_verdet({"--screenshots", shots.path(), "--size", "large"}), 2);
        QCOMPARE(run_verdet({"--screenshots", shots.path(), "--workspace", "vet", "/no/such/file"}), 1);
    }
};

const bool shell_registered = register_test<ShellTest>(__FILE__);

}  // namespace verdet::test

#include "shell_test.moc"
