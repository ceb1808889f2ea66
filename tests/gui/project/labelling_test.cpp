#include "app/gui/vet/vet_workspace.h"
#include "tests/gui/project/project_window.h"
#include "widgets/plot/confusion_plot.h"
#include "widgets/vet/chart_plot.h"
#include "widgets/vet/source_model.h"

namespace verdet::test {

class LabellingTest : public QObject {
    Q_OBJECT

    static Sources sorted(Sources sources) {
        std::ranges::sort(sources);
        return sources;
    }

    /// The sources that plain code finds.
    static Sources where(const ProjectWindow& ui, const std::function<bool(const Result&)>& holds) {
        Sources sources;
        for (std::uint32_t source = 0; source < ui.document().survey().size(); ++source) {
            if (holds(ui.document().results()[source])) sources.push_back(source);
        }
        return sources;
    }

private slots:
    void keys_label_and_advance() {
        const ProjectWindow ui;
        const Sources rows = ui.document().rows().sources();
        const QString verdict = ui.cell("verdict", rows[0]);
        const auto* shown = ui.window().findChild<widgets::SourceModel*>();
        QCOMPARE(shown->column_index("label"), -1);
        ui.type("scub");
        QVERIFY(shown->column_index("label") > 0);
        QCOMPARE((QStringList{ui.cell("label", rows[0]), ui.cell("label", rows[1]), ui.cell("label", rows[2]),
                              ui.cell("label", rows[3])}),
                 (QStringList{"simple", "complex", "unsure", "bad"}));
        QCOMPARE(ui.document().selection().current(), rows[4]);
        QCOMPARE(ui.cell("verdict", rows[0]), verdict);

        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.cell("label", rows[3]), "");
        QCOMPARE(ui.document().selection().current(), rows[3]);
        ui.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(ui.cell("label", rows[3]), "bad");
        ui.click("Simple");
        QCOMPARE(ui.cell("label", rows[3]), "simple");
    }

    void a_hidden_label_column_stays_hidden() {
        const ProjectWindow ui;
        auto* shown = ui.window().findChild<widgets::SourceModel*>();
        ui.type("s");
        QStringList wanted = shown->wanted_columns();
        QVERIFY(wanted.removeOne("label"));
        shown->set_wanted_columns(wanted);
        ui.type("c");
        QCOMPARE(ui.document().ledger().own.records.labelled(), 2U);
        QCOMPARE(shown->column_index("label"), -1);
    }

