#include "core/formats/fits/cube_spectra.h"

#include <hwy/contrib/sort/vqsort.h>

#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <map>

#include "core/formats/fits/cube.h"
#include "core/formats/position_list.h"
#include "core/formats/probe.h"
#include "core/formats/spectra/observation.h"
#include "core/formats/spectra/row_labels.h"
#include "core/formats/table_tools.h"

namespace verdet::formats {
namespace {

/// One Stokes parameter of a field.
struct StokesPlane {
    std::shared_ptr<const Cube> cube;
    std::size_t index = 0;
};

struct CubeField {
    QString name_pattern;
    std::map<Role, StokesPlane> planes;

    const Cube& grid() const { return *planes.begin()->second.cube; }
};

/// The Stokes parameter in a name such as "field.q.fits" or "StokesU_cube.fits", and the name without it.
std::pair<Role, QString> stokes_in_name(const std::filesystem::path& path) {
    static const QRegularExpression token(QStringLiteral("(?<![a-z])(?:stokes|cube)?([iquv])(?:cube)?(?![a-z0-9])"));
    QString name = to_qstring(path.filename()).toLower();
    QRegularExpressionMatch last;
    for (const auto& match : token.globalMatch(name)) last = match;
    if (!last.hasMatch()) return {Role::skip, name};
    const Role role = parse_heading(last.captured(1).toStdString()).role;
    return {role, name.remove(last.capturedStart(1), 1)};
}

/// Sigma from the median absolute deviation, which other sources in the ring hardly move.
float robust_sigma(std::vector<float>& values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    // A vectorised sort is several times quicker than nth_element, whose branches noise makes unpredictable.
    thread_local const hwy::Sorter sort;
    sort(values.data(), values.size(), hwy::SortAscending());
    for (const float median = *middle; float& value : values) value = std::abs(value - median);
    sort(values.data(), values.size(), hwy::SortAscending());
    return 1.4826F * *middle;
}

class CubeSpectra final : public LabelledSource {
public:
    CubeSpectra(const Table& labels, const std::string& stem, CubeField field, std::vector<Cube::Pixel> pixels,
                SortedBand sorted)
        : LabelledSource(labels, stem),
          field_(std::move(field)),
          pixels_(std::move(pixels)),
          sorted_(std::move(sorted)) {}

    std::vector<Spectrum> read(std::size_t first, std::size_t count) const override {
        std::vector<Spectrum> spectra = labelled(first, count);
        const auto storage = std::make_shared<std::vector<SpectrumColumns>>(count);
        std::vector<Heading> headings;
        headings.reserve(field_.planes.size());
        for (const auto& [role, plane] : field_.planes) headings.push_back({role, plane.cube->unit()});
        const std::vector<double> factors = flux_factors(headings);
        for (std::size_t k = 0; k < headings.size(); ++k) {
            const auto stokes = std::ranges::find(flux_arrays(), headings[k].role, &FluxArray::role);
            const FluxArray& error = stokes[std::ssize(flux_arrays()) / 2];
            const StokesPlane& plane = field_.planes.at(headings[k].role);
            const FitsFile fits = plane.cube->open();
            for (std::size_t row = 0; row < count; ++row) {
                SpectrumColumns& columns = (*storage)[row];
                extract(fits, plane, pixels_[first + row], factors[k], columns.*stokes->owned, columns.*error.owned);
                spectra[row].*stokes->view = columns.*stokes->owned;
                spectra[row].*error.view = columns.*error.owned;
                spectra[row].band = sorted_.band;
                spectra[row].storage = storage;
            }
            plane.cube->file()->version()->check();
        }
        return spectra;
    }

private:
    /// The pixel's value in each channel, and the noise in a ring from 2 to 8 beams around it.
    void extract(const FitsFile& fits, const StokesPlane& plane, Cube::Pixel centre, double factor,
                 std::vector<float>& values, std::vector<float>& errors) const {
        constexpr std::size_t fewest_ring_pixels = 16;
        const double beam = field_.grid().beam_pixels();
        const Cube::Box box = plane.cube->box_around(centre, std::lround(8 * beam));
        const auto index_of = [&](long x, long y) { return (y - box.low[1]) * box.width() + x - box.low[0]; };
        // Pixels within half a beam of each other tell nothing new.
        const long step = std::max(1L, std::lround(beam / 2 - 0.5));
        std::vector<long> ring;
        for (long y = box.low[1]; y <= box.high[1]; y += step) {
            for (long x = box.low[0]; x <= box.high[0]; x += step) {
                const double distance = std::hypot(x - centre[0], y - centre[1]);
                if (distance >= 2 * beam && distance <= 8 * beam) ring.push_back(index_of(x, y));
            }
        }
        std::vector<float> image;
        std::vector<float> sample;
        for (const std::uint32_t channel : sorted_.order) {
            plane.cube->read_box(fits, box, channel, plane.index, image);
            values.push_back(static_cast<float>(image[index_of(centre[0], centre[1])] * factor));
            sample.clear();
            for (const long k : ring) {
                // Mosaics fill what they do not cover with zeros.
                if (std::isfinite(image[k]) && image[k] != 0) sample.push_back(image[k]);
            }
            errors.push_back(sample.size() < fewest_ring_pixels ? undefined
                                                                : static_cast<float>(robust_sigma(sample) * factor));
        }
        if (std::ranges::all_of(errors, [](float error) { return std::isnan(error); })) errors.clear();
    }

