#include "widgets/vet/channel_points.h"

#include "core/faraday/presets.h"
#include "tests/gui/harness.h"

namespace verdet::test {

class ChannelPointsTest : public QObject {
    Q_OBJECT

    static widgets::ChannelPoints points_of(double depth_rad_m2, double noise_jy) {
        Random random(5);
        const faraday::Scene scene{.screens = {{.amplitude = 0.05, .depth_rad_m2 = depth_rad_m2}},
                                   .noise_jy = noise_jy};
        return widgets::ChannelPoints(faraday::inspect(observe(scene, band_of(faraday::Preset::possum), random)));
    }

private slots:
    void leaves_a_bright_source_unbinned() { QCOMPARE(points_of(40, 0.005).averaged, 1U); }

    void bins_a_faint_source_without_depolarising_it() {
        QVERIFY(points_of(10, 0.05).averaged >= 8);
        for (const double depth_rad_m2 : {10.0, 200.0, -900.0, 3000.0}) {
            const widgets::ChannelPoints points = points_of(depth_rad_m2, 0.05);
            const float amplitude = std::abs(points.used[points.used.size() / 2].thin_model);
            double chi2 = 0;
            for (const faraday::ChannelView& mean : points.foreground()) {
                QVERIFY(std::abs(mean.thin_model) > 0.85 * amplitude);
                chi2 += std::norm((mean.polarisation - mean.thin_model) / mean.dq);
            }
            QVERIFY(std::abs(chi2 / (2 * points.foreground().size()) - 1) < 0.5);
        }
    }
};

const bool channel_points_registered = register_test<ChannelPointsTest>(__FILE__);

}  // namespace verdet::test

#include "channel_points_test.moc"
