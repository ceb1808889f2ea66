#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <csignal>

#include "app/gui/samp/hub.h"
#include "app/gui/samp/xml_rpc.h"
#include "core/common/random.h"
#include "tests/gui/project/project_window.h"
#include "tests/gui/spectra_folder.h"
#include "tests/support/paths.h"

namespace verdet::test {

/// A hub and another program, in one process.
class SampPeer {
public:
    SampPeer() {
        qputenv("SAMP_HUB", "std-lockurl:" + QUrl::fromLocalFile(folder_.filePath("lock")).toEncoded());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", folder_.path());
        environment.insert("no_proxy", "*");
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.start("/usr/bin/python3", {"-B", formats::to_qstring(source_path("tests/gui/window/samp_peer.py"))});
    }
    ~SampPeer() {
        process.kill();
        process.waitForFinished();
    }

    /// The oldest line of this type that has not been taken, or an empty one if none comes.
    QVariantMap take(const QString& type) {
        if (!QTest::qWaitFor([&] { return has(type); }, patience_ms)) return {};
        return lines_[type].takeFirst();
    }

    bool has(const QString& type) {
        while (process.canReadLine()) {
            const QVariantMap line = QJsonDocument::fromJson(process.readLine()).object().toVariantMap();
            lines_[line["type"].toString()] << line;
        }
        return !lines_[type].isEmpty();
    }

    void write(const QVariantList& words) {
        process.write(QJsonDocument(QJsonArray::fromVariantList(words)).toJson(QJsonDocument::Compact) + '\n');
    }

    /// Returns the status of Verdet's reply.
    QString call(const QString& type, const QVariantMap& parameters) {
        write({type, parameters});
        return take("reply")["samp.status"].toString();
    }

    QProcess process;

private:
    QTemporaryDir folder_;
    QMap<QString, QList<QVariantMap>> lines_;
};

namespace {

bool is_linked(const ProjectWindow& ui) { return find_action(ui.window(), "Point at the Current Source")->isEnabled(); }

bool links_up(const ProjectWindow& ui, SampPeer& peer) {
    if (peer.take("ready").isEmpty()) return false;
    ui.trigger("Connect to the Hub");
    return QTest::qWaitFor([&] { return is_linked(ui); }, patience_ms);
}

QVariant random_samp_value(Random& random, int depth) {
    const QStringList words{"", " a ", "<&>\"'", "φ 🌌", "]]>", "1\n2"};
    const auto word = [&] { return words[static_cast<int>(random.uniform(0, 6))]; };
    const double kind = random.uniform(0, depth > 0 ? 3 : 1);
    if (kind < 1) return word();
    QVariantMap map;
    while (random.uniform(0, 1) < 0.7) map[word()] = random_samp_value(random, depth - 1);
    return kind < 2 ? QVariant(map) : QVariant(map.values());
}

}  // namespace

class SampTest : public QObject {
    Q_OBJECT
private slots:
    void messages_survive_the_wire_and_cut_ones_are_refused() {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            Random random(5, seed);
            const gui::xml_rpc::Message sent{"a.b", {random_samp_value(random, 4), random_samp_value(random, 2)}};
            const QByteArray xml = gui::xml_rpc::encode(sent).trimmed();
            QCOMPARE(gui::xml_rpc::decode(xml).value().values, sent.values);
            QVERIFY(!gui::xml_rpc::decode(xml.left(static_cast<int>(random.uniform(0, xml.size())))));
        }
        const auto call = [](const QByteArray& value) {
            return "<methodCall><params><param><value>" + value + "</value></param></params></methodCall>";
        };
        QCOMPARE(gui::xml_rpc::decode(call("bare")).value().values, QVariantList{"bare"});
        QVERIFY(!gui::xml_rpc::decode("<!DOCTYPE methodCall [<!ENTITY a 'b'>]>" + call("&a;")));
        QVERIFY(!gui::xml_rpc::decode(call(QByteArray("<array><data><value>").repeated(40) +
                                           QByteArray("</value></data></array>").repeated(40))));
    }

    void only_this_computers_files_and_hubs_are_taken() {
        QCOMPARE(gui::local_file_of("file://localhost/a%20b.xml"), "/a b.xml");
        QCOMPARE(gui::local_file_of("file:/a.xml"), "/a.xml");
        for (const char* url : {"file://elsewhere.invalid/a.xml", "http://localhost/a.xml", "/a.xml", "file:a.xml"})
            QCOMPARE(gui::local_file_of(url), "");

        const SpectraFolder folder;
        const auto find_at = [&](const QByteArray& url) {
            const QString path = folder.add_text("lock", "# A hub\r\nsamp.secret=a=b\r\nsamp.hub.xmlrpc.url=" + url);
            qputenv("SAMP_HUB", "std-lockurl:file://" + path.toUtf8());
            return gui::Hub::find();
        };
        const gui::Hub hub = find_at("http://localhost:123/xmlrpc");
        QVERIFY(hub.address == "127.0.0.1" && hub.port == 123 && hub.path == "/xmlrpc" && hub.secret == "a=b");
        QVERIFY_THROWS_EXCEPTION(gui::SampError, find_at("http://192.0.2.1:123/"));
    }

