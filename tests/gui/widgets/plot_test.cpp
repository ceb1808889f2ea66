#include "widgets/plot/plot.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#include "core/common/random.h"
#include "tests/gui/harness.h"
#include "widgets/theme/symbols.h"

namespace verdet::test {

using namespace widgets;

class PlotTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Plot> plot_;

    static void fill(Plot& plot) {
        plot.clear();
        plot.set_labels("x", "y");
        plot.add_points("=points", std::vector{3.0, 1.0, 2.0}, std::vector{30.0, 10.0, 20.0}, {},
                        std::vector{0.3, 0.1, 0.2});
        plot.draw();
    }

    static QByteArray contents(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void init() {
        plot_ = std::make_unique<Plot>("Title");
        plot_->resize(600, 300);
        fill(*plot_);
        plot_->show();
        QVERIFY(QTest::qWaitForWindowExposed(plot_.get()));
        plot_->replot();
    }

    void cleanup() { plot_.reset(); }

    void keeps_a_zoom_until_it_is_reset() {
        const QCPRange home = plot_->xAxis->range();
        QVERIFY(home.contains(1) && home.contains(3));
        QTest::keyClick(plot_.get(), Qt::Key_Plus);
        fill(*plot_);
        QVERIFY(plot_->xAxis->range().size() < 0.9 * home.size());
        QTest::mouseDClick(plot_.get(), Qt::LeftButton);
        QVERIFY(plot_->xAxis->range() == home);
        drag(*plot_, {2, 20}, {1.5, 20});
        QVERIFY(std::abs(plot_->xAxis->range().center() - 2.5) < 0.02);
        QTest::keyClick(plot_.get(), Qt::Key_0);
        QVERIFY(plot_->xAxis->range() == home);
    }

    void moves_a_linked_plot() {
        Plot other;
        fill(other);
        plot_->link_x(&other);
        const QCPRange home = other.xAxis->range();
        drag(*plot_, {1.5, 15}, {2.5, 25}, Qt::ShiftModifier);
        QVERIFY(std::abs(other.xAxis->range().lower - 1.5) < 0.02);
        other.reset_view();
        QVERIFY(plot_->xAxis->range() == home);
    }

    void tells_a_click_from_a_drag() {
        plot_->set_drag(Plot::Drag::region);
        const QSignalSpy clicks(plot_.get(), &Plot::clicked);
        QCPRange dragged;
        connect(plot_.get(), &Plot::region_dragged, [&](QCPRange /*x*/, QCPRange y) { dragged = y; });
        click(*plot_, {2, 20});
        drag(*plot_, {2.5, 25}, {1.5, 15});
        QCOMPARE(clicks.size(), 1);
        QVERIFY(std::abs(dragged.lower - 15) < 0.2 && std::abs(dragged.upper - 25) < 0.2);
    }

    void reads_out_the_nearest_point() {
        const QString text = plot_->readout_at(plot_->to_pixel({2, 20}) + QPointF(3, 2));
        QVERIFY2(text.startsWith("=points\nx: 2.00") && text.contains("y: 20.0"), qPrintable(text));
    }

    void remembers_a_series_hidden_in_the_legend() {
        const int legend_x = qRound(symbol_text_width("Title", widgets::font(Type::strong))) + 40;
        QTest::mouseClick(plot_.get(), Qt::LeftButton, {}, {legend_x, 8});
        fill(*plot_);
        QVERIFY(!plot_->graph(0)->visible());
    }

    void never_lets_marker_labels_collide() {
        Random random(7);
        for (int trial = 0; trial < 50; ++trial) {
            fill(*plot_);
            const double centre = random.uniform(1, 3);
            for (int k = 0; k < 6; ++k) plot_->add_marker("φ_w", std::clamp(random.normal(centre, 0.1), 1.0, 3.0));
            plot_->draw();
            plot_->replot();
            const auto boxes = plot_->marker_label_boxes();
            QCOMPARE(boxes.size(), 6U);
            QVERIFY(boxes.front().left() >= 0 && boxes.back().right() <= plot_->width() + 0.01);
            for (std::size_t k = 1; k < boxes.size(); ++k) QVERIFY(boxes[k - 1].right() <= boxes[k].left() + 0.01);
        }
    }

    void counts_every_point_of_a_density() {
        Random random(3);
        std::vector<float> x(5000);
        std::ranges::generate(x, [&] { return random.normal(); });
        plot_->clear();
        QCPColorMapData* cells = plot_->add_density("cloud", x, x, Ink::simple)->data();
        plot_->draw();
        plot_->replot();
        double total = 0;
        for (int k = 0; k < cells->keySize() * cells->valueSize(); ++k) {
            total += cells->cell(k % cells->keySize(), k / cells->keySize());
        }
        QCOMPARE(total, 5000.0);
    }

    void follows_the_theme_but_saves_for_paper() {
        const QTemporaryDir folder;
        apply_theme(ThemeMode::dark);
        const auto restore = qScopeGuard([] { apply_theme(ThemeMode::light); });
        QVERIFY(!plot_->save(folder.filePath("a.png")));
        QCOMPARE(QImage(folder.filePath("a.png")).pixelColor(1, 1), QColor(Qt::white));
        QCOMPARE(plot_->grab().toImage().pixelColor(2, 2), color(Ink::surface));
        QVERIFY(!plot_->save(folder.filePath("a.pdf")));
        QVERIFY(contents(folder.filePath("a.pdf")).startsWith("%PDF"));
    }

    void saves_its_data_with_names_as_text() {
        const QTemporaryDir folder;
        QVERIFY(!plot_->save(folder.filePath("a.csv")));
        const auto lines = contents(folder.filePath("a.csv")).split('\n');
        QCOMPARE(lines[0], R"(series,"x","y",error,value)");
        QVERIFY(lines[1].contains("'=points") && lines[1].endsWith(",1,10,0.1,"));
        QVERIFY(plot_->save(folder.filePath("missing/a.csv"))->contains("missing"));
    }

    void makes_subscripts_only_after_greek_letters() {
        QCOMPARE(rich_text("φ_w < p_complex"), "<qt>φ<sub>w</sub> &lt; p_complex</qt>");
    }
};

const bool plot_registered = register_test<PlotTest>(__FILE__);

}  // namespace verdet::test

#include "plot_test.moc"
