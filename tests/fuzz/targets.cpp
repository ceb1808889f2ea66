#include "tests/fuzz/targets.h"

#include <QStringList>
#include <QTemporaryDir>
#include <algorithm>
#include <array>
#include <fstream>

#include "core/formats/catalogue.h"
#include "core/formats/lofar/sky_model.h"
#include "core/formats/spectra/open_file.h"
#include "core/formats/table_tools.h"
#include "core/table/filter.h"

namespace verdet::fuzz {
namespace {

using formats::FormatError;

void require(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(promise);
}

/// Each input gets a new name, since a file that was probed once is known by its name, size and time.
class ScratchFile {
public:
    explicit ScratchFile(std::string_view bytes) {
        static const QTemporaryDir folder;
        static std::size_t count = 0;
        path_ = formats::to_path(folder.path()) / std::to_string(count++);
        std::ofstream(path_, std::ios::binary) << bytes;
    }
    ScratchFile(const ScratchFile&) = delete;
    ScratchFile& operator=(const ScratchFile&) = delete;
    ~ScratchFile() {
        std::error_code ignored;
        remove(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

template <class Error, class Call>
bool succeeds(const Call& call) {
    try {
        call();
        return true;
    } catch (const Error&) {
        return false;
    }
}

constexpr std::size_t most_rows = 16;

void read_cells(const Table& table) {
    for (const Column& column : table.columns) {
        for (std::size_t row = 0; row < std::min(table.rows, most_rows); ++row) formats::cell_text(column, row);
    }
}

void check_spectrum(const Spectrum& s) {
    const std::vector<double>& freq_hz = s.band->freq_hz;
    require(std::ranges::is_sorted(freq_hz) &&
                std::ranges::all_of(freq_hz, [](double hz) { return hz >= 1e6 && hz <= 3e12; }),
            "frequencies ascend within the radio band");
    require(s.q.size() == freq_hz.size() && s.u.size() == freq_hz.size(), "Q and U have a value for each channel");
    for (const auto values : {s.i, s.v, s.di, s.dq, s.du, s.dv})
        require(values.empty() || values.size() == s.size(), "an array is whole or absent");
    require(!(std::abs(s.dec_deg) > 90) && !(s.ra_deg < 0) && !(s.ra_deg > 360), "a position is on the sky");
    columns_of(s);  // Reads every value.
}

/// The format follows from the content, so the targets for files differ only in their seeds.
bool read_as_spectra_and_catalogue(std::string_view bytes) {
    const ScratchFile file(bytes);
    const bool as_spectra = succeeds<FormatError>([&] {
        const auto source = formats::open_spectra_file(std::make_shared<formats::FileVersion>(file.path()), {}).source;
        if (!source) return;
        std::ranges::for_each(source->read(0, std::min(source->size(), most_rows)), check_spectrum);
        read_cells(source->extras());
    });
    return succeeds<FormatError>([&] { read_cells(formats::read_catalogue(file.path()).table); }) || as_spectra;
}

bool read_as_sky_model(std::string_view bytes) {
    return succeeds<FormatError>([&] { formats::read_sky_model(ScratchFile(bytes).path()); });
}

bool apply_as_filter(std::string_view bytes) {
    using formats::number_column;
    using formats::text_column;
    static const Table table{
        3,
        {number_column("snr", {5, 20, undefined}), number_column("RM (obs)", {-30, 0, 1e300}),
         text_column("name", {"3C286", "a \"b\" é", ""}), text_column("verdict", {"simple", "complex", ""}),
         text_column("flags", {"", "leakage;low_snr", "low_snr"})}};
    static const Vocabulary vocabulary{{"verdict", {"simple", "complex"}}, {"flags", {"leakage", "low_snr"}}};
    const QString text = QString::fromUtf8(bytes.data(), bytes.size());
    require(complete_filter(text, table, vocabulary).start <= text.size(), "a completion starts within the text");
    try {
        require(Filter(text, table, vocabulary).rows().size() <= table.rows,
                "a filter keeps no more rows than there are");
        return true;
    } catch (const FilterError& error) {
        require(error.position >= 0 && error.position <= text.size(), "an error points into the text");
        return false;
    }
}

}  // namespace

std::span<const Target> targets() {
    static constexpr std::array<Target, 6> all = {{{"text", read_as_spectra_and_catalogue, text_seeds},
                                                   {"ecsv", read_as_spectra_and_catalogue, ecsv_seeds},
                                                   {"votable", read_as_spectra_and_catalogue, votable_seeds},
                                                   {"fits", read_as_spectra_and_catalogue, fits_seeds},
                                                   {"sky_model", read_as_sky_model, sky_model_seeds},
                                                   {"filter", apply_as_filter, filter_seeds}}};
    return all;
}

}  // namespace verdet::fuzz
