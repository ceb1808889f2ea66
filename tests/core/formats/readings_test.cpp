// Files that a careless reader would take for another spectrum, without a sign of trouble.

#include <QStringEncoder>
#include <complex>
#include <random>

#include "core/formats/catalogue.h"
#include "core/formats/headings.h"
#include "core/formats/spectra/blanks.h"
#include "core/formats/table_tools.h"
#include "core/formats/units.h"
#include "tests/core/formats/readings.h"

namespace verdet::formats::readings {
namespace {

using testing::HasSubstr;

TEST_F(Readings, SharesOfStokesIBecomeFluxes) {
    const auto shares = [](double scale) {
        return [scale](const Channel& c) -> Cells {
            const double share = scale / c.i;
            return {c.freq, c.i, c.q * share, c.u * share, c.error, c.error * share, c.error * share};
        };
    };
    expect_each_reads({"freq,I,q,u,dI,dq,du", "freq,I (Jy),Q/I,U/I,dI,dQ/I,dU/I", "freq,i,q_frac,u_frac,di,dq,du",
                       "freq,I,frac_Q,frac_U,e_I,e_frac_Q,e_frac_U", "freq,i,q,u,di,dq,du",
                       "freq,stokesI,stokes_q,stokes_u,dI,dq,du", "freq,I,Q (fraction),U (fraction),dI,dQ,dU"},
                      shares(1));
    expect_each_reads(
        {"freq (Hz),I (Jy),q (%),u (%),dI (Jy),dq (%),du (%)", "freq,I,Q,U,dI,dQ,dU", "freq,I,Q_pct,U_pct,dI,dQ,dU",
         "freq,I,Q/I [per cent],U/I [per cent],dI,dQ,dU", "freq,I,100*Q/I,100*U/I,dI,dQ,dU",
         "freq,I,Q,U,dI,dQ,dU\nHz,Jy,%,%,Jy,%,%", "freq,I,q,u,dI,dq,du", "freq,I,Q/I,U/I,dI,dQ,dU"},
        shares(100));
    expect_each_reads({"freq,I (mJy),q,u,dI,dq,du"}, [](const Channel& c) -> Cells {
        return {c.freq, 1e3 * c.i, c.q / c.i, c.u / c.i, 1e3 * c.error, c.error / c.i, c.error / c.i};
    });
    expect_each_reads({"freq,I,q,u,dq,du,Q,U,dQ,dU"}, [](const Channel& c) -> Cells {
        return {c.freq, c.i, c.q / c.i, c.u / c.i, c.error / c.i, c.error / c.i, c.q, c.u, c.error, c.error};
    });
    expect_values(read("freq,I,Q,U\n9e8,2,3%,4%\n1e9,2,5%,6%\n").at(0).q, std::vector{0.06F, 0.1F});
    const Spectrum alone = read("freq,q (%),u (%)\n9e8,3,4\n1e9,5,6\n").at(0);
    expect_values(alone.q, std::vector{0.03F, 0.05F});
    expect_values(alone.i, std::vector{1.F, 1.F});
}

TEST_F(Readings, SmallLettersAreFluxesWhenTheirErrorsShowIt) {
    expect_each_reads({"freq,I,q,u,dI,dq,du", "freq,i,q,u,di,dq,du", "freq,S_I,S_Q,S_U,e_S_I,e_S_Q,e_S_U"},
                      rm_tools_cells);
    const std::string rows =
        rows_of(first, [](const Channel& c) -> Cells { return {c.freq, 1e3 * c.i, 1e3 * c.q, 1e3 * c.u}; });
    EXPECT_THAT(problem_with(put("a.txt", "freq,I,q,u\n" + rows)).what(), HasSubstr("small letters"));
}

TEST_F(Readings, PolarisedIntensityAndAngleBecomeQAndU) {
    const auto polar = [](double per_jy, bool of_i, double per_rad) {
        return [=](const Channel& c) -> Cells {
            const double scale = per_jy / (of_i ? c.i : 1);
            return {c.freq,
                    c.i,
                    c.error,
                    c.p() * scale,
                    c.error * scale,
                    c.angle_rad() * per_rad,
                    c.error / c.p() / 2 * per_rad};
        };
    };
    expect_each_reads(
        {"freq,I,dI,P,dP,chi,dchi", "freq,I,dI,polint,polint_err,EVPA (deg),e_EVPA", "freq,I,err,PI,err,PA,err"},
        polar(1, false, 1 / rad_per_deg));
    expect_each_reads({"freq,I (Jy),dI,P (mJy),dP,ψ (rad),σψ", "freq,I_Jy,dI,P_mJy,dP,psi,dpsi"}, polar(1e3, false, 1));
    expect_each_reads({"freq,I,dI,p,dp,angle,dangle", "freq,I,dI,fracpol,fracpol_err,polangle,polangle_err"},
                      polar(1, true, 1));
    expect_each_reads({"freq,I,dI,p (%),dp (%),χ (°),dχ (°)", "freq,I,dI,m,e_m,PA,e_PA"},
                      polar(100, true, 1 / rad_per_deg));
    const auto unnamed = put("a.txt", rows_of(first, polar(1, false, 1)));
    expect_channels(spectra_in(unnamed, {.columns = parse_roles("freq,i,di,p,dp,angle,dangle")}).at(0), first);
}

TEST_F(Readings, WavelengthsBecomeFrequencies) {
    const auto at = [](double per_m, int power) {
        return [=](const Channel& c) -> Cells { return {std::pow(c.lambda_m() * per_m, power), c.q, c.u, c.error}; };
    };
    expect_each_reads({"lambda,Q,U,rms", "wavelength_m,Q,U,rms", "λ (m),Q,U,rms"}, at(1, 1));
    expect_each_reads({"Wavelength [cm],Q,U,rms", "lambda,Q,U,rms\ncm,Jy,Jy,Jy"}, at(100, 1));
    expect_each_reads({"lambda2,Q,U,rms", "λ² (m²),Q,U,rms", "lambda^2 [m^2],Q,U,rms", "lambdaSqArr_m2,Q,U,rms",
                       "lambda (m2),Q,U,rms"},
                      at(1, 2));
    EXPECT_THAT(problem_with(put("a.txt", "lambda,Q,U,rms\n" + rows_of(first, at(100, 1)))).what(),
                HasSubstr("no known unit"));
    const std::string unnamed =
        rows_of(first, [](const Channel& c) -> Cells { return {c.lambda_m(), c.q, c.u, c.error, c.error}; });
    EXPECT_THAT(problem_with(put("a.txt", unnamed)).what(), HasSubstr("column 1 does not look like freq"));
}

TEST(Units, KeepTheirCaseAndScale) {
    const std::vector<std::pair<const char*, double>> units = {
        {"mJy", 1e-3},    {"MJy", 1e6},        {"MJY/BEAM", 1e-3}, {"kJy", 1e3},
        {"10-3Jy", 1e-3}, {"10**-6 Jy", 1e-6}, {"0.1mJy", 1e-4},   {"1e-3 Jy/beam", 1e-3}};
    for (const auto& [unit, factor] : units) {
        EXPECT_DOUBLE_EQ(unit_factor(Role::q, unit).value_or(0), factor) << unit;
        EXPECT_DOUBLE_EQ(unit_factor(Role::q, parse_heading("Q (" + std::string(unit) + ")").unit).value_or(0), factor)
            << unit;
    }
    EXPECT_EQ(unit_factor(Role::q, "MJy/sr"), std::nullopt);
}

TEST_F(Readings, SpectraInOneFileAreToldApart) {
    const auto blocks = [&](const std::string& header, const std::string& a, const std::string& b) {
        return header + plain_header + rows_of(first, rm_tools_cells, a) + rows_of(second, rm_tools_cells, b);
    };
    const auto interleaved = [&](const std::string& header, const std::string& a, const std::string& b) {
        std::string text = header + plain_header;
        for (std::size_t k = 0; k < first.size(); ++k)
            text += rows_of({first[k]}, rm_tools_cells, a) + rows_of({second[k]}, rm_tools_cells, b);
        return text;
    };
    const std::vector<std::array<std::string, 3>> keys = {{"ra,dec,", "10,5,", "10.001,5,"},
                                                          {"glon,glat,", "10,5,", "20,5,"},
                                                          {"name,mjd,", "A,60001,", "A,60002,"},
                                                          {"date,", "01/02/2024,", "02/02/2024,"},
                                                          {"scan,", "1,", "2,"}};
    for (const auto& [header, a, b] : keys) {
        expect_both(blocks(header, a, b));
        expect_both(interleaved(header, a, b));
    }
    expect_both(rows_of(first) + rows_of(second));
    expect_both(rows_of(first) + rows_of({second.rbegin(), second.rend()}));
    EXPECT_EQ(read(rows_of(first) + rows_of(Source{.low_hz = 9.1e8, .size = 41}.channels())).size(), 2);
    EXPECT_THAT(problem_with(put("a.txt", interleaved("", "", ""))).what(), HasSubstr("no column tells them apart"));

    const Table dated =
        open_one(put("a.txt", "# Date: 2023-02-25\n" + rows_of(first) + "# Date: 2023-02-27\n" + rows_of(second)))
            ->extras();
    EXPECT_EQ(std::pair(dated.find("epoch")->number(0), dated.find("epoch")->number(1)), std::pair(60000., 60002.));
}

TEST_F(Readings, OneSpectrumIsNotSplit) {
    const Channels high = Source{.low_hz = 16e8, .high_hz = 30e8}.channels();
    const auto set = open_one(put("a.txt", "mjd," + plain_header + rows_of(high, rm_tools_cells, "60001,") +
                                               rows_of(first, rm_tools_cells, "60003,")));
    ASSERT_EQ(set->size(), 1);
    EXPECT_EQ(set->extras().find("epoch")->number(0), 60002);
    EXPECT_EQ(set->extras().find("obs_interval")->number(0), 2);
    expect_each_reads({"freq,Q,U,rms,ra,dec"}, [](const Channel& c) -> Cells {
        return {c.freq, c.q, c.u, c.error, 10 + 1e-4 * (c.index % 3), 5};
    });
    for (unsigned seed = 0; seed < 40; ++seed) {
        const Channels channels = Source{.size = 8 + 3 * seed}.channels();
        Channels mixed = channels;
        std::ranges::shuffle(mixed, std::mt19937(seed));
        Channels swapped = channels;
        std::swap(swapped[2], swapped[3 + seed]);
        for (const Channels& rows : {mixed, swapped}) {
            const std::vector<Spectrum> spectra = read(plain_header + rows_of(rows));
            ASSERT_EQ(spectra.size(), 1) << seed;
            expect_channels(spectra[0], channels);
        }
    }
}

TEST_F(Readings, AStrayFrequencyIsLeftOutAndNamed) {
    Channels slipped = first;
    for (const std::size_t row : {20, 21}) slipped[row].freq /= 10;
    EXPECT_THAT(read(rows_of(slipped)), testing::ElementsAre(testing::Property(&Spectrum::size, first.size() - 2)));
    for (const std::size_t row : {0, 1, 30, 62, 63}) {
        for (const double factor : {0.1, 10.0, 1000.0, 1.2}) {
            if (factor == 1.2 && (row == 0 || row == 63)) continue;
            SCOPED_TRACE(std::to_string(row) + " " + std::to_string(factor));
            Channels typed = first;
            typed[row].freq *= factor;
            EXPECT_THAT(notes_on(rows_of(typed)), HasSubstr("Row " + std::to_string(row + 1) + " was left out"));
            const Spectrum spectrum = read(rows_of(typed)).at(0);
            typed.erase(typed.begin() + static_cast<std::ptrdiff_t>(row));
            expect_channels(spectrum, typed);
        }
    }
}

TEST_F(Readings, ARepeatedValueIsABlankAtAnyShare) {
    for (const double blank : {-999.0, 99.99, -1.0, 1e20}) {
        for (const std::size_t count : {1, 20, 58, 64}) {
            SCOPED_TRACE(std::to_string(blank) + " " + std::to_string(count));
            Channels all = first;
            for (std::size_t k = 0; k < count; ++k) all[k].i = all[k].q = all[k].u = blank;
            const Spectrum spectrum = read(rows_of(all)).at(0);
            for (std::size_t k = 0; k < all.size(); ++k)
                ASSERT_EQ(std::isnan(spectrum.q[k] + spectrum.i[k]), k < count);
        }
    }
    Channels only_q = first;
    for (std::size_t k = 0; k < only_q.size(); k += 2) only_q[k].q = 0.01;
    const Spectrum spectrum = read(rows_of(only_q)).at(0);
    for (std::size_t k = 0; k < only_q.size(); ++k) ASSERT_EQ(std::isnan(spectrum.q[k]), k % 2 == 0);
}

TEST_F(Readings, ArraysHaveBlanksAndSharesToo) {
    const Spectrum spectrum =
        spectra_in(
            put("a.ecsv",
                "# %ECSV 1.0\n# ---\n# datatype:\n# - {name: wavelength, unit: cm, datatype: string}\n"
                "# - {name: I, datatype: string}\n# - {name: Q, unit: '%', datatype: string}\n# - {name: U, unit: '%', "
                "datatype: string}\n"
                "# meta: {DATE-OBS: '2023-02-25'}\nwavelength I Q U\n[30,25,20] [2,-999,4] [1,-999,3] [2,-999,5]\n"))
            .at(0);
    expect_values(spectrum.q, std::vector{0.02F, undefined, 0.12F});
    EXPECT_NEAR(spectrum.band->freq_hz[0], speed_of_light_m_s / 0.3, 1);
    EXPECT_EQ(open_one(path("a.ecsv"))->extras().find("epoch")->number(0), 60000);
}

TEST(Blanks, AreNotFoundInRoundedOrNoiselessSpectra) {
    for (unsigned seed = 0; seed < 300; ++seed) {
        const Source source{.rm = seed % 3 * 40.0,
                            .angle_rad = seed * pi / 16,
                            .noise = seed % 4 * 1e-3 + 1e-30,
                            .size = 10 + seed,
                            .seed = seed};
        const double quantum = std::pow(10, -2.0 - seed % 5);
        SpectrumColumns columns;
        for (const Channel& c : source.channels()) {
            columns.freq_hz.push_back(c.freq);
            columns.i.push_back(std::round(c.i / quantum) * quantum);
            columns.q.push_back(std::round(c.q / quantum) * quantum);
            columns.u.push_back(std::round(c.u / quantum) * quantum);
        }
        Spectrum spectrum = make_spectrum("", columns);
        EXPECT_FALSE(clear_blanks(spectrum)) << seed;
    }
}

TEST_F(Readings, UnnamedColumnsAreRmToolsOnlyIfTheirErrorsBehave) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
        const Channels channels = Source{.rm = between(-3, 3) * (seed % 3 == 0 ? 100 : 1),
                                         .angle_rad = between(0, pi / 2),
                                         .noise = 0.3 * std::pow(10, between(-4, -1.3)),
                                         .size = 30 + 3 * seed,
                                         .seed = seed}
                                      .channels();
        // Error bars are often estimates, and wrong by some factor.
        const auto bar = [&, factor = between(0.5, 2)](const Channel& c) {
            return c.error * factor * between(0.85, 1.15);
        };
        EXPECT_EQ(read(rows_of(channels,
                               [&](const Channel& c) -> Cells {
                                   return {c.freq, c.i, c.q, c.u, 5 * bar(c), bar(c), bar(c)};
                               }))
                      .size(),
                  1);
        EXPECT_EQ(read(rows_of(channels, [&](const Channel& c) -> Cells { return {c.freq, c.q, c.u, bar(c), bar(c)}; }))
                      .size(),
                  1);

