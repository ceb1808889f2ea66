#include "core/common/random.h"
#include "tests/gui/project/project_window.h"
#include "tests/gui/spectra_folder.h"

namespace verdet::test {

class CubesTest : public QObject {
    Q_OBJECT

    static constexpr int side = 41;
    static constexpr int channels = 64;

    /// An IQU cube of noise, centred on RA 180°, Dec 0°, whose middle pixel is a thin screen at 50 rad m⁻².
    static QByteArray cube_bytes() {
        constexpr qsizetype block = 2880;
        const auto padded = [](const QByteArray& bytes, char fill) {
            return bytes.leftJustified((bytes.size() + block - 1) / block * block, fill);
        };
        QByteArray header;
        for (const QByteArray& card :
             QByteArray("SIMPLE=T BITPIX=-32 NAXIS=4 NAXIS1=41 NAXIS2=41 NAXIS3=64 NAXIS4=3 "
                        "CTYPE1='RA---SIN' CRPIX1=21 CRVAL1=180 CDELT1=-0.001 "
                        "CTYPE2='DEC--SIN' CRPIX2=21 CRVAL2=0 CDELT2=0.001 "
                        "CTYPE3='FREQ' CRPIX3=1 CRVAL3=8E8 CDELT3=4E6 CTYPE4='STOKES' CRPIX4=1 CRVAL4=1 CDELT4=1")
                 .split(' ')) {
            const QByteArrayList parts = card.split('=');
            const QByteArray value = parts[1].startsWith('\'') ? parts[1] : parts[1].rightJustified(20);
            header += QByteArray(parts[0].leftJustified(8) + "= " + value).leftJustified(80);
        }
        QByteArray data;
        QDataStream stream(&data, QIODevice::WriteOnly);  // Big-endian, as FITS is.
        stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
        Random random(1);
        for (int plane = 0; plane < 3 * channels; ++plane) {
            const double angle_rad = 50 * std::pow(speed_of_light_m_s / (8e8 + 4e6 * (plane % channels)), 2);
            const std::array stokes{1.0, 0.1 * std::cos(2 * angle_rad), 0.1 * std::sin(2 * angle_rad)};
            for (int pixel = 0; pixel < side * side; ++pixel) {
                stream << random.normal(pixel == side * side / 2 ? stokes[plane / channels] : 0, 0.002);
            }
        }
        return padded(header + "END", ' ') + padded(data, '\0');
    }

private slots:
    void a_cube_asks_for_positions_and_the_project_remembers_them() {
        const SpectraFolder folder;
        const QString project = folder.path() + "/field.verdet";
        {
            const ProjectWindow ui({folder.add_text("cube.fits", cube_bytes())});
            QVERIFY(ui.dialog());
            ui.type(folder.add_text("positions.csv", "name,ra,dec\nmiddle,180,0\nblank,180,0.01\n"));
            ui.click("Open");
            QCOMPARE(ui.document().survey().size(), 2U);
            QVERIFY(std::abs(ui.cell("rm", ui.source("middle")).toDouble() - 50) < 1);
            QCOMPARE(ui.cell("verdict", ui.source("blank")), "undetected");
            QVERIFY(ui.project().save_as(project));
        }
        const ProjectWindow ui({project});
        QCOMPARE(ui.dialog(), nullptr);
        QCOMPARE(ui.document().survey().size(), 2U);
    }
};

const bool cubes_registered = register_test<CubesTest>(__FILE__);

}  // namespace verdet::test

#include "cubes_test.moc"
