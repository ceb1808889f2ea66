#include "core/analysis/curve_file.h"

#include <nlohmann/json.hpp>

#include <future>

#include "core/analysis/curve_arrays.h"
#include "core/common/parallel.h"
#include "core/common/version.h"
#include "core/faraday/foreground.h"
#include "core/faraday/synthesis.h"
#include "core/formats/hdf5/array_writer.h"
#include "core/models/settings_json.h"

namespace verdet {
namespace {

faraday::DepthGrid first_measurable_grid(const formats::Survey& survey, const faraday::Settings& settings,
                                         const Control& control) {
    for (std::size_t source = 0; source < survey.size(); ++source) {
        control.check();
        const Spectrum spectrum = survey.spectrum(source);
        if (spectrum.size() > 0 && faraday::measure(spectrum, settings).problem == faraday::Problem::none)
            return faraday::depth_grid_of(spectrum.band, settings);
    }
    return {};
}

class CurveFile {
public:
    CurveFile(const std::filesystem::path& path, const faraday::Settings& settings, const faraday::DepthGrid& root)
        : writer_(path, {{"verdet_version", version()}, {"settings", settings_to_json(settings).dump()}}) {
        group_of(root);
    }

    void append(const CurveArrays& curves) {
        const std::string& group = group_of(curves.grid());
        for (const Array& array : curves.of_sources()) writer_.append(group, array);
        for (const Array& array : curves.of_channels()) writer_.append(group, array, true);
        // Otherwise the whole file waits in fresh memory, and commit() waits for the disk.
        writer_.release_written();
    }

    void commit() { writer_.commit(); }

private:
    const std::string& group_of(const faraday::DepthGrid& grid) {
        const std::string name = groups_.empty() ? "" : "grid_" + std::to_string(groups_.size());
        const auto [found, is_new] = groups_.try_emplace({grid.step_rad_m2, grid.size}, name);
        if (is_new) writer_.append(name, depth_array(grid));
        return found->second;
    }

    formats::Hdf5ArrayWriter writer_;
    std::map<std::pair<double, std::size_t>, std::string> groups_;
};

/// Works through spectra in runs that share a grid and fit in a batch's memory.
class CurveBatches {
public:
    CurveBatches(const faraday::Settings& settings, const faraday::DepthGrid& root)
        : settings_(settings), root_(root) {}

    /// Enough rows to make a write worth its while.
    static std::size_t rows_on(const faraday::DepthGrid& grid) {
        constexpr std::size_t samples = 1 << 18;
        return std::clamp<std::size_t>(samples / (grid.size + 1), 1, 256);
    }

    /// Takes a run from the start of `spectra`, whose first is this `source` of the survey. A `spare` batch of the
    /// same shape is filled again, since new memory costs a page fault for every 4 kB.
    CurveArrays take(std::span<const Spectrum>& spectra, std::size_t source, std::optional<CurveArrays> spare,
                     const Control& control) const {
        const faraday::DepthGrid grid = grid_of(spectra.front());
        std::size_t rows = 0;
        std::size_t channels = 0;
        while (rows < std::min(spectra.size(), rows_on(grid)) && grid_of(spectra[rows]) == grid)
            channels = std::max(channels, spectra[rows++].size());
        const bool fits = spare && spare->grid() == grid && spare->of_channels().front().rows == rows &&
                          spare->of_channels().front().columns == channels;
        CurveArrays curves = fits ? std::move(*spare) : CurveArrays(grid, rows, channels);
        parallel_blocks(rows, 8, [&](std::size_t first, std::size_t last) {
            control.check();
            for (std::size_t row = first; row < last; ++row)
                curves.set(row, source + row, spectra[row], inspection_of(spectra[row]));
        });
        spectra = spectra.subspan(rows);
        return curves;
    }

private:
    faraday::DepthGrid grid_of(const Spectrum& spectrum) const {
        const faraday::DepthGrid grid = faraday::depth_grid_of(spectrum.band, settings_);
        return grid.size > 0 && spectrum.size() >= faraday::min_channels ? grid : root_;
    }

    faraday::Inspection inspection_of(const Spectrum& spectrum) const {
        if (spectrum.size() == 0) return {.measurement = {.problem = faraday::Problem::no_usable_channels}};
        // The sources share their depths, which a foreground would otherwise shift.
        return faraday::inspect(faraday::derotated(spectrum, spectrum.foreground_rad_m2), settings_, {},
                                faraday::Detail::curves);
    }

    faraday::Settings settings_;
    faraday::DepthGrid root_;
};

}  // namespace

void write_curves(const std::filesystem::path& path, const formats::Survey& survey, const faraday::Settings& settings,
                  const Control& control) {
    const faraday::DepthGrid root = first_measurable_grid(survey, settings, control);
    CurveFile file(path, settings, root);
    if (survey.size() == 0) file.append(CurveArrays(root, 0, 0));
    const CurveBatches batches(settings, root);
    // One batch is written while the next is measured.
    std::future<CurveArrays> writing;
    std::optional<CurveArrays> written;
    const std::size_t step = CurveBatches::rows_on(root);
    for (std::size_t first = 0; first < survey.size(); first += step) {
        control.report(static_cast<double>(first) / static_cast<double>(survey.size()));
        const std::vector<Spectrum> spectra = survey.read(first, std::min(step, survey.size() - first), control);
        for (std::span<const Spectrum> left = spectra; !left.empty();) {
            CurveArrays curves =
                batches.take(left, first + spectra.size() - left.size(), std::exchange(written, {}), control);
            if (writing.valid()) written = writing.get();
            writing = std::async(std::launch::async, [&file, batch = std::move(curves)]() mutable {
                file.append(batch);
                return std::move(batch);
            });
        }
    }
    if (writing.valid()) writing.get();
    file.commit();
}

}  // namespace verdet
