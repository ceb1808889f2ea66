#include "app/gui/learn/learn_workspace.h"
#include "tests/gui/harness.h"
#include "widgets/explain/text_page.h"
#include "widgets/learn/lesson_card.h"
#include "widgets/learn/sandbox_plots.h"
#include "widgets/learn/screen_editor.h"
#include "widgets/model/rule_list.h"
#include "widgets/theme/value_slider.h"

namespace verdet::test {

class LearnTest : public QObject {
    Q_OBJECT

    std::unique_ptr<gui::MainWindow> window_;
    gui::LearnWorkspace* learn_ = nullptr;
    widgets::ScreenEditor* editor_ = nullptr;
    widgets::LessonCard* lessons_ = nullptr;

    const SandboxView& settled_view() const {
        settle(*window_);
        return learn_->view();
    }
    void open_lesson(int number) const {
        lessons_->open(number - 1);
        settle(*window_);
    }
    widgets::ValueSlider* slider(const QString& name) const {
        const auto sliders = learn_->findChildren<widgets::ValueSlider*>();
        return *std::ranges::find(sliders, name, &QWidget::accessibleName);
    }

private slots:
    void initTestCase() {
        window_ = open_window();
        learn_ = qobject_cast<gui::LearnWorkspace*>(window_->show_workspace("learn"));
        editor_ = learn_->findChild<widgets::ScreenEditor*>();
        lessons_ = learn_->findChild<widgets::LessonCard*>();
    }
    void init() { open_lesson(1); }
    void cleanupTestCase() { window_.reset(); }

    void dragging_a_screen_changes_the_probability() {
        open_lesson(4);
        QVERIFY(settled_view().evidence.explanation.p_complex > 0.99);
        QVERIFY(settled_view().paper_p_complex() > 0.9);
        QVERIFY(!lessons_->is_met());
        drag(*editor_, {110, 0.12}, {-80, 0.12});
        QVERIFY(std::abs(settled_view().sandbox.screens[1].depth_rad_m2 + 80) <= 2);
        QVERIFY(settled_view().evidence.explanation.p_complex < 0.5);
        QVERIFY(lessons_->is_met());
        QVERIFY(lessons_->findChild<widgets::TextPage*>()->toPlainText().contains(lessons_->lesson().conclusion));
    }

    void the_keyboard_moves_adds_and_removes_screens() {
        QTest::keyClick(editor_, Qt::Key_Left);
        QTest::keyClick(editor_, Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(settled_view().sandbox.screens[0].depth_rad_m2, 74);
        QCOMPARE(slider("Depth")->quantity(), 74);
        QVERIFY(std::abs(*learn_->findChild<widgets::ObservedFdfPlot*>()->marker_position("φ_a") - 74) < 1);
        for (int k = 0; k < 4; ++k) QTest::keyClick(editor_, Qt::Key_Insert);
        QCOMPARE(settled_view().sandbox.screens.size(), 3);
        QTest::keyClick(editor_, Qt::Key_1);
        QCOMPARE(editor_->chosen(), 0);
        for (int k = 0; k < 4; ++k) QTest::keyClick(editor_, Qt::Key_Delete);
        QCOMPARE(settled_view().sandbox.screens.size(), 1);
    }

    void the_fdf_makes_room_for_its_real_part() {
        auto* fdf = learn_->findChild<widgets::ObservedFdfPlot*>();
        QCOMPARE(fdf->yAxis->range().lower, 0);
        fdf->set_series_visible("Re", true);
        QTRY_VERIFY_WITH_TIMEOUT(fdf->yAxis->range().lower < 0, patience_ms);
        fdf->set_series_visible("Re", false);
    }

    void a_double_click_adds_a_screen_there() {
        QTest::mouseDClick(editor_, Qt::LeftButton, {}, editor_->to_pixel({-200, 0.1}).toPoint());
        QVERIFY(std::abs(settled_view().sandbox.screens.at(1).depth_rad_m2 + 200) <= 2);
    }

    void every_slider_works_at_both_ends() {
        for (auto* each : learn_->findChildren<widgets::ValueSlider*>()) {
            lessons_->open(0);
            QTest::keyClick(each, Qt::Key_End);
            QCoreApplication::processEvents();
            const auto at_end = learn_->view().evidence.examined.inspection.dirty.values;
            QTest::keyClick(each, Qt::Key_Home);
            QCoreApplication::processEvents();
            QTest::keyClick(each, Qt::Key_Right);  // The two ends of the angle are the same.
            QCoreApplication::processEvents();
            QVERIFY2(learn_->view().evidence.examined.inspection.dirty.values != at_end,
                     qPrintable(each->accessibleName()));
            QVERIFY(learn_->view().evidence.explanation.verdict != Verdict::bad_data);
        }
    }

    void the_fuzzy_rules_hand_over() {
        open_lesson(13);
        const auto* rules = learn_->findChild<widgets::RuleList*>();
        const auto before = rules->strongest();
        QVERIFY(rules->isVisible() && before);
        drag(*editor_, {90, 0}, {90, 0.15});
        QVERIFY(settled_view().evidence.explanation.verdict == Verdict::complex);
        QVERIFY(rules->strongest() != before);
    }

    void large_type_comes_and_goes() {
        const auto size = [this] { return lessons_->findChild<widgets::TextPage*>()->font().pixelSize(); };
        const int normal = size();
        QTest::keyClick(editor_, Qt::Key_L);
        QVERIFY(size() > 1.3 * normal);
        QTest::keyClick(editor_, Qt::Key_PageDown);
        QCOMPARE(lessons_->lesson().title, "Where depth comes from");
        QTest::keyClick(editor_, Qt::Key_L);
        QCOMPARE(size(), normal);
    }
};

const bool learn_registered = register_test<LearnTest>(__FILE__);

}  // namespace verdet::test

#include "learn_test.moc"
