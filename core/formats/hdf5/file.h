#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/formats/file_version.h"
#include "core/formats/table_io.h"

namespace verdet::formats {

class InputFile;
class OutputFile;

/// The most memory that a chunked dataset keeps while it is open.
inline constexpr std::size_t hdf5_chunk_cache_bytes = 32 << 20;

/// Owns one identifier of the HDF5 library, and closes it with its last copy.
using Hdf5Handle = std::shared_ptr<const std::int64_t>;

using Shape = std::vector<std::size_t>;

/// Numbers are read and written as float, double, std::int8_t, std::uint8_t, std::int32_t or std::int64_t, whatever the
/// file holds. A row is an index of the first dimension. Every call throws FormatError.
class Hdf5Dataset {
public:
    enum class Type { real32, real64, integer, text, other };

    const std::string& name() const { return name_; }
    const Shape& shape() const { return shape_; }
    Type type() const { return type_; }
    std::size_t rows() const { return shape_.empty() ? 1 : shape_.front(); }
    std::size_t row_size() const;
    bool has_heap_strings() const;

    /// Fills `values`, which holds a whole number of rows.
    template <class T>
    void read_rows(std::size_t first, std::span<T> values) const;
    template <class T>
    std::vector<T> read() const;
    std::vector<std::string> read_strings(std::size_t first, std::size_t count) const;

    template <class T>
    void write_rows(std::size_t first, std::span<const T> values);

    /// The members of a compound dataset, each to be read as a dataset of its own. Empty for any other.
    std::vector<Hdf5Dataset> members() const;

    /// Writes records that are laid out as the file holds them.
    void write_records(std::size_t first, std::size_t count, const char* bytes);

    /// Where the values start in the file, if they lie there in one piece as this machine's floats or doubles.
    std::optional<std::uint64_t> plain_offset() const;

    /// Text and number attributes, as text.
    std::optional<std::string> attribute(const std::string& name) const;
    void set_attribute(const std::string& name, const std::string& value);

private:
    friend class Hdf5File;
    Hdf5Dataset(Hdf5Handle handle, std::string name, std::filesystem::path path);
    std::pair<Hdf5Handle, Hdf5Handle> select_rows(std::size_t first, std::size_t count) const;
    void read_as(std::int64_t type, std::size_t first, std::size_t count, void* values) const;
    void write_as(std::int64_t type, std::size_t first, std::size_t count, const void* values);
    void set_value_type(Hdf5Handle type);

    Hdf5Handle handle_;
    Hdf5Handle value_type_;
    bool is_member_ = false;
    std::string name_;
    std::filesystem::path path_;
    VersionPtr version_;  ///< Null while writing or probing.
    Shape shape_;
    Type type_ = Type::other;
};

/// An HDF5 file. Links and datasets that point into other files are refused. Every call throws FormatError.
class Hdf5File {
public:
    static Hdf5File open(const std::filesystem::path& path);
    static Hdf5File open(const InputFile& file);

    /// Writes to the output's temporary file. Let go of every dataset, close(), then commit the output.
    static Hdf5File create(const OutputFile& output);
    void close();

    bool has(const std::string& name) const;
    Hdf5Dataset dataset(const std::string& name) const;

    /// The datasets at the root: in the order of their making if the file records it, else by name.
    std::vector<std::string> dataset_names() const;

    template <class T>
    Hdf5Dataset create_dataset(const std::string& name, const Shape& shape);

    /// Makes a dataset and fills it. An empty shape means one dimension.
    template <class T>
    Hdf5Dataset write(const std::string& name, std::span<const T> values, const Shape& shape = {});
    Hdf5Dataset write_strings(const std::string& name, std::span<const std::string> values);

    /// Makes a dataset of one of the library's types.
    Hdf5Dataset create_typed(const std::string& name, const Shape& shape, std::int64_t type);

    /// The root's text and number attributes, as text.
    std::optional<std::string> attribute(const std::string& name) const;
    Provenance attributes() const;
    void set_attribute(const std::string& name, const std::string& value);

    /// Records the version of a layout, and refuses a file whose version is above `newest`.
    void set_format_version(int version);
    void check_format_version(int newest) const;

private:
    friend class Hdf5ArrayWriter;
    Hdf5File(Hdf5Handle handle, std::filesystem::path path);
    static Hdf5File open_unprobed(const std::filesystem::path& library_path, const std::filesystem::path& path);
    static void read_structure(const std::filesystem::path& path);
    std::vector<std::string> link_names() const;

    Hdf5Handle handle_;
    std::filesystem::path path_;
    VersionPtr version_;  ///< Null while writing or probing.
};

}  // namespace verdet::formats
