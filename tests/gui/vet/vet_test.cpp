#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QtWidgets>

#include "app/gui/vet/vet_workspace.h"
#include "tests/gui/harness.h"
#include "tests/gui/spectra_folder.h"
#include "widgets/theme/chip_row.h"
#include "widgets/vet/column_chooser.h"
#include "widgets/vet/fit_ranking.h"
#include "widgets/vet/gallery.h"
#include "widgets/vet/source_table.h"
#include "widgets/vet/spectrum_plot.h"

namespace verdet::test {

using namespace widgets;

class VetTest : public QObject {
    Q_OBJECT

    SpectraFolder folder_;
    std::unique_ptr<gui::MainWindow> window_;

    template <class Widget>
    Widget& find(const QString& name = {}) {
        return *window_->findChild<Widget*>(name);
    }

    gui::Document& document() { return window_->document(); }

    QStringList names() {
        QStringList list;
        for (int row = 0; row < find<SourceModel>().rowCount(); ++row) list << find<SourceModel>().text_at(row, "name");
        return list;
    }

    void click_source(const QString& name, Qt::KeyboardModifiers modifiers = {}) {
        auto& table = find<SourceTable>();
        const QRect cell = table.visualRect(table.model()->index(static_cast<int>(names().indexOf(name)), 0));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers, cell.center());
        QVERIFY(settle(*window_));
    }

    void click_heading(const QString& column) {
        const QHeaderView* header = find<SourceTable>().horizontalHeader();
        const int x = header->sectionViewportPosition(find<SourceModel>().column_index(column)) + 20;
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {x, 10});
        QVERIFY(settle(*window_));
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        QVERIFY(settle(*window_));
    }

    QString shown_name() { return find<QLabel>("source_name").text(); }
    int channels_used() { return document().results()[*document().selection().current()].measurement.channels_used; }

