#include "core/models/simulate_field.h"

#include <QFileInfo>
#include <QStandardPaths>
#include <deque>

#include "core/common/parallel.h"
#include "core/common/version.h"
#include "core/formats/cube/field_spectra.h"
#include "core/formats/cube/image_writer.h"
#include "core/formats/table_tools.h"

namespace verdet {
namespace {

Table field_truth(const faraday::SimulatedField& field, const formats::SkyGrid& grid) {
    std::vector<std::string> names;
    std::vector<std::string> kinds;
    std::array<std::vector<double>, 5> numbers;
    for (const faraday::FieldSource& source : field.sources()) {
        const formats::SkyPosition at = grid.position_at(source.at);
        names.push_back(formats::name_at(at));
        kinds.emplace_back(source.kind);
        const std::array row{at.ra_deg, at.dec_deg, source.kind == "screens" || source.kind == "thick" ? 1.0 : 0.0,
                             source.screens.front().depth_rad_m2, source.snr};
        for (std::size_t k = 0; k < row.size(); ++k) numbers[k].push_back(row[k]);
    }
    using formats::number_column;
    return {names.size(),
            {formats::text_column("name", names), number_column("ra", numbers[0]), number_column("dec", numbers[1]),
             number_column("is_complex", numbers[2], Column::Type::integer), formats::text_column("true_kind", kinds),
             number_column("true_rm", numbers[3]), number_column("true_snr", numbers[4])}};
}

}  // namespace

std::vector<std::filesystem::path> field_cubes(const std::filesystem::path& folder) {
    return {folder / "field_I.fits", folder / "field_Q.fits", folder / "field_U.fits"};
}

void write_field(const std::filesystem::path& folder, const faraday::FieldRecipe& recipe, const Control& control) {
    formats::make_folder(folder);
    const faraday::SimulatedField field(recipe);
    const auto grid =
        formats::SkyGrid::centred_on({150, -30}, {recipe.side_pixels, recipe.side_pixels}, simulated_pixel_arcsec);
    const double beam_deg = recipe.beam_pixels * simulated_pixel_arcsec / 3600;
    formats::ImageHeader header{
        .unit = "Jy/beam", .description = "Simulated by Verdet.", .beam = {beam_deg, beam_deg}, .band = recipe.band};
    std::deque<formats::ImageWriter> cubes;
    for (const std::filesystem::path& path : field_cubes(folder)) {
        header.stokes = image::all_stokes[cubes.size()];
        cubes.emplace_back(path, grid, header);
    }
    std::atomic<std::size_t> done = 0;
    parallel_blocks(recipe.band->size(), 1, [&](std::size_t channel, std::size_t) {
        const auto planes = field.planes(channel);
        for (std::size_t k = 0; k < planes.size(); ++k) cubes[k].write(planes[k], channel);
        control.report(static_cast<double>(++done) / static_cast<double>(recipe.band->size()));
    });
    formats::ImageWriter true_rm(folder / "true_rm.fits", grid,
                                 {.unit = "rad.m-2", .description = "The RM of the simulated radio galaxy."});
    true_rm.write(field.galaxy_rm_rad_m2());
    true_rm.commit();
    formats::write_table(folder / "sources.csv", field_truth(field, grid));
    for (formats::ImageWriter& cube : cubes) cube.commit();
}

std::vector<std::filesystem::path> demo_field(const Control& control) {
    const auto folder = formats::to_path(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)) /
                        "verdet" / ("demo-field-" + std::string(version()));
    std::vector<std::filesystem::path> cubes = field_cubes(folder);
    if (!std::ranges::all_of(cubes, [](const auto& path) { return QFileInfo::exists(formats::to_qstring(path)); }))
        write_field(folder, {}, control);
    return cubes;
}

}  // namespace verdet