    void a_note_keeps_its_letters_and_its_source() {
        const ProjectWindow ui;
        const Sources rows = ui.document().rows().sources();
        ui.type("nsubs <b>");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.cell("note", rows[0]), "subs <b>");
        QCOMPARE(ui.cell("label", rows[0]), "");
        ui.type("cnunfinished");
        ui.document().selection().step(1);
        QCOMPARE(ui.cell("note", rows[1]), "unfinished");
        QCOMPARE(ui.cell("note", rows[2]), "");
    }

    void masks_can_be_undone() {
        const ProjectWindow ui;
        const std::size_t source = *ui.document().selection().current();
        const QString snr = ui.cell("snr", source);
        ui.document().set_mask(source, {3, 4, 5, 6, 7, 8});
        ui.wait();
        QVERIFY(ui.cell("snr", source) != snr);
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(ui.document().open_survey().masks().empty());
        QCOMPARE(ui.cell("snr", source), snr);
    }

    void filters_complete_and_complain() {
        const ProjectWindow ui;
        ui.press(Qt::Key_F, Qt::ControlModifier);
        ui.type("snr > 30 && verd");
        ui.press(Qt::Key_Tab);
        ui.type(" == \"co");
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.find<QLineEdit>("filter")->text(), "snr > 30 && verdict == \"complex\"");
        ui.press(Qt::Key_Return);
        const Sources expected = where(ui, [](const Result& result) {
            return result.measurement.peak.snr > 30 && verdict_of(result) == Verdict::complex;
        });
        QVERIFY(!expected.empty());
        QCOMPARE(sorted(ui.document().rows().sources()), expected);
        ui.type("c");
        QCOMPARE(ui.cell("label", ui.document().rows().sources()[0]), "complex");

        ui.press(Qt::Key_F, Qt::ControlModifier);
        ui.type("smr > 8");
        ui.press(Qt::Key_Return);
        QVERIFY(ui.find<QLabel>("filter_error")->text().contains("Did you mean snr?"));
        QCOMPARE(ui.find<QLineEdit>("filter")->selectedText(), "smr");
        QCOMPARE(sorted(ui.document().rows().sources()), expected);
    }

    void views_follow_the_work() {
        const ProjectWindow ui;
        const Sources rows = ui.document().rows().sources();
        ui.press(Qt::Key_L, Qt::ControlModifier);
        ui.type("sc");
        QCOMPARE(ui.document().rows().sources(), Sources(rows.begin() + 2, rows.end()));
        QCOMPARE(ui.document().selection().current(), rows[2]);

        ui.press(Qt::Key_L, Qt::ControlModifier);
        ui.press(Qt::Key_L, Qt::ControlModifier);
        const auto doubt = [&](std::uint32_t source) {
            return std::abs(ui.cell("p_complex", source).toDouble() - 0.5);
        };
        QVERIFY(doubt(ui.document().rows().sources().front()) < 0.2);
        QCOMPARE(ui.document().selection().current(), ui.document().rows().sources().front());

        ui.press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(ui.document().rows().sources(), Sources{rows[0]});
    }

    void blind_mode_hides_the_verdict_and_its_order() {
        const ProjectWindow ui;
        const Sources ranked = ui.document().rows().sources();
        ui.press(Qt::Key_F, Qt::ControlModifier);
        ui.type("p_complex > 0.9");
        ui.press(Qt::Key_Return);
        ui.press(Qt::Key_B, Qt::ControlModifier);

        const Sources& rows = ui.document().rows().sources();
        QCOMPARE(rows.size(), ranked.size());
        QVERIFY(!std::ranges::is_sorted(rows));
        const auto first_half = [](const Sources& all) {
            return sorted({all.begin(), all.begin() + std::ssize(all) / 2});
        };
        Sources shared;
        std::ranges::set_intersection(first_half(rows), first_half(ranked), std::back_inserter(shared));
        QVERIFY(std::abs(static_cast<double>(shared.size()) / rows.size() - 0.25) < 0.06);
        QCOMPARE(ui.document().selection().current(), rows.front());
        QVERIFY(ui.find<QLabel>("filter_error")->text().contains("blind mode"));

        const QAbstractItemModel* model = ui.find<QTableView>()->model();
        for (int column = 0; column < model->columnCount(); ++column) {
            QVERIFY(!model->headerData(column, Qt::Horizontal)
                         .toString()
                         .contains(QRegularExpression("verdict|complex", QRegularExpression::CaseInsensitiveOption)));
        }
        ui.type("s");
        ui.window().current_workspace()->show_page("agreement");
        ui.wait();
        QVERIFY(!ui.find<widgets::ConfusionPlot>("agreement")->isVisible());
    }

    void an_agreement_cell_selects_its_sources() {
        const ProjectWindow ui;
        const Sources rows = ui.document().rows().sources();
        ui.type("cscsc");
        ui.window().current_workspace()->show_page("agreement");
        ui.wait();
        auto* matrix = ui.find<widgets::ConfusionPlot>("agreement");
        QCOMPARE(matrix->count(1, 1), 3U);
        QVERIFY(ui.find<QLabel>("agreement_summary")->text().contains("60% of 5"));
        click(*matrix, matrix->centre_of(0, 1));
        QCOMPARE(ui.document().selection().sources(), sorted({rows[1], rows[3]}));

        ui.click("Keep as Subset…");
        ui.type("look again");
        ui.click("Keep");
        QCOMPARE(sorted(ui.document().rows().sources()), sorted({rows[1], rows[3]}));
        QCOMPARE(ui.cell("tags", rows[1]), "look again");
        ui.trigger("Delete This Subset");
        QCOMPARE(ui.document().rows().sources(), rows);
        QCOMPARE(ui.cell("tags", rows[1]), "");
    }

    void a_chart_is_linked_to_the_selection() {
        const ProjectWindow ui;
        ui.window().current_workspace()->show_page("chart");
        ui.wait();
        auto* chart = ui.find<widgets::ChartPlot>("chart");
        const std::uint32_t first = ui.document().rows().sources().front();
        const QPointF point(ui.cell("snr", first).toDouble(), ui.cell("departure", first).toDouble());
        ui.document().selection().step(50);
        click(*chart, point);
        QCOMPARE(ui.document().selection().current(), first);

        drag(*chart, {20, 0.1}, {200, 0.5});
        ui.wait();
        const Sources dragged = ui.document().selection().sources();
        const auto inside = [&](double margin) {
            return where(ui, [=](const Result& result) {
                const faraday::Measurement& m = result.measurement;
                return m.peak.snr * margin > 20 && m.peak.snr < 200 * margin && m.departure * margin > 0.1 &&
                       m.departure < 0.5 * margin;
            });
        };
        QVERIFY(!inside(0.9).empty());
        QVERIFY(std::ranges::includes(dragged, inside(0.9)) && std::ranges::includes(inside(1.1), dragged));
        ui.click("Keep as Subset…");
        ui.type("bright");
        ui.press(Qt::Key_Return);
        QCOMPARE(sorted(ui.document().rows().sources()), dragged);
        QVERIFY(ui.document().ledger().subsets.at(0).filter.starts_with("snr >= "));
    }

    void the_sky_map_finds_a_source() {
        const ProjectWindow ui;
        ui.window().current_workspace()->show_page("sky");
        ui.wait();
        auto* sky = ui.find<widgets::ChartPlot>("sky");
        const std::uint32_t source = ui.document().rows().sources().at(20);
        const double ra_deg = ui.cell("ra", source).toDouble();
        click(*sky, {sky->xAxis->range().contains(ra_deg) ? ra_deg : ra_deg - 360, ui.cell("dec", source).toDouble()});
        QCOMPARE(ui.document().selection().current(), source);
    }
};

const bool labelling_registered = register_test<LabellingTest>(__FILE__);

}  // namespace verdet::test

#include "labelling_test.moc"