    void rows_and_selections_go_both_ways() {
        SampPeer peer;
        const ProjectWindow ui;
        QVERIFY(links_up(ui, peer));
        gui::Selection& selection = ui.document().selection();
        const Sources rows = ui.document().rows().sources();
        const auto pointed_at = [&](std::size_t source) {
            const QVariantMap sky = peer.take("coord.pointAt.sky");
            const formats::SkyPosition position = ui.document().survey().position(source);
            return std::hypot(sky["ra"].toDouble() - position.ra_deg, sky["dec"].toDouble() - position.dec_deg) < 1e-6;
        };
        QVERIFY(pointed_at(rows[0]));

        ui.trigger("Send the Sources on View");
        const QVariantMap table = peer.take("table.load.votable");
        QCOMPARE(table["names"].toList().size(), std::ssize(rows));
        QCOMPARE(table["names"].toList()[7].toString().toStdString(), ui.document().survey().name(rows[7]));
        QVERIFY(table["columns"].toStringList().contains("p_complex"));

        QCOMPARE(peer.call("table.highlight.row", {{"table-id", table["table-id"]}, {"row", "7"}}), "samp.ok");
        QCOMPARE(selection.current(), rows[7]);
        QVERIFY(pointed_at(rows[7]));
        ui.press(Qt::Key_J);
        // Were row 7 echoed, it would come first.
        QCOMPARE(peer.take("table.highlight.row")["row"], "8");

        const QStringList chosen{"2", "30", "31"};
        QCOMPARE(peer.call("table.select.rowList",
                           {{"url", table["url"]}, {"row-list", chosen + QStringList{"-1", "x", "99999"}}}),
                 "samp.ok");
        QVERIFY(std::ranges::is_permutation(selection.sources(), Sources{rows[2], rows[30], rows[31]}));
        ui.trigger("Send the Selection");
        QCOMPARE(peer.take("table.select.rowList")["row-list"].toStringList(), chosen);

        QCOMPARE(peer.call("table.highlight.row", {{"table-id", "another"}, {"row", "1"}}), "samp.error");
        peer.write({"forge", "table.highlight.row", QVariantMap{{"table-id", table["table-id"]}, {"row", "1"}}});
        QVERIFY(peer.take("refused")["url"].toString().startsWith("http://127.0.0.1:"));
        QCOMPARE(peer.call("samp.app.ping", {}), "samp.ok");
        QCOMPARE(selection.sources().size(), 3);

        ui.document().set_blind(true);
        ui.wait();
        ui.trigger("Send the Sources on View");
        const QStringList blind = peer.take("table.load.votable")["columns"].toStringList();
        QVERIFY(blind.contains("rm") && !blind.contains("p_complex") && !blind.contains("complex_flag"));

        ui.trigger("Connect to the Hub");
        QVERIFY(!peer.take("samp.hub.event.unregister").isEmpty());
    }

    void tables_arrive_as_spectra_or_as_a_catalogue() {
        SampPeer peer;
        SpectraFolder folder;
        const QString spectrum = folder.add("thin", {{0.1, 40}});
        const ProjectWindow ui;
        QVERIFY(links_up(ui, peer));
        const auto send = [&](const QString& url) {
            const QString status = peer.call("table.load.fits", {{"url", url}, {"table-id", "theirs"}});
            ui.wait();
            return status;
        };
        const QString catalogue = folder.path() + "/catalogue.fits";
        const Sources listed{50, 3, 20};
        formats::write_table(formats::to_path(catalogue), ui.document().open_survey().output_table(), {listed});
        QCOMPARE(send("file://" + catalogue), "samp.ok");
        QCOMPARE(ui.cell("cat_rm", 20), ui.cell("rm", 20));
        QCOMPARE(peer.call("table.highlight.row", {{"table-id", "theirs"}, {"row", "2"}}), "samp.ok");
        QCOMPARE(ui.document().selection().current(), 20);
        ui.document().selection().set_current(3);
        QCOMPARE(peer.take("table.highlight.row")["row"], "1");

        for (const QString& url : {"none:" + spectrum, "file://" + folder.path()}) {
            QCOMPARE(send(url), "samp.error");
            QVERIFY(ui.banner().contains("not a local file"));
        }
        QCOMPARE(send("file://" + spectrum), "samp.ok");
        QCOMPARE(ui.document().survey().name(0), "thin");
        QCOMPARE(peer.call("table.highlight.row", {{"table-id", "theirs"}, {"row", "2"}}), "samp.error");
    }

    void the_window_outlives_its_hub() {
        const ProjectWindow ui;
        qputenv("SAMP_HUB", "std-lockurl:file:///no/such/lockfile");
        ui.trigger("Connect to the Hub");
        QTRY_VERIFY_WITH_TIMEOUT(ui.banner().contains("No SAMP hub is running"), patience_ms);
        for (const bool killed : {true, false}) {
            SampPeer peer;
            QVERIFY(links_up(ui, peer));
            killed ? peer.process.kill() : peer.process.closeWriteChannel();
            QTRY_VERIFY_WITH_TIMEOUT(!is_linked(ui), patience_ms);
            QVERIFY(!find_action(ui.window(), "Connect to the Hub")->isChecked());
            QVERIFY(ui.banner().contains("The SAMP hub"));
        }
    }

    void a_frozen_hub_holds_up_neither_work_nor_quitting() {
        SampPeer peer;
        const ProjectWindow ui;
        QVERIFY(links_up(ui, peer));
        ::kill(static_cast<pid_t>(peer.process.processId()), SIGSTOP);
        for (int step = 0; step < 3; ++step) ui.press(Qt::Key_J);
        QCOMPARE(ui.document().selection().current(), ui.document().rows().sources()[3]);
        QVERIFY(is_linked(ui));
    }
};

const bool samp_registered = register_test<SampTest>(__FILE__);

}  // namespace verdet::test

#include "samp_test.moc"
