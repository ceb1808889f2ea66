#include "core/table/numbers.h"
#include "tests/gui/harness.h"
#include "widgets/model/input_info.h"

namespace verdet::test {

class NumberTextTest : public QObject {
    Q_OBJECT

private slots:
    void extreme_numbers_get_powers_of_ten() {
        QCOMPARE(format_number(2.34e8, 2), "2.3×10⁸");
        QCOMPARE(format_number(-9.96e-12, 2), "−1.0×10⁻¹¹");
        QCOMPARE(format_number(1e6, 1), "10⁶");
        QCOMPARE(format_number(12345), "12345");
    }

    void a_range_stops_at_what_is_possible() {
        const widgets::InputInfo azimuth{.unit = "°", .least = 0, .most = 360};
        QCOMPARE(azimuth.range_text(240, 454), "240 to 360°");
        QCOMPARE(azimuth.range_text(-30, 45), "0 to 45°");
    }
};

const bool number_text_registered = register_test<NumberTextTest>(__FILE__);

}  // namespace verdet::test

#include "number_text_test.moc"