private slots:
    void initTestCase() { folder_.add_three_kinds(); }
    void init() { window_ = open_window({folder_.path()}); }
    void cleanup() { window_.reset(); }

    void ranks_the_most_complex_first_and_shows_it() {
        QCOMPARE(names(), QStringList({"pair", "thin", "noise"}));
        QCOMPARE(find<SourceModel>().verdict_at(0), Verdict::complex);
        QCOMPARE(find<SourceModel>().verdict_at(1), Verdict::simple);
        QCOMPARE(find<SourceModel>().verdict_at(2), Verdict::undetected);
        QCOMPARE(shown_name(), "pair");
        QVERIFY(find<ChipRow>("verdict").text().startsWith(label_of(Verdict::complex)));
    }

    void sorts_by_a_click_and_keeps_the_chosen_source() {
        click_source("thin");
        click_heading("name");
        QCOMPARE(names(), QStringList({"noise", "pair", "thin"}));
        QCOMPARE(find<SourceTable>().currentIndex().row(), 2);
        click_heading("name");
        QCOMPARE(names(), QStringList({"thin", "pair", "noise"}));
        click_heading("p_complex");
        click_heading("p_complex");
        QCOMPARE(names(), QStringList({"thin", "pair", "noise"}));
        QCOMPARE(shown_name(), "thin");
    }

    void puts_the_markers_at_the_measured_depths() {
        auto& fdf = find<FdfPlot>();
        click_source("thin");
        QVERIFY(std::abs(*fdf.marker_position("φ_a") - 40) < 2);
        QVERIFY(std::abs(*fdf.marker_position("φ_w") - 40) < 15);
        fdf.replot();
        const auto labels = fdf.marker_label_boxes();
        QCOMPARE(labels.size(), 2U);
        QVERIFY(labels[0].right() <= labels[1].left() + 0.01);

        click_source("pair");
        const faraday::Measurement& measured = document().results()[*document().selection().current()].measurement;
        QCOMPARE(*fdf.marker_position("φ_a"), measured.phi_a_rad_m2);
        QCOMPARE(*fdf.marker_position("φ_w"), measured.phi_w_rad_m2);
        QVERIFY(std::abs(measured.phi_a_rad_m2 + 60) < 10);
        QVERIFY(measured.phi_w_rad_m2 > measured.phi_a_rad_m2 + 10);  // Drawn toward the second screen.
        QVERIFY(fdf.xAxis->range().contains(-60) && fdf.xAxis->range().contains(90));
    }

    void moves_by_keys_and_stops_at_the_ends() {
        press(Qt::Key_J);
        QCOMPARE(shown_name(), "thin");
        press(Qt::Key_Down);
        press(Qt::Key_Down);
        QCOMPARE(shown_name(), "noise");
        find<FdfPlot>().setFocus();
        press(Qt::Key_Up);
        press(Qt::Key_K);
        QCOMPARE(shown_name(), "pair");
    }

    void masks_the_channels_under_a_drag() {
        click_source("thin");
        const int before = channels_used();
        const QSignalSpy edits(&document(), &gui::Document::mask_changed);
        const auto count_between = [&](double low_m2, double high_m2) {
            return std::ranges::count_if(
                document().selection().examination()->inspection.channels,
                [&](const auto& channel) { return channel.lambda2_m2 > low_m2 && channel.lambda2_m2 < high_m2; });
        };
        drag(find<SpectrumPlot>("polarisation"), {0.09, 0}, {0.11, 0});
        QVERIFY(settle(*window_));
        const auto masked = std::ssize(document().open_survey().mask(*document().selection().current()));
        QVERIFY(std::abs(masked - count_between(0.09, 0.11)) <= 2);
        QCOMPARE(edits.size(), 1);
        QCOMPARE(channels_used(), before - masked);
        QCOMPARE(document().selection().examination()->result.measurement.channels_used, channels_used());

        drag(find<SpectrumPlot>("polarisation"), {0.10, 0}, {0.12, 0}, Qt::ControlModifier);
        QVERIFY(settle(*window_));
        QVERIFY(std::abs(before - channels_used() - count_between(0.09, 0.10)) <= 2);
        press(Qt::Key_M, Qt::ShiftModifier);
        QCOMPARE(channels_used(), before);
    }

    void recovers_from_masking_every_channel() {
        press(Qt::Key_M);
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        dialog->findChildren<QDoubleSpinBox*>().back()->setValue(1e6);
        dialog->accept();
        QVERIFY(settle(*window_));
        QCOMPARE(find<SourceModel>().verdict_at(0), Verdict::bad_data);
        QVERIFY(!find<FdfPlot>().marker_position("φ_a"));
        find_action(*window_, "Unmask All Channels")->trigger();
        QVERIFY(settle(*window_));
        QCOMPARE(find<SourceModel>().verdict_at(0), Verdict::complex);
    }

    void overlays_several_sources() {
        click_source("pair");
        click_source("thin", Qt::ControlModifier);
        auto& fdf = find<FdfPlot>();
        QCOMPARE(fdf.graphCount(), 2);
        QCOMPARE(fdf.graph(0)->name(), "thin");
        QCOMPARE(fdf.graph(1)->name(), "pair");
        click_source("pair", Qt::ControlModifier);
        QVERIFY(fdf.marker_position("φ_a"));
        click_source("pair");
        click_source("noise", Qt::ShiftModifier);
        QCOMPARE(document().selection().sources().size(), 3U);
    }

    void overlays_the_best_qu_fit_on_one_key() {
        press(Qt::Key_F);
        QVERIFY(find<FitRanking>().isVisible());
        QCOMPARE(find<FitRanking>().chosen()->model.name, std::string("m11"));
        QVERIFY(std::abs(*find<FdfPlot>().marker_position("φ_1") - 90) < 2);
        QVERIFY(std::abs(*find<FdfPlot>().marker_position("φ_2") + 60) < 2);
        press(Qt::Key_J);
        QCOMPARE(find<FitRanking>().chosen()->model.name, std::string("m1"));
        press(Qt::Key_F);
        QVERIFY(!find<FdfPlot>().marker_position("φ_1"));
    }

    void chooses_from_the_gallery() {
        press(Qt::Key_G);
        auto& gallery = find<Gallery>();
        QVERIFY(gallery.isVisible());
        QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {}, gallery.tile_of(2).center());
        QVERIFY(settle(*window_));
        QCOMPARE(shown_name(), "noise");
        QVERIFY(!find<SourceModel>().thumbnail_at(2)->observed.empty());
        press(Qt::Key_Left);
        QCOMPARE(shown_name(), "thin");
        press(Qt::Key_G);
        QVERIFY(find<SourceTable>().isVisible());
    }

    void hides_the_verdict_and_its_order_when_blind() {
        document().set_blind(true);
        QVERIFY(settle(*window_));
        const QStringList order = names();
        document().rows().set_order({"p_complex", false});
        QVERIFY(settle(*window_));
        QCOMPARE(names(), order);
        QCOMPARE(find<SourceModel>().column_index("p_complex"), -1);
        QVERIFY(!find<SourceModel>().verdict_at(1));
        QCOMPARE(find<ChipRow>("verdict").text(), "Hidden");
    }

    void keeps_the_model_sound_through_every_change() {
        const QAbstractItemModelTester tester(&find<SourceModel>());
        document().rows().set_filters({R"(name != "pair")"});
        QVERIFY(settle(*window_));
        QCOMPARE(names(), QStringList({"thin", "noise"}));
        QCOMPARE(shown_name(), "thin");
        document().rows().set_filters({"snr < 0"});
        QVERIFY(settle(*window_));
        QVERIFY(!find<SourceTable>().isVisible());

        find_action(*window_, "Columns…")->trigger();
        auto* list = find<ColumnChooser>().findChild<QTreeWidget*>();
        list->findItems("sigma_add", Qt::MatchExactly).front()->setCheckState(0, Qt::Checked);
        const int column = find<SourceModel>().column_index("sigma_add");
        QVERIFY(find<SourceModel>().headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString().size() > 40);
        window_->open_demo();
        QVERIFY(settle(*window_));
        QCOMPARE(find<SourceModel>().rowCount(), document().survey().size());
        document().close();
        QVERIFY(settle(*window_));
        QCOMPARE(find<SourceModel>().rowCount(), 0);
    }

    void shows_markup_in_a_name_as_text() {
        SpectraFolder odd;
        window_->open({odd.add("<b>a&b", {{.amplitude = 0.05}})});
        QVERIFY(settle(*window_));
        QCOMPARE(shown_name(), "<b>a&b");
        QCOMPARE(find<QLabel>("source_name").textFormat(), Qt::PlainText);
        const QString tooltip = find<SourceModel>().index(0, 0).data(Qt::ToolTipRole).toString();
        QCOMPARE(QTextDocumentFragment::fromHtml(tooltip).toPlainText(), "<b>a&b");
    }
};

const bool vet_registered = register_test<VetTest>(__FILE__);

}  // namespace verdet::test

#include "vet_test.moc"
