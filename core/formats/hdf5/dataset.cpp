#include <algorithm>
#include <array>

#include "core/formats/hdf5/library.h"
#include "core/formats/input_file.h"

namespace verdet::formats {
namespace {

/// Refuses data that live in other files, or behind a filter that is not installed.
void check_storage(hid_t dataset, const std::string& name, const std::filesystem::path& path) {
    const Hdf5Handle creation = h5::own(H5Dget_create_plist(dataset), path);
    if (H5Pget_layout(*creation) == H5D_VIRTUAL || H5Pget_external_count(*creation) != 0) {
        throw FormatError(
            FormatError::Kind::malformed, path,
            Text::tr("The dataset %1 keeps its values in other files, which are not followed.").arg(excerpt(name)),
            Text::tr("Copy the values into this file."));
    }
    for (int k = 0; k < H5Pget_nfilters(*creation); ++k) {
        std::size_t parameters = 0;
        unsigned flags = 0;
        const H5Z_filter_t filter = H5Pget_filter2(*creation, k, &flags, &parameters, nullptr, 0, nullptr, nullptr);
        if (H5Zfilter_avail(filter) > 0) continue;
        throw FormatError(FormatError::Kind::malformed, path,
                          Text::tr("The dataset %1 is compressed with filter %2, which is not installed.")
                              .arg(excerpt(name), QString::number(filter)),
                          Text::tr("Write it without compression, or with gzip."));
    }
}

}  // namespace

Hdf5Dataset::Hdf5Dataset(Hdf5Handle handle, std::string name, std::filesystem::path path)
    : handle_(std::move(handle)), name_(std::move(name)), path_(std::move(path)) {
    check_storage(*handle_, name_, path_);
    const Hdf5Handle space = h5::own(H5Dget_space(*handle_), path_);
    std::array<hsize_t, H5S_MAX_RANK> extents{};
    const int rank = h5::check(H5Sget_simple_extent_dims(*space, extents.data(), nullptr), path_);
    shape_.assign(extents.begin(), extents.begin() + rank);
    if (H5Sget_simple_extent_type(*space) == H5S_NULL) shape_ = {0};
    set_value_type(h5::own(H5Dget_type(*handle_), path_));
}

void Hdf5Dataset::set_value_type(Hdf5Handle type) {
    value_type_ = std::move(type);
    switch (H5Tget_class(*value_type_)) {
    case H5T_FLOAT: type_ = H5Tget_size(*value_type_) > sizeof(float) ? Type::real64 : Type::real32; break;
    case H5T_INTEGER:
    case H5T_ENUM: type_ = Type::integer; break;
    case H5T_STRING: type_ = Type::text; break;
    default: type_ = Type::other;
    }
}

std::size_t Hdf5Dataset::row_size() const {
    std::size_t size = 1;
    for (std::size_t k = 1; k < shape_.size(); ++k) size *= shape_[k];
    return size;
}

bool Hdf5Dataset::has_heap_strings() const { return H5Tis_variable_str(*value_type_) > 0; }

std::pair<Hdf5Handle, Hdf5Handle> Hdf5Dataset::select_rows(std::size_t first, std::size_t count) const {
    if (first + count > rows()) throw std::out_of_range("rows beyond the dataset " + name_);
    const Hdf5Handle in_file = h5::own(H5Dget_space(*handle_), path_);
    if (shape_.empty()) return {in_file, in_file};
    std::vector<hsize_t> start(shape_.size());
    std::vector<hsize_t> extents(shape_.begin(), shape_.end());
    start[0] = first;
    extents[0] = count;
    h5::check(H5Sselect_hyperslab(*in_file, H5S_SELECT_SET, start.data(), nullptr, extents.data(), nullptr), path_);
    return {h5::own(H5Screate_simple(static_cast<int>(extents.size()), extents.data(), nullptr), path_), in_file};
}

void Hdf5Dataset::read_as(std::int64_t type, std::size_t first, std::size_t count, void* values) const {
    if (count == 0) return;
    h5::prepare();
    const auto [in_memory, in_file] = select_rows(first, count);
    Hdf5Handle record;
    if (is_member_) {
        record = h5::own(H5Tcreate(H5T_COMPOUND, H5Tget_size(type)), path_);
        h5::check(H5Tinsert(*record, name_.c_str(), 0, type), path_);
    }
    // Before, since the library trusts what it has read; and after, since the file may be written meanwhile.
    if (version_) version_->check();
    h5::check(H5Dread(*handle_, record ? *record : type, *in_memory, *in_file, H5P_DEFAULT, values), path_);
    if (version_) version_->check();
}

void Hdf5Dataset::write_as(std::int64_t type, std::size_t first, std::size_t count, const void* values) {
    if (count == 0) return;
    h5::prepare();
    const auto [in_memory, in_file] = select_rows(first, count);
    h5::check(H5Dwrite(*handle_, type, *in_memory, *in_file, H5P_DEFAULT, values), path_, true);
}

template <class T>
void Hdf5Dataset::read_rows(std::size_t first, std::span<T> values) const {
    if (type_ == Type::text || type_ == Type::other) {
        throw FormatError(FormatError::Kind::malformed, path_,
                          Text::tr("The dataset %1 does not hold real numbers.").arg(excerpt(name_)));
    }
    if (!values.empty()) read_as(h5::native_type<T>(), first, values.size() / row_size(), values.data());
}

template <class T>
std::vector<T> Hdf5Dataset::read() const {
    check_loaded_limit(path_, rows() * row_size() * sizeof(T));
    std::vector<T> values(rows() * row_size());
    read_rows<T>(0, values);
    return values;
}

template <class T>
void Hdf5Dataset::write_rows(std::size_t first, std::span<const T> values) {
    if (!values.empty()) write_as(h5::native_type<T>(), first, values.size() / row_size(), values.data());
}

std::vector<std::string> Hdf5Dataset::read_strings(std::size_t first, std::size_t count) const {
    if (type_ != Type::text) {
        throw FormatError(FormatError::Kind::malformed, path_,
                          Text::tr("The dataset %1 does not hold text.").arg(excerpt(name_)));
    }
    h5::prepare();
    return h5::read_strings(*value_type_, count * row_size(), path_,
                            [&](hid_t type, void* values) { read_as(type, first, count, values); });
}

void Hdf5Dataset::write_records(std::size_t first, std::size_t count, const char* bytes) {
    write_as(*value_type_, first, count, bytes);
}

std::vector<Hdf5Dataset> Hdf5Dataset::members() const {
    h5::prepare();
    if (H5Tget_class(*value_type_) != H5T_COMPOUND) return {};
    const int count = h5::check(H5Tget_nmembers(*value_type_), path_);
    check_column_limit(path_, count);
    std::vector<Hdf5Dataset> members(count, *this);
    for (int k = 0; k < count; ++k) {
        const std::unique_ptr<char, herr_t (*)(void*)> name(H5Tget_member_name(*value_type_, k), H5free_memory);
        if (!name) h5::fail(path_, false);
        members[k].name_ = name.get();
        members[k].is_member_ = true;
        members[k].set_value_type(h5::own(H5Tget_member_type(*value_type_, k), path_));
    }
    return members;
}

std::optional<std::uint64_t> Hdf5Dataset::plain_offset() const {
    h5::prepare();
    const bool native = H5Tequal(*value_type_, H5T_NATIVE_FLOAT) > 0 || H5Tequal(*value_type_, H5T_NATIVE_DOUBLE) > 0;
    // With a user block, the library gives an offset even for values that were never written.
    if (!native || is_member_ || H5Dget_storage_size(*handle_) == 0) return {};
    const haddr_t offset = H5Dget_offset(*handle_);
    if (offset == HADDR_UNDEF) return {};
    return offset;
}

std::optional<std::string> Hdf5Dataset::attribute(const std::string& name) const {
    return h5::attribute(*handle_, name, path_);
}

void Hdf5Dataset::set_attribute(const std::string& name, const std::string& value) {
    h5::set_attribute(*handle_, name, value, path_);
}

#define VERDET_DATASET_TEMPLATES(T)                                                        \
    template void Hdf5Dataset::read_rows<T>(std::size_t first, std::span<T> values) const; \
    template std::vector<T> Hdf5Dataset::read<T>() const;                                  \
    template void Hdf5Dataset::write_rows<T>(std::size_t first, std::span<const T> values);
VERDET_HDF5_NUMBERS(VERDET_DATASET_TEMPLATES)

}  // namespace verdet::formats
