#pragma once

#include <fitsio.h>

#include <optional>

#include "core/formats/input_file.h"

namespace verdet::formats {

struct CloseFits {
    void operator()(fitsfile* file) const;
};
using FitsHandle = std::unique_ptr<fitsfile, CloseFits>;

inline constexpr std::size_t fits_block_bytes = 2880;

/// The keys that hold the format version, and provenance with a number after it.
inline constexpr const char* fits_version_key = "VERDETFV";
inline constexpr const char* fits_provenance_key = "PROV";

/// What a status of CFITSIO means. It also empties the library's list of messages.
QString fits_status_text(int status);

/// Headers hold only printable ASCII, so other bytes are written as %XX.
std::string to_header_text(std::string_view utf8);
std::string from_header_text(std::string_view header);

/// A FITS file, open in CFITSIO for one thread. Its name is literal. Every call throws FormatError.
class FitsFile {
public:
    explicit FitsFile(InputPtr input);

    fitsfile* get() const { return handle_.get(); }
    const InputFile& input() const { return *input_; }

    /// Calls a function of CFITSIO with this file, the arguments and a status.
    template <class Function, class... Arguments>
    void call(Function function, Arguments... arguments) const {
        int status = 0;
        function(get(), arguments..., &status);
        check(status);
    }

    void check(int status) const;

    /// Moves to the next header, and returns false after the last.
    bool next_hdu();
    int hdu_type() const;
    std::uint64_t data_start() const;

    std::optional<std::string> text_key(const std::string& name) const;
    std::optional<double> number_key(const std::string& name) const;

    /// The keys of the current header that say how its data were observed, and in which frame.
    std::vector<std::pair<std::string, std::string>> observation_keys() const;

private:
    std::uint64_t data_end() const;

    InputPtr input_;
    FitsHandle handle_;
};

}  // namespace verdet::formats
