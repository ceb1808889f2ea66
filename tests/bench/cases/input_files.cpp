#include "tests/bench/cases/input_files.h"

#include <fitsio.h>
#include <fmt/format.h>
#include <fmt/os.h>
#include <zlib.h>

#include <array>
#include <cmath>
#include <fstream>

#include "core/common/random.h"

namespace verdet::bench {
namespace {

constexpr std::array stokes_arrays{&Spectrum::i,  &Spectrum::q,  &Spectrum::u,
                                   &Spectrum::di, &Spectrum::dq, &Spectrum::du};
constexpr std::array stokes_names{"stokesI", "stokesQ", "stokesU", "stokesI_error", "stokesQ_error", "stokesU_error"};

void for_each_spectrum(const formats::Survey& survey, const std::function<void(const Spectrum&)>& use) {
    constexpr std::size_t batch = 256;
    for (std::size_t first = 0; first < survey.size(); first += batch) {
        for (const Spectrum& spectrum : survey.read(first, std::min(batch, survey.size() - first))) use(spectrum);
    }
}

void write_channel_rows(fmt::ostream& file, const Spectrum& spectrum, const std::string& prefix, char separator) {
    for (std::size_t k = 0; k < spectrum.size(); ++k) {
        file.print("{}{}", prefix, spectrum.band->freq_hz[k]);
        for (const auto array : stokes_arrays) file.print("{}{}", separator, (spectrum.*array)[k]);
        file.print("\n");
    }
}

/// CFITSIO skips every call after a failure, so its status is checked once.
void write_fits(const std::filesystem::path& path, const std::function<void(fitsfile*, int*)>& fill) {
    fitsfile* file = nullptr;
    int status = 0;
    std::filesystem::remove(path);
    if (fits_create_diskfile(&file, path.c_str(), &status) == 0) fill(file, &status);
    fits_close_file(file, &status);
    if (status != 0) throw std::runtime_error(fmt::format("CFITSIO error {} on {}", status, path.string()));
}

}  // namespace

void write_polspectra_fits(const std::filesystem::path& path, const formats::Survey& survey, bool without_flagged) {
    write_fits(path, [&](fitsfile* file, int* status) {
        fits_create_tbl(file, BINARY_TBL, 0, 0, nullptr, nullptr, nullptr, nullptr, status);
        int columns = 0;
        const auto add_column = [&](std::string name, std::string form) {
            fits_insert_col(file, ++columns, name.data(), form.data(), status);
        };
        add_column("source_number", "K");
        add_column("freq", "1QD");
        for (const char* name : stokes_names) add_column(name, "1QE");
        fits_insert_rows(file, 0, static_cast<LONGLONG>(survey.size()), status);

        LONGLONG row = 0;
        for_each_spectrum(survey, [&](const Spectrum& spectrum) {
            ++row;
            int column = 1;
            fits_write_col(file, TLONGLONG, column, row, 1, 1, &row, status);
            const auto write_array = [&]<class T>(int type, std::span<const T> values) {
                std::vector<T> kept;
                for (std::size_t k = 0; k < values.size(); ++k) {
                    if (!without_flagged || !std::isnan(spectrum.q[k])) kept.push_back(values[k]);
                }
                fits_write_col(file, type, ++column, row, 1, static_cast<LONGLONG>(kept.size()), kept.data(), status);
            };
            write_array(TDOUBLE, std::span(spectrum.band->freq_hz));
            for (const auto array : stokes_arrays) write_array(TFLOAT, spectrum.*array);
        });
    });
}

void write_polspectra_votable(const std::filesystem::path& path, const formats::Survey& survey) {
    auto file = fmt::output_file(path.string());
    file.print("<?xml version='1.0'?>\n<VOTABLE version='1.4'><RESOURCE><TABLE>\n");
    file.print("<FIELD name='freq' datatype='double' arraysize='*' unit='Hz'/>\n");
    for (const char* name : stokes_names) file.print("<FIELD name='{}' datatype='float' arraysize='*'/>\n", name);
    file.print("<DATA><TABLEDATA>\n");
    for_each_spectrum(survey, [&](const Spectrum& spectrum) {
        file.print("<TR><TD>{}</TD>", fmt::join(spectrum.band->freq_hz, " "));
        for (const auto array : stokes_arrays) file.print("<TD>{}</TD>", fmt::join(spectrum.*array, " "));
        file.print("</TR>\n");
    });
    file.print("</TABLEDATA></DATA></TABLE></RESOURCE></VOTABLE>\n");
}

void write_text_folder(const std::filesystem::path& folder, const formats::Survey& survey) {
    std::filesystem::create_directories(folder);
    for_each_spectrum(survey, [&](const Spectrum& spectrum) {
        auto file = fmt::output_file((folder / (spectrum.name + ".txt")).string());
        write_channel_rows(file, spectrum, "", ' ');
    });
}

void write_long_csv(const std::filesystem::path& path, const formats::Survey& survey) {
    auto file = fmt::output_file(path.string());
    file.print("name,freq_hz,I,Q,U,dI,dQ,dU\n");
    for_each_spectrum(survey,
                      [&](const Spectrum& spectrum) { write_channel_rows(file, spectrum, spectrum.name + ',', ','); });
}

void gzip_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::ifstream in(from, std::ios::binary);
    const std::unique_ptr<gzFile_s, decltype(&gzclose)> out(gzopen(to.c_str(), "wb1"), gzclose);
    std::vector<char> buffer(1 << 20);
    while (in.read(buffer.data(), static_cast<std::streamsize>(buffer.size())).gcount() > 0) {
        gzwrite(out.get(), buffer.data(), static_cast<unsigned>(in.gcount()));
    }
}

}  // namespace verdet::bench
