#pragma once

#include <hdf5.h>

#include "core/formats/hdf5/file.h"

/// What the wrapper's own sources share. No other folder includes the library's header.
namespace verdet::formats::h5 {

/// Call before using the library on any thread: it keeps the library from printing errors.
void prepare();

/// Throws the library's last error as a FormatError.
[[noreturn]] void fail(const std::filesystem::path& path, bool writing);

template <class T>
T check(T status, const std::filesystem::path& path, bool writing = false) {
    if (status < 0) fail(path, writing);
    return status;
}

Hdf5Handle own(hid_t id, const std::filesystem::path& path, bool writing = false);

Hdf5Handle string_type(std::size_t bytes, const std::filesystem::path& path);

/// Reads strings of a stored type, through a call that fills a buffer with values of the type that it is given.
std::vector<std::string> read_strings(hid_t stored, std::size_t count, const std::filesystem::path& path,
                                      const std::function<void(hid_t type, void* values)>& read);

std::optional<std::string> attribute(hid_t object, const std::string& name, const std::filesystem::path& path);
void set_attribute(hid_t object, const std::string& name, hid_t type, const void* value,
                   const std::filesystem::path& path);
void set_attribute(hid_t object, const std::string& name, const std::string& value, const std::filesystem::path& path);

template <class T>
hid_t native_type() {
    if constexpr (std::is_same_v<T, float>) return H5T_NATIVE_FLOAT;
    if constexpr (std::is_same_v<T, double>) return H5T_NATIVE_DOUBLE;
    if constexpr (std::is_same_v<T, std::int8_t>) return H5T_NATIVE_INT8;
    if constexpr (std::is_same_v<T, std::uint8_t>) return H5T_NATIVE_UINT8;
    if constexpr (std::is_same_v<T, std::int32_t>) return H5T_NATIVE_INT32;
    if constexpr (std::is_same_v<T, std::int64_t>) return H5T_NATIVE_INT64;
}

}  // namespace verdet::formats::h5

/// Calls a macro with each type of number that the wrapper's templates are built for.
#define VERDET_HDF5_NUMBERS(each) \
    each(float) each(double) each(std::int8_t) each(std::uint8_t) each(std::int32_t) each(std::int64_t)
