#include "core/formats/cube/image_writer.h"

#include <fmt/format.h>

#include "core/formats/fits/file.h"

namespace verdet::formats {

struct ImageWriter::Handle {
    FitsHandle fits;
};

ImageWriter::ImageWriter(const std::filesystem::path& path, const SkyGrid& grid, const ImageHeader& header)
    : output_(path), handle_(std::make_unique<Handle>()) {
    // CFITSIO creates only a file that is not there yet, but it adds an image to one that has a header.
    std::string start;
    for (const char* card : {"SIMPLE  =                    T", "BITPIX  =                  -32",
                             "NAXIS   =                    0", "END"}) {
        start += fmt::format("{:80}", card);
    }
    output_.write(fmt::format("{:{}}", start, fits_block_bytes));
    int status = 0;
    fitsfile* fits = nullptr;
    fits_open_diskfile(&fits, std::filesystem::absolute(output_.temporary_path()).c_str(), READWRITE, &status);
    check(status);
    handle_->fits.reset(fits);

    const auto put_text = [&](const std::string& key, std::string_view value) {
        if (!value.empty()) fits_write_key_longstr(fits, key.c_str(), to_header_text(value).c_str(), nullptr, &status);
    };
    const auto put_number = [&](const std::string& key, double value) {
        fits_write_key_dbl(fits, key.c_str(), value, -15, nullptr, &status);
    };
    const std::string cards = grid.header_cards();
    for (std::size_t at = 0; at < cards.size(); at += 80) {
        const std::string card = cards.substr(at, 80);
        if (!card.starts_with("WCSAXES")) fits_write_record(fits, card.c_str(), &status);
    }
    std::vector<long> extents{grid.box().width(), grid.box().height()};
    const auto add_axis = [&](std::size_t extent, const char* type, const char* unit, double first, double step) {
        extents.push_back(static_cast<long>(extent));
        const std::string axis = std::to_string(extents.size());
        put_text("CTYPE" + axis, type);
        put_text("CUNIT" + axis, unit);
        put_number("CRPIX" + axis, 1);
        put_number("CRVAL" + axis, first);
        put_number("CDELT" + axis, step);
    };
    if (header.band) {
        const std::vector<double>& freq_hz = header.band->freq_hz;
        add_axis(freq_hz.size(), "FREQ", "Hz", freq_hz.front(),
                 (freq_hz.back() - freq_hz.front()) / static_cast<double>(freq_hz.size() - 1));
        add_axis(1, "STOKES", "", static_cast<double>(header.stokes) + 1, 1);
    }
    put_text("BUNIT", header.unit);
    if (header.beam.known()) {
        put_number("BMAJ", header.beam.major_deg);
        put_number("BMIN", header.beam.minor_deg);
        put_number("BPA", header.beam.angle_deg);
    }
    if (!header.description.empty()) fits_write_comment(fits, to_header_text(header.description).c_str(), &status);
    fits_write_key_longwarn(fits, &status);
    int number = 0;
    for (const auto& [key, value] : header.provenance)
        put_text(fits_provenance_key + std::to_string(++number), fmt::format("{}={}", key, value));
    fits_resize_img(fits, FLOAT_IMG, static_cast<int>(extents.size()), extents.data(), &status);
    check(status);
}

ImageWriter::~ImageWriter() = default;

void ImageWriter::write(const image::Picture& part, std::size_t channel) {
    const long plane = static_cast<long>(channel) + 1;
    std::array low{part.box.low.x + 1, part.box.low.y + 1, plane, 1L};
    std::array high{part.box.high.x, part.box.high.y, plane, 1L};
    std::vector<float> values = part.values;  // The library swaps their bytes in place.
    const std::scoped_lock lock(mutex_);
    int status = 0;
    fits_write_subset(handle_->fits.get(), TFLOAT, low.data(), high.data(), values.data(), &status);
    check(status);
}

void ImageWriter::commit() {
    int status = 0;
    fits_close_file(handle_->fits.release(), &status);
    check(status);
    output_.commit();
}

void ImageWriter::check(int status) const {
    if (status == 0) return;
    throw FormatError(FormatError::Kind::unwritable, output_.path(),
                      Text::tr("The image cannot be written (%1).").arg(fits_status_text(status)),
                      Text::tr("Check that the disk has room."));
}

}  // namespace verdet::formats
