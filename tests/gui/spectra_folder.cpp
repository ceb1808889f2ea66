#include "tests/gui/spectra_folder.h"

#include <QFile>

#include "core/faraday/presets.h"

namespace verdet::test {

QString SpectraFolder::add(const QString& name, std::vector<faraday::Screen> screens, double noise_jy) {
    Random random(seed_++);
    const BandPtr band = band_of(faraday::Preset::possum);
    const Spectrum spectrum = faraday::observe({.screens = std::move(screens), .noise_jy = noise_jy}, band, random);
    QByteArray text;
    for (std::size_t k = 0; k < band->size(); ++k) {
        text += QByteArray::number(band->freq_hz[k], 'f', 1);
        for (const auto column : {spectrum.i, spectrum.q, spectrum.u, spectrum.di, spectrum.dq, spectrum.du}) {
            text += ' ' + QByteArray::number(column[k]);
        }
        text += '\n';
    }
    return add_text(name + ".dat", text);
}

QString SpectraFolder::add_text(const QString& file_name, const QByteArray& text) const {
    QFile file(folder_.filePath(file_name));
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size()) qFatal("A test file was not written.");
    return file.fileName();
}

void SpectraFolder::add_three_kinds() {
    add("thin", {{.amplitude = 0.05, .depth_rad_m2 = 40}});
    add("pair", {{.amplitude = 0.08, .depth_rad_m2 = -60}, {.amplitude = 0.04, .depth_rad_m2 = 90, .angle_rad = 1}});
    add("noise", {});
}

}  // namespace verdet::test
