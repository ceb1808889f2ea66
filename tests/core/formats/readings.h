// A thin source written out as text, to be read back.
#pragma once

#include <complex>
#include <random>

#include "tests/core/formats/files.h"

namespace verdet::formats::readings {

struct Channel {
    std::size_t index;
    double freq, i, q, u, v, error;

    double p() const { return std::hypot(q, u); }
    double angle_rad() const { return std::atan2(u, q) / 2; }
    double lambda_m() const { return speed_of_light_m_s / freq; }
};
using Channels = std::vector<Channel>;
using Cells = std::vector<double>;

/// One thin screen.
struct Source {
    double rm = 50, angle_rad = 0.4, fraction = 0.1, flux = 0.3, noise = 0.002, low_hz = 9e8, high_hz = 16.7e8;
    std::size_t size = 64;
    unsigned seed = 1;

    Channels channels() const {
        std::mt19937 random(seed);
        const auto error = [&] { return std::normal_distribution(0.0, noise)(random); };
        Channels all;
        for (std::size_t k = 0; k < size; ++k) {
            const double freq = low_hz + (high_hz - low_hz) * k / (size - 1);
            const double i = flux * std::pow(freq / 1.2e9, -0.7);
            const auto p = std::polar(fraction * i, 2 * (angle_rad + rm * std::pow(speed_of_light_m_s / freq, 2)));
            all.push_back({k, freq, i + error(), p.real() + error(), p.imag() + error(), error(), noise});
        }
        return all;
    }
};

inline Cells rm_tools_cells(const Channel& c) { return {c.freq, c.i, c.q, c.u, c.error, c.error, c.error}; }

inline std::string rows_of(const Channels& channels, const std::function<Cells(const Channel&)>& cells = rm_tools_cells,
                           const std::string& before = {}) {
    std::string text;
    for (const Channel& channel : channels) {
        text += before;
        for (const double cell : cells(channel)) text += QByteArray::number(cell, 'g', 12).toStdString() + ',';
        text.back() = '\n';
    }
    return text;
}

inline const std::string plain_header = "freq,I,Q,U,dI,dQ,dU\n";

inline void expect_channels(const Spectrum& found, const Channels& expected, bool with_errors = true) {
    ASSERT_EQ(found.size(), expected.size());
    for (std::size_t k = 0; k < expected.size(); ++k) {
        ASSERT_NEAR(found.band->freq_hz[k], expected[k].freq, 1);
        ASSERT_NEAR(found.q[k], expected[k].q, 1e-6);
        ASSERT_NEAR(found.u[k], expected[k].u, 1e-6);
        if (!with_errors) continue;
        ASSERT_NEAR(found.dq[k], expected[k].error, 1e-6);
        ASSERT_NEAR(found.du[k], expected[k].error, 1e-6);
    }
}

class Readings : public WithFiles {
protected:
    std::vector<Spectrum> read(const std::string& text) const { return spectra_in(put("a.txt", text)); }

    void expect_each_reads(std::initializer_list<const char*> headers,
                           const std::function<Cells(const Channel&)>& cells) const {
        for (const std::string header : headers) {
            SCOPED_TRACE(header);
            const std::vector<Spectrum> spectra = read(header + "\n" + rows_of(first, cells));
            ASSERT_EQ(spectra.size(), 1);
            expect_channels(spectra[0], first);
        }
    }

    void expect_both(const std::string& text) const {
        SCOPED_TRACE(text.substr(0, 120));
        const std::vector<Spectrum> spectra = read(text);
        ASSERT_EQ(spectra.size(), 2);
        expect_channels(spectra[0], first);
        expect_channels(spectra[1], second);
    }

    std::string notes_on(const std::string& text) const {
        const auto set = open_one(put("a.txt", text));
        std::string all;
        for (const Note& note : set->notes()) all += note.text.toStdString();
        return all;
    }

    const Channels first = Source().channels();
    const Channels second = Source{.rm = -120, .seed = 2}.channels();
};

}  // namespace verdet::formats::readings