        const std::vector<std::pair<std::string, std::function<Cells(const Channel&)>>> others = {
            {"freq,i,di,q,dq,u,du",
             [&](const Channel& c) -> Cells { return {c.freq, c.i, bar(c), c.q, bar(c), c.u, bar(c)}; }},
            {"freq,q,dq,u,du", [&](const Channel& c) -> Cells { return {c.freq, c.q, bar(c), c.u, bar(c)}; }},
            {"freq,i,q,u,v", [&](const Channel& c) -> Cells { return {c.freq, c.i, c.q, c.u, c.v + 0.02}; }}};
        for (const auto& [list, cells] : others) {
            const std::string message = problem_with(put("a.txt", rows_of(channels, cells))).what();
            EXPECT_THAT(message,
                        testing::AnyOf(HasSubstr("--columns " + list + "."), testing::EndsWith("with --columns.")));
        }
    }
    const auto last_i = [](const Channel& c) -> Cells { return {c.freq, c.q, c.u, c.i, c.error, c.error, c.error}; };
    EXPECT_THAT(problem_with(put("a.txt", rows_of(first, last_i))).what(), HasSubstr("column 4 does not look like u"));
    const auto faint_last_i = [](const Channel& c) -> Cells {
        return {c.freq, c.error * std::sin(c.freq), c.error * std::cos(c.freq), 4 * c.error, c.error, c.error, c.error};
    };
    EXPECT_THAT(problem_with(put("a.txt", rows_of(first, faint_last_i))).what(),
                HasSubstr("column 4 does not look like u"));
    const auto nine = [](const Channel& c) -> Cells {
        return {c.freq, c.i, c.q, c.u, c.v, c.error, c.error, c.error, c.error};
    };
    EXPECT_THAT(problem_with(put("a.txt", rows_of(first, nine))).what(),
                HasSubstr("--columns freq,i,q,u,v,di,dq,du,dv."));
}