    CubeField field_;
    std::vector<Cube::Pixel> pixels_;
    SortedBand sorted_;
};

/// Adds a cube to the field that has its grid and lacks its Stokes parameters, preferring one with a name like its own.
void add_to_fields(const std::shared_ptr<const Cube>& cube, std::vector<CubeField>& fields) {
    const auto [named, pattern] = stokes_in_name(cube->file()->path());
    std::vector<Role> roles = cube->stokes();
    // Cubes that were split often keep a Stokes axis that says I.
    if (named != Role::skip && (roles.empty() || roles == std::vector{Role::i})) roles = {named};
    if (std::ranges::count(roles, Role::skip) == std::ssize(roles)) {
        throw FormatError(FormatError::Kind::malformed, cube->file()->path(),
                          Text::tr("Nothing says which of I, Q, U and V this cube holds."),
                          Text::tr("Give it a STOKES axis, or a name such as field_Q.fits."));
    }
    const auto has_room = [&](const CubeField& field) {
        return field.grid().has_grid_of(*cube) &&
               std::ranges::none_of(roles, [&](Role role) { return field.planes.contains(role); });
    };
    auto field = std::ranges::find_if(fields, [&, &wanted = pattern](const CubeField& other) {
        return other.name_pattern == wanted && has_room(other);
    });
    if (field == fields.end() && std::ranges::count_if(fields, has_room) == 1)
        field = std::ranges::find_if(fields, has_room);
    if (field == fields.end()) field = fields.insert(fields.end(), {pattern});
    for (std::size_t k = 0; k < roles.size(); ++k) {
        if (roles[k] != Role::skip) field->planes[roles[k]] = {cube, k};
    }
}

OpenedFile open_field(const CubeField& field, const std::filesystem::path& positions, const Table& list) {
    if (!field.planes.contains(Role::q) || !field.planes.contains(Role::u)) {
        throw FormatError(FormatError::Kind::malformed, field.grid().file()->path(),
                          Text::tr("Cubes of both Q and U are needed, with the same pixels and channels as this one."),
                          Text::tr("Open them together."));
    }
    Reading reading{field.planes.at(Role::q).cube->file()};
    const RowLabels labels(list);
    std::vector<std::uint32_t> covered;
    std::vector<Cube::Pixel> pixels;
    std::vector<std::string> names;
    const std::string stem = stem_of(positions);
    for (std::uint32_t row = 0; row < list.rows; ++row) {
        const auto pixel = field.grid().pixel_at(labels.position(row));
        if (!pixel) continue;
        covered.push_back(row);
        pixels.push_back(*pixel);
        // A source without a name is numbered by its row in the list, whichever cube covers it.
        const std::string name = labels.name(row, stem);
        names.push_back(name.empty() ? stem + "_" + std::to_string(row) : name);
    }
    if (covered.size() < list.rows) {
        reading.notes.push_back(Text::tr("Positions outside the cube were left out: %1 of %2.")
                                    .arg(list.rows - covered.size())
                                    .arg(list.rows));
    }
    Table table = select_rows(list, covered);
    if (const auto name = find_role(headings_of(table), Role::name))
        table.columns.erase(table.columns.begin() + std::ptrdiff_t(*name));
    // The list may be another survey's catalogue, and says nothing of how the cubes were observed.
    for (Column& column : table.columns) {
        const bool is_reserved =
            among({"leakage", "ionosphere", "flux_type", "aperture", "reffreq_beam", "beamdist", "dataref", "notes"},
                  lower_case(column.name));
        if (is_reserved || describes_observation(column.name)) column.name.insert(0, "input_");
    }
    Provenance observed = field.planes.at(Role::q).cube->open().observation_keys();
    std::erase_if(observed, [](const auto& key) { return !describes_observation(key.first); });
    add_header_facts(table, std::array{HeaderFacts{0, std::move(observed)}});
    table.columns.push_back(text_column("cat_id", std::move(names)));

    std::vector<double> freq_hz = field.grid().freq_hz();
    const double factor = reading.frequency_factor("Hz", freq_hz);
    for (double& value : freq_hz) value *= factor;
    auto source = std::make_shared<CubeSpectra>(table, stem, field, std::move(pixels), sort_band(freq_hz, {}));
    return {reading.file->version(), std::move(source), std::move(reading.notes)};
}

void read_cube_corner(const std::filesystem::path& path) {
    const Cube cube(std::make_shared<const InputFile>(path));
    cube.pixel_at({0, 0});
    std::vector<float> values;
    cube.read_box(cube.open(), cube.box_around({1, 1}, 1), 0, 0, values);
}

}  // namespace

bool is_fits_cube(const InputPtr& file) {
    FitsFile fits(file);
    if (!find_cube(fits)) return false;
    probe(read_cube_corner, *file);
    return true;
}

std::vector<OpenedFile> open_cubes(std::span<const VersionPtr> cubes, const std::filesystem::path& positions,
                                   std::vector<FormatError>& problems) {
    const auto attempt = [&](const auto& step) {
        try {
            step();
            return true;
        } catch (const FormatError& error) {
            problems.push_back(error);
            return false;
        }
    };
    if (positions.empty()) {
        problems.emplace_back(FormatError::Kind::needs_positions, cubes.front()->path(),
                              Text::tr("This is a cube, and spectra are taken from it at given positions."),
                              Text::tr("Give a table with the columns ra and dec, as in --positions FILE."));
        return {};
    }
    Table list;
    if (!attempt([&] { list = read_position_list(positions); })) return {};
    std::vector<CubeField> fields;
    for (const VersionPtr& file : cubes)
        attempt([&] { add_to_fields(std::make_shared<const Cube>(std::make_shared<const InputFile>(file)), fields); });
    std::vector<OpenedFile> opened;
    for (const CubeField& field : fields) attempt([&] { opened.push_back(open_field(field, positions, list)); });
    return opened;
}

}  // namespace verdet::formats
