#include "core/formats/cube/cube_file.h"

#include <wcs.h>
#include <wcsfix.h>
#include <wcshdr.h>

#include <QRegularExpression>
#include <QScopeGuard>

#include "core/formats/fits/file.h"
#include "core/formats/probe.h"
#include "core/formats/spectra/observation.h"
#include "core/formats/text/delimited.h"
#include "core/formats/units.h"

namespace verdet::formats {
namespace {

constexpr int most_cube_axes = 6;

/// Moves to the first image of three or more dimensions, and returns false if there is none.
bool find_cube(FitsFile& fits) {
    do {
        int axes = 0;
        if (fits.hdu_type() == IMAGE_HDU) fits.call(fits_get_img_dim, &axes);
        if (axes >= 3) return true;
    } while (fits.next_hdu());
    return false;
}

/// The header's cards, with the names of its axes as the standard spells them.
std::string tidy_header(const FitsFile& fits) {
    constexpr qsizetype card_bytes = 80;
    char* cards = nullptr;
    int count = 0;
    fits.call(fits_convert_hdr2str, 1, nullptr, 0, &cards, &count);
    const std::unique_ptr<char, void (*)(void*)> owner(cards, std::free);
    QByteArray header(cards);
    for (qsizetype at = 0; at + card_bytes <= header.size(); at += card_bytes) {
        QByteArray card = header.sliced(at, card_bytes);
        if (!card.startsWith("CTYPE")) continue;
        card = card.toUpper().replace("FREQUENCY", "FREQ     ");
        header.replace(at, card_bytes, card);
    }
    return header.toStdString();
}

void read_cube_corner(const std::filesystem::path& path) {
    const CubeFile cube(std::make_shared<const InputFile>(path));
    cube.grid().point_at({0, 0});
    std::vector<char> buffer;
    image::Plane plane;
    CubeFile::Reader(cube).read(image::Box::around({}, 1).within(cube.grid().box()), 0, 0, buffer, plane);
}

}  // namespace

bool is_fits_cube(const InputPtr& file) {
    FitsFile fits(file);
    if (!find_cube(fits)) return false;
    probe(read_cube_corner, *file);
    return true;
}

CubeFile::CubeFile(const InputPtr& file) : version_(file->version()) {
    FitsFile fits(file);
    if (!find_cube(fits)) fail_changed(path());
    int axes = 0;
    fits.call(fits_get_img_dim, &axes);
    if (axes > most_cube_axes) fail(Text::tr("The cube has axes other than the sky, frequency and Stokes."));
    extents_.resize(axes);
    fits.call(fits_get_img_size, axes, extents_.data());
    if (std::ranges::min(extents_) < 1) refuse(Text::tr("The cube is empty."));
    unit = fits.text_key("BUNIT").value_or("");
    type = fits.text_key("BTYPE").value_or("");
    has_cosmo_convention = lower_case(trimmed(fits.text_key("POLCCONV").value_or(""))) == "cosmo";
    observation = fits.observation_keys();
    std::erase_if(observation, [](const auto& key) { return !describes_observation(key.first); });

    std::string header = tidy_header(fits);
    wcsprm* systems = nullptr;
    int count = 0;
    int rejected = 0;
    const int status =
        wcspih(header.data(), static_cast<int>(header.size() / 80), WCSHDR_all, 0, &rejected, &count, &systems);
    const auto free_systems = qScopeGuard([&] { wcsvfree(&count, &systems); });
    if (status != 0 || count == 0) fail(Text::tr("The cube has no usable sky coordinates."));
    read_axes(fits, *systems);

    int bits = 0;
    fits.call(fits_get_img_type, &bits);
    int ignored = 0;
    if (bits == FLOAT_IMG && sky_axes_ == std::array{0, 1} && fits_is_compressed_image(fits.get(), &ignored) == 0 &&
        fits.number_key("BSCALE").value_or(1) == 1 && fits.number_key("BZERO").value_or(0) == 0) {
        plain_start_ = fits.data_start();
    }
    read_beams(fits);
    const bool was_unpacked = static_cast<std::int64_t>(file->size()) != version_->stamp().bytes;
    if (channels() > 1 || was_unpacked) kept_open_ = file;
}

void CubeFile::read_axes(const FitsFile& fits, wcsprm& wcs) {
    // An axis such as FREQ-TAB has its values in a table of the same file.
    if (wcs.nwtb > 0) fits.call(fits_read_wcstab, wcs.nwtb, reinterpret_cast<wtbarr*>(wcs.wtb));
    std::array<int, NWCSFIX> repairs{};
    // The library mends the usual departures from the standard, such as "HZ" and AIPS's spectral types.
    wcsfix(0, nullptr, &wcs, repairs.data());
    const int axes = static_cast<int>(extents_.size());
    if (wcsset(&wcs) == 0 && wcs.lng >= 0 && wcs.lat >= 0 && std::max(wcs.lng, wcs.lat) < axes) {
        sky_axes_ = {std::min(wcs.lng, wcs.lat), std::max(wcs.lng, wcs.lat)};
        if (auto sky = sub_system(wcs, {sky_axes_[0] + 1, sky_axes_[1] + 1}))
            grid_ = SkyGrid::of(std::move(sky), {extents_[sky_axes_[0]], extents_[sky_axes_[1]]});
    }
    if (!grid_) fail(Text::tr("The cube has no usable sky coordinates."));

    static const QRegularExpression depth(QStringLiteral("^(FDEP|FARADAY|PHI$|RM$|ROTATION)"));
    static const QRegularExpression numbered(QStringLiteral("^(CHAN|INDEX|PIXEL|LINEAR|$)"));
    if (wcs.spec >= 0 && wcs.spec < axes) channel_axis_ = wcs.spec;
    for (int axis = 0; axis < axes; ++axis) {
        if (axis == sky_axes_[0] || axis == sky_axes_[1] || axis == channel_axis_) continue;
        const QString name = axis < wcs.naxis ? QString::fromLatin1(wcs.ctype[axis]).trimmed() : QString();
        if (name.contains(depth)) refuse(Text::tr("This is a cube of Faraday depth, not of frequency."));
        if (name == "STOKES") {
            stokes_axis_ = axis;
        } else if (extents_[axis] > 1) {
            if (channel_axis_ >= 0 || !name.contains(numbered))
                fail(Text::tr("The cube has axes other than the sky, frequency and Stokes."));
            channel_axis_ = axis;
        }
    }
    if (channel_axis_ < 0) refuse(Text::tr("The cube has no frequency axis."));
    check_channel_limit(path(), channels());
    if (channel_axis_ == wcs.spec) freq_hz = axis_values(wcs, channel_axis_, true);
    if (stokes_axis_ < 0) return;

    check_channel_limit(path(), extents_[stokes_axis_]);
    const std::vector<double> codes = axis_values(wcs, stokes_axis_, false);
    if (codes.empty()) fail(Text::tr("The cube's Stokes axis cannot be read."));
    if (std::ranges::max(codes) < -0.5)
        refuse(Text::tr("This cube holds correlations such as XX and YY, or RR and LL, not Stokes parameters."));
    for (const double code : codes) {
        stokes.push_back(code > 0.5 && code < 4.5 ? std::optional(image::all_stokes[std::lround(code) - 1])
                                                  : std::nullopt);
    }
}

/// Empty if they cannot be had.
std::vector<double> CubeFile::axis_values(const wcsprm& wcs, int axis, bool as_frequency) const {
    const auto line = sub_system(wcs, {axis + 1});
    if (!line) return {};
    if (as_frequency && !std::string_view(line->ctype[0]).starts_with("FREQ")) {
        int index = 0;
        std::array<char, 9> wanted = {'F', 'R', 'E', 'Q', '-', '?', '?', '?', '\0'};
        if (wcssptr(line.get(), &index, wanted.data()) != 0) return {};
    }
    std::vector<double> values(extents_[axis]);
    for (std::size_t k = 0; k < values.size(); ++k) {
        const double pixel = static_cast<double>(k) + 1;
        double intermediate = 0;
        double phi = 0;
        double theta = 0;
        int invalid = 0;
        if (wcsp2s(line.get(), 1, 1, &pixel, &intermediate, &phi, &theta, &values[k], &invalid) != 0) return {};
    }
    // Whole numbers in steps of 1 from 0 or 1 count channels, whatever the axis is called.
    const bool counts = values.size() > 1 && values[1] == values[0] + 1 && (values[0] == 0 || values[0] == 1);
    if (as_frequency && counts) values.clear();
    return values;
}

void CubeFile::read_beams(FitsFile& fits) {
    const double major_deg = fits.number_key("BMAJ").value_or(undefined);
    beams.assign(channels(), {major_deg, std::min(fits.number_key("BMIN").value_or(major_deg), major_deg),
                              fits.number_key("BPA").value_or(0)});
    while (fits.next_hdu()) {
        if (fits.hdu_type() != BINARY_TBL || lower_case(fits.text_key("EXTNAME").value_or("")) != "beams") continue;
        long rows = 0;
        fits.call(fits_get_num_rows, &rows);
        check_channel_limit(path(), rows / image::all_stokes.size());
        const auto cells = [&](std::string name, double usual_factor) {
            int column = 0;
            fits.call(fits_get_colnum, CASEINSEN, name.data(), &column);
            std::vector<double> values(rows);
            fits.call(fits_read_col, TDOUBLE, column, 1, 1, rows, nullptr, values.data(), nullptr);
            const auto factor = unit_factor(Role::angle, fits.text_key("TUNIT" + std::to_string(column)).value_or(""));
            for (double& value : values) value *= factor.value_or(usual_factor);
            return values;
        };
        const auto major = cells("BMAJ", 1.0 / 3600);
        const auto minor = cells("BMIN", 1.0 / 3600);
        const auto angle = cells("BPA", 1);
        const auto channel = cells("CHAN", 1);
        for (long row = 0; row < rows; ++row) {
            const SkyBeam beam{major[row], minor[row], angle[row]};
            if (beam.known() && channel[row] >= 0 && channel[row] < static_cast<double>(channels()))
                beams[static_cast<std::size_t>(channel[row])] = beam;
        }
    }
}

void CubeFile::fail(const QString& cause) const {
    throw FormatError(FormatError::Kind::malformed, path(), cause,
                      Text::tr("Check the CTYPE, CRVAL, CRPIX and CDELT keys of its header."));
}

void CubeFile::refuse(const QString& cause) const {
    throw FormatError(FormatError::Kind::not_spectra, path(), cause,
                      Text::tr("Open cubes of Stokes Q and U against frequency."));
}

CubeFile::Reader::Reader(const CubeFile& cube) : cube_(cube), file_(cube.open()) {
    cube.version_->check();
    if (cube.plain_start_) return;
    fits_ = std::make_unique<FitsFile>(file_);
    if (!find_cube(*fits_)) fail_changed(cube.path());
}

CubeFile::Reader::~Reader() = default;

void CubeFile::Reader::read(const image::Box& box, std::size_t channel, std::size_t stokes_plane,
                            std::vector<char>& buffer, image::Plane& plane) {
    std::array<long, most_cube_axes> low{};
    low.fill(1);
    std::array<long, most_cube_axes> step = low;
    low[cube_.channel_axis_] += static_cast<long>(channel);
    if (cube_.stokes_axis_ >= 0) low[cube_.stokes_axis_] += static_cast<long>(stokes_plane);
    std::array<long, most_cube_axes> high = low;
    const auto [x_axis, y_axis] = cube_.sky_axes_;
    std::tie(low[x_axis], low[y_axis], high[x_axis], high[y_axis]) =
        std::tuple(box.low.x + 1, box.low.y + 1, box.high.x, box.high.y);
    const std::size_t row_bytes = box.width() * sizeof(float);

    plane.big_endian = !fits_;
    if (!fits_) {
        // CFITSIO would pass every row through its own small buffers, under one lock.
        std::uint64_t first = 0;
        for (std::size_t axis = cube_.extents_.size(); axis-- > 0;)
            first = first * cube_.extents_[axis] + low[axis] - 1;
        ranges_.resize(box.height());
        for (std::size_t row = 0; row < ranges_.size(); ++row)
            ranges_[row] = {*cube_.plain_start_ + (first + row * cube_.extents_[0]) * sizeof(float), row_bytes};
        return file_->read(ranges_, buffer, plane.rows);
    }
    buffer.resize(box.area() * sizeof(float));
    float blank = undefined;
    int any_blank = 0;
    fits_->call(fits_read_subset, TFLOAT, low.data(), high.data(), step.data(), &blank, buffer.data(), &any_blank);
    cube_.version_->check();
    plane.rows.resize(box.height());
    for (std::size_t row = 0; row < plane.rows.size(); ++row) plane.rows[row] = {&buffer[row * row_bytes], row_bytes};
}

}  // namespace verdet::formats
