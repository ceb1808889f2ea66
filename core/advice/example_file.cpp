#include "core/advice/example_file.h"

#include "core/advice/plan.h"
#include "core/common/version.h"
#include "core/formats/error.h"
#include "core/formats/hdf5/file.h"
#include "core/formats/output_file.h"
#include "core/table/text.h"

namespace verdet {
namespace {

constexpr int example_format_version = 1;

/// `values` gives each example's row: one number, or an array of them.
template <typename T, typename Values>
void write_example_rows(formats::Hdf5File& file, const char* name, std::span<const demix::Example> examples,
                        const Values& values) {
    std::vector<T> cells;
    formats::Shape shape{examples.size()};
    for (const demix::Example& example : examples) {
        const auto row = values(example);
        if constexpr (std::is_arithmetic_v<decltype(row)>) {
            cells.push_back(row);
        } else {
            cells.insert(cells.end(), row.begin(), row.end());
            shape = {examples.size(), row.size()};
        }
    }
    file.write<T>(name, cells, shape);
}

void write_example_datasets(formats::Hdf5File& file, std::span<const demix::Example> examples) {
    using demix::Example;
    write_example_rows<double>(file, "ra_deg", examples, [](const Example& e) { return e.observation.target.ra_deg; });
    write_example_rows<double>(file, "dec_deg", examples,
                               [](const Example& e) { return e.observation.target.dec_deg; });
    write_example_rows<double>(file, "unix_time_s", examples,
                               [](const Example& e) { return e.observation.unix_time_s; });
    write_example_rows<double>(file, "freq_hz", examples, [](const Example& e) { return e.observation.freq_hz; });
    write_example_rows<std::int32_t>(file, "stations", examples,
                                     [](const Example& e) { return e.observation.stations; });
    write_example_rows<float>(file, "aic", examples, [](const Example& e) { return e.scores.aic; });

    // The rest follows from the above, and is there for other programs.
    write_example_rows<std::int32_t>(file, "best_subset", examples, [](const Example& e) { return e.scores.best(); });
    for (const auto& [name, angle] : {std::pair{"elevation_deg", &demix::Bearing::elevation_deg},
                                      {"azimuth_deg", &demix::Bearing::azimuth_deg},
                                      {"separation_deg", &demix::Bearing::separation_deg}}) {
        write_example_rows<float>(file, name, examples, [member = angle](const Example& e) {
            std::array<double, demix::direction_count> angles_deg{};
            std::ranges::transform(demix::geometry_of(e.observation).bearings, angles_deg.begin(), member);
            return angles_deg;
        });
    }
    const auto names = demix::outlier_names(demix::subset_count - 1);
    file.write_strings("outliers", std::vector<std::string>(names.begin(), names.end()));
}

}  // namespace

void write_demix_examples(const std::filesystem::path& path, std::span<const demix::Example> examples,
                          const formats::Provenance& provenance) {
    formats::OutputFile output(path);
    auto file = formats::Hdf5File::create(output);
    file.set_format_version(example_format_version);
    file.set_attribute("verdet_version", version());
    for (const auto& [key, value] : provenance) file.set_attribute(key, value);
    write_example_datasets(file, examples);
    file.close();
    output.commit();
}

std::vector<demix::Example> read_demix_examples(const std::filesystem::path& path) {
    using Kind = formats::FormatError::Kind;
    const QString remedy = Text::tr("Make the file with verdet-cli demix simulate.");
    const auto file = formats::Hdf5File::open(path);
    if (!file.has("aic"))
        throw formats::FormatError(Kind::malformed, path, Text::tr("It holds no searched observations."), remedy);
    file.check_format_version(example_format_version);
    const std::size_t count = file.dataset("aic").rows();
    if (count == 0 || count > most_demix_examples) {
        throw formats::FormatError(Kind::over_limit, path,
                                   Text::tr("It must hold from 1 to %1 observations.").arg(most_demix_examples),
                                   remedy);
    }
    const auto read = [&](const char* name, std::size_t columns) {
        const formats::Hdf5Dataset dataset = file.dataset(name);
        if (dataset.rows() == count && dataset.row_size() == columns) return dataset.read<double>();
        throw formats::FormatError(
            Kind::malformed, path,
            Text::tr("The dataset %1 must have %2 rows and %3 columns.").arg(name).arg(count).arg(columns), remedy);
    };
    const auto aic = read("aic", demix::subset_count);
    const auto freq_hz = read("freq_hz", demix::subband_count);
    const auto ra_deg = read("ra_deg", 1);
    const auto dec_deg = read("dec_deg", 1);
    const auto unix_time_s = read("unix_time_s", 1);
    const auto stations = read("stations", 1);

    std::vector<demix::Example> examples(count);
    for (std::size_t i = 0; i < count; ++i) {
        auto& [observation, scores] = examples[i];
        observation = {.target = {ra_deg[i], dec_deg[i]}, .unix_time_s = unix_time_s[i]};
        std::copy_n(&freq_hz[i * demix::subband_count], demix::subband_count, observation.freq_hz.begin());
        std::copy_n(&aic[i * demix::subset_count], demix::subset_count, scores.aic.begin());

        std::optional<QString> fault = observation_fault(observation);
        if (std::isnan(stations[i]) || stations[i] < demix::fewest_stations || stations[i] > demix::most_stations)
            fault = Text::tr("There are too few or too many stations.");
        if (!std::ranges::all_of(scores.aic, [](float value) { return value >= 0 && value < 1e9; }))
            fault = Text::tr("An AIC is negative, huge or not a number.");
        if (fault) throw formats::FormatError(Kind::malformed, path, *fault, remedy, {.row = i + 1});
        observation.stations = static_cast<int>(stations[i]);
    }
    return examples;
}

}  // namespace verdet
