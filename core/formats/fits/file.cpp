#include "core/formats/fits/file.h"

#include <fmt/format.h>

#include <array>

namespace verdet::formats {

void CloseFits::operator()(fitsfile* file) const {
    int status = 0;
    fits_close_file(file, &status);
}

QString fits_status_text(int status) {
    std::array<char, FLEN_STATUS> text{};
    fits_get_errstatus(status, text.data());
    fits_clear_errmsg();
    return QString::fromLatin1(text.data());
}

std::string to_header_text(std::string_view utf8) {
    std::string text;
    for (const unsigned char c : utf8) {
        // A last & would continue the string, and CFITSIO can split a doubled quote between cards.
        const bool plain = c >= ' ' && c <= '~' && c != '%' && c != '&' && c != '\'';
        text += plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
    }
    return text;
}

std::string from_header_text(std::string_view header) {
    return valid_utf8(QByteArray::fromPercentEncoding(QByteArray(header.data(), header.size())).toStdString());
}

FitsFile::FitsFile(InputPtr input) : input_(std::move(input)) {
    if (input_->size() < fits_block_bytes) input_->fail_truncated();
    fitsfile* opened = nullptr;
    int status = 0;
    fits_open_diskfile(&opened, input_->library_path().c_str(), READONLY, &status);
    check(status);
    handle_.reset(opened);
    if (data_end() >= input_->size() + fits_block_bytes) input_->fail_truncated();
}

void FitsFile::check(int status) const {
    if (status == 0) return;
    const QString text = fits_status_text(status);
    if (status == END_OF_FILE || status == READ_ERROR) input_->fail_truncated();
    input_->fail_damaged(Text::tr("The FITS file cannot be read (%1).").arg(text));
}

bool FitsFile::next_hdu() {
    const std::uint64_t end = data_end();
    constexpr std::string_view start = "XTENSION";
    std::string found(start.size(), ' ');
    if (end + found.size() > input_->size()) return false;
    // Anything else may follow the last extension.
    input_->read(end, found.size(), found.data());
    if (found != start) return false;
    call(fits_movrel_hdu, 1, nullptr);
    if (data_end() <= end || data_end() >= input_->size() + fits_block_bytes) input_->fail_truncated();
    return true;
}

int FitsFile::hdu_type() const {
    int type = 0;
    call(fits_get_hdu_type, &type);
    return type;
}

std::uint64_t FitsFile::data_start() const {
    LONGLONG start = 0;
    call(fits_get_hduaddrll, nullptr, &start, nullptr);
    return start;
}

std::uint64_t FitsFile::data_end() const {
    LONGLONG end = 0;
    call(fits_get_hduaddrll, nullptr, nullptr, &end);
    return end;
}

std::optional<std::string> FitsFile::text_key(const std::string& name) const {
    char* value = nullptr;
    int status = 0;
    fits_read_key_longstr(get(), name.c_str(), &value, nullptr, &status);
    const std::unique_ptr<char, void (*)(void*)> owner(value, std::free);
    if (status != 0 || value == nullptr) return {};
    return valid_utf8(value);
}

std::vector<std::pair<std::string, std::string>> FitsFile::observation_keys() const {
    std::vector<std::pair<std::string, std::string>> found;
    // DATE says when the file was written, and EPOCH is an equinox.
    for (const char* key :
         {"MJD-AVG", "MJD-OBS", "DATE-AVG", "DATE-OBS", "TELESCOP", "EXPTIME", "EQUINOX", "RADESYS"}) {
        if (const auto value = text_key(key); value && !value->empty()) found.emplace_back(key, *value);
    }
    for (const std::string key : {"BMAJ", "BMIN", "BPA"}) {
        if (const auto value = number_key(key)) found.emplace_back(key + " (deg)", fmt::format("{}", *value));
    }
    return found;
}

std::optional<double> FitsFile::number_key(const std::string& name) const {
    double value = 0;
    int status = 0;
    fits_read_key_dbl(get(), name.c_str(), &value, nullptr, &status);
    if (status != 0) return {};
    return value;
}

}  // namespace verdet::formats