TEST_F(Readings, WindowsTextKeepsItsLetters) {
    const auto windows = [](const std::string& utf8) {
        return QByteArray(QStringEncoder("windows-1252")(QString::fromStdString(utf8))).toStdString();
    };
    const std::string micro =
        rows_of(first, [](const Channel& c) -> Cells { return {c.freq, 1e6 * c.q, 1e6 * c.u, 1e6 * c.error}; });
    for (const std::string header :
         {"freq,Q (µJy),U (µJy),rms\n", "nu,Q/µJy,U/µJy,dQU\n", "# Peña – 3°\nf,Q [µJy/beam],U,±\n"})
        expect_channels(read(windows(header + micro)).at(0), first);
    for (const std::string name : {"Müller", "Ångström", "é", "Peña’s"}) {
        const std::vector<Spectrum> spectra =
            read(windows("name," + plain_header + rows_of(first, rm_tools_cells, name + ",") +
                         rows_of(second, rm_tools_cells, "Möller,")));
        EXPECT_EQ(std::pair(spectra.at(0).name, spectra.at(1).name), std::pair(name, std::string("Möller")));
    }
}

TEST_F(Readings, ANameMayStartWithTheCommentMark) {
    const auto named = [&](const std::string& a, const std::string& b) {
        return "name," + plain_header + rows_of(first, rm_tools_cells, a + ",") +
               rows_of(second, rm_tools_cells, b + ",");
    };
    expect_both(named("#1", "#2"));
    EXPECT_EQ(read(named("A", "#2")).at(1).name, "#2");
    EXPECT_EQ(read(named("1", "#2")).size(), 1);
    EXPECT_THAT(notes_on(named("A", "#B")), HasSubstr("Rows that start with #"));
    EXPECT_EQ(read_catalogue(put("a.csv", "name,rm\n#1,5\n#2,6\n")).rows.at(1).name, "#2");
}

