#include <unistd.h>

#include <QProcess>

#include "core/common/random.h"
#include "core/formats/project/unnamed_projects.h"
#include "tests/gui/project/project_window.h"
#include "tests/gui/spectra_folder.h"

namespace verdet::test {

/// A second process labels as fast as it can, and says what its table shows. This one kills it, and reads the project.
/// VERDET_KILL_ROUNDS sets how often.
class KilledWindowTest : public QObject {
    Q_OBJECT

    using Labels = std::map<std::string, std::string>;

    /// One unbuffered write, which a kill cannot cut in two.
    static void say(const QString& line) {
        const QByteArray bytes = line.toUtf8() + '\n';
        if (write(STDOUT_FILENO, bytes.constData(), bytes.size()) < 0) _exit(1);
    }

    [[noreturn]] static void label_until_killed(const QString& path) {
        qputenv("XDG_DATA_HOME", qgetenv("VERDET_KILL_DATA"));
        const ProjectWindow ui({path});
        gui::Document& document = ui.document();
        std::size_t source = 0;
        connect(&document, &gui::Document::table_changed,
                [&] { say("shown:" + ui.cell("name", source) + ':' + ui.cell("label", source)); });
        Random random(getpid());
        for (const QDeadlineTimer orphaned(60'000); !orphaned.hasExpired();) {
            document.selection().set_current(source = random.below(document.survey().size()));
            while (document.selection().examination()->source != source) QCoreApplication::processEvents();
            const QString word = QStringList{"simple", "complex", "unsure", "bad"}[random.below(4)];
            say("asked:" + ui.cell("name", source) + ':' + word);
            QTest::keyClick(&ui.window(), word[0].toLatin1());
        }
        _exit(1);
    }

    static Labels stored_in(const QString& path) {
        Labels labels;
        for (const formats::Record& record : formats::read_project(path).records) {
            labels[record.source.name] = name_of(record.annotation.label);
        }
        return labels;
    }

private slots:
    void every_label_that_was_shown_survives() {
        if (qEnvironmentVariableIsSet("VERDET_KILL_OPEN")) label_until_killed(qEnvironmentVariable("VERDET_KILL_OPEN"));

        SpectraFolder spectra;
        for (int index = 0; index < 12; ++index) spectra.add(QString("source%1").arg(index), {{0.1, 10.0 * index}});
        const QTemporaryDir scratch;
        const QString named = scratch.filePath("run.verdet");
        QVERIFY(ProjectWindow({spectra.path()}).project().save_as(named));
        for (const formats::UnnamedWork& work : formats::recoverable_work()) formats::discard_unnamed(work.path);

        Random random(1);
        const int rounds = std::max(4, qEnvironmentVariableIntValue("VERDET_KILL_ROUNDS"));
        int labels_shown = 0;
        int kills_in_a_commit = 0;
        for (int round = 0; round < rounds; ++round) {
            const bool unnamed = round % 2 == 1;
            Labels shown = unnamed ? Labels() : stored_in(named);
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("VERDET_KILL_OPEN", unnamed ? spectra.path() : named);
            environment.insert("VERDET_KILL_DATA", qEnvironmentVariable("XDG_DATA_HOME"));
            environment.insert("TMPDIR", scratch.path());
            QProcess window;
            window.setProcessEnvironment(environment);
            window.start(QCoreApplication::applicationFilePath(), {"killed_window"});
            QByteArray said;
            while (!said.contains("shown:") && window.waitForReadyRead(patience_ms)) said += window.readAll();
            QVERIFY2(said.contains("shown:"), said.constData());
            QThread::usleep(random.below(100'000));
            window.kill();
            QVERIFY(window.waitForFinished());
            QCOMPARE(window.exitStatus(), QProcess::CrashExit);

            Labels with_last_asked;
            for (const QByteArray& line : (said + window.readAll()).split('\n')) {
                const QByteArrayList parts = line.split(':');
                if (parts[0] != "shown" && parts[0] != "asked") continue;
                with_last_asked = shown;
                with_last_asked[parts[1].toStdString()] = parts[2].toStdString();
                if (parts[0] == "asked") continue;
                shown = with_last_asked;
                ++labels_shown;
            }
            const QDir folder = QFileInfo(unnamed ? formats::new_unnamed_path() : named).dir();
            kills_in_a_commit += folder.entryList({"*-journal"}).isEmpty() ? 0 : 1;
            const std::vector<formats::UnnamedWork> found = formats::recoverable_work();
            QCOMPARE(found.size(), unnamed ? 1U : 0U);
            const Labels stored = stored_in(unnamed ? found[0].path : named);
            QVERIFY(stored == shown || stored == with_last_asked);
            if (unnamed) formats::discard_unnamed(found[0].path);
        }
        qInfo("%d kills, %d of them inside a commit; all %d labels shown were stored.", rounds, kills_in_a_commit,
              labels_shown);
    }
};

const bool killed_window_registered = register_test<KilledWindowTest>(__FILE__);

}  // namespace verdet::test

#include "killed_window_test.moc"