TEST_F(Readings, AJournalsTableIsReadByItsBytes) {
    const std::string rule = std::string(80, '-') + "\n";
    const Spectrum spectrum =
        read("Title: A source\nByte-by-byte Description of file: t1.txt\n" + rule +
             "   Bytes Format Units  Label Explanations\n" + rule +
             "   1-  2 I2     h      RAh   Hour (B1950)\n   3-  4 I2 min RAm Minute\n   5-  6 I2 s RAs Second\n"
             "       7 A1     ---    DE-   Sign\n   8-  9 I2 deg DEd Degree\n  10- 11 I2 arcmin DEm Minute\n  12- 13 "
             "I2 arcsec DEs Second\n"
             "  15- 18 F4.2   GHz    Freq  Frequency, as described\n                             on a second line\n"
             "  19- 23 F5.1   mJy    Q     ?=-99 Stokes Q\n  24- 28 F5.1   10-3Jy U     ? Stokes U\n" +
             rule + "Note (1): 1 2 3\n" + rule +
             "172450-161000 0.90-12.5-10.0\n172450-161000 1.00-99.0  2.0\n172450-161000 1.10  3.0\n")
            .at(0);
    expect_values(spectrum.q, std::vector{-0.0125F, undefined, 0.003F});
    expect_values(spectrum.u, std::vector{-0.01F, 0.002F, undefined});
    EXPECT_NEAR(spectrum.ra_deg, 261.929, 1e-3);
}

}  // namespace
}  // namespace verdet::formats::readings
