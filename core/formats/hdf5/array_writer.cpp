#include "core/formats/hdf5/array_writer.h"

#include <fcntl.h>

#include <QFile>
#include <algorithm>
#include <array>

#include "core/common/constants.h"
#include "core/formats/hdf5/library.h"
#include "core/formats/input_file.h"

namespace verdet::formats {
namespace {

Hdf5Handle type_of_array(Array::Type type, const std::filesystem::path& path) {
    const auto copy = [&](hid_t native) { return h5::own(H5Tcopy(native), path); };
    switch (type) {
    case Array::Type::uint8: return copy(H5T_NATIVE_UINT8);
    case Array::Type::int64: return copy(H5T_NATIVE_INT64);
    case Array::Type::real32: return copy(H5T_NATIVE_FLOAT);
    case Array::Type::real64: return copy(H5T_NATIVE_DOUBLE);
    case Array::Type::text: return h5::string_type(H5T_VARIABLE, path);
    case Array::Type::complex64: break;
    }
    // h5py takes a record of r and i for a complex number.
    Hdf5Handle pair = h5::own(H5Tcreate(H5T_COMPOUND, 2 * sizeof(float)), path);
    h5::check(H5Tinsert(*pair, "r", 0, H5T_NATIVE_FLOAT), path);
    h5::check(H5Tinsert(*pair, "i", sizeof(float), H5T_NATIVE_FLOAT), path);
    return pair;
}

herr_t set_padding(hid_t creation, Array::Type type, hid_t stored) {
    constexpr std::uint8_t no_byte = 255;
    constexpr double no_real = undefined;
    constexpr std::array<float, 2> no_complex{undefined, undefined};
    if (type == Array::Type::uint8) return H5Pset_fill_value(creation, stored, &no_byte);
    if (type == Array::Type::complex64) return H5Pset_fill_value(creation, stored, no_complex.data());
    return H5Pset_fill_value(creation, H5T_NATIVE_DOUBLE, &no_real);
}

/// Without a cache, rows go to the file uncopied, and a write fails when it is made.
Hdf5Handle uncached_access(const std::filesystem::path& path) {
    Hdf5Handle access = h5::own(H5Pcreate(H5P_DATASET_ACCESS), path);
    h5::check(H5Pset_chunk_cache(*access, 0, 0, 1), path);
    return access;
}

}  // namespace

Hdf5ArrayWriter::Hdf5ArrayWriter(const std::filesystem::path& path, const Provenance& provenance)
    : output_(path), file_(Hdf5File::create(output_)) {
    file_.set_format_version(format_version);
    for (const auto& [key, value] : provenance) file_.set_attribute(key, value);
}

Hdf5Handle Hdf5ArrayWriter::create(const std::string& name, const Array& array, std::int64_t type, bool ragged) {
    const std::filesystem::path& path = output_.path();
    const int rank = array.columns ? 2 : 1;
    const std::array<hsize_t, 2> empty{0, array.columns.value_or(1)}, unlimited{H5S_UNLIMITED, H5S_UNLIMITED};
    const Hdf5Handle space = h5::own(H5Screate_simple(rank, empty.data(), unlimited.data()), path);
    const Hdf5Handle links = h5::own(H5Pcreate(H5P_LINK_CREATE), path);
    h5::check(H5Pset_create_intermediate_group(*links, 1), path);

    // Later batches are likely to be like the first, and then each is one chunk.
    constexpr hsize_t least_values = 64;
    const hsize_t width = std::max<hsize_t>(ragged ? least_values : 1, empty[1]);
    const std::array<hsize_t, 2> chunk{std::max<hsize_t>({array.rows, least_values / width, 1}), width};
    const Hdf5Handle creation = h5::own(H5Pcreate(H5P_DATASET_CREATE), path);
    h5::check(H5Pset_chunk(*creation, rank, chunk.data()), path);
    h5::check(H5Pset_obj_track_times(*creation, false), path);
    if (ragged) h5::check(set_padding(*creation, array.type, type), path);
    if (!ragged && array.type != Array::Type::text) h5::check(H5Pset_fill_time(*creation, H5D_FILL_TIME_NEVER), path);

    Hdf5Handle dataset = h5::own(
        H5Dcreate2(*file_.handle_, name.c_str(), type, *space, *links, *creation, *uncached_access(path)), path, true);
    if (!array.unit.empty()) h5::set_attribute(*dataset, "unit", array.unit, path);
    h5::set_attribute(*dataset, "description", array.description, path);
    return dataset;
}

void Hdf5ArrayWriter::append(const std::string& group, const Array& array, bool ragged) {
    h5::prepare();
    const std::filesystem::path& path = output_.path();
    const std::string name = group + '/' + array.name;
    const Hdf5Handle type = type_of_array(array.type, path);
    const Hdf5Handle dataset = file_.has(name)
                                   ? h5::own(H5Dopen2(*file_.handle_, name.c_str(), *uncached_access(path)), path, true)
                                   : create(name, array, *type, ragged);

    std::array<hsize_t, 2> size{};
    const int rank =
        h5::check(H5Sget_simple_extent_dims(*h5::own(H5Dget_space(*dataset), path), size.data(), nullptr), path);
    const std::array<hsize_t, 2> start{size[0], 0}, count{array.rows, array.columns.value_or(1)};
    size = {size[0] + count[0], std::max(size[1], count[1])};
    h5::check(H5Dset_extent(*dataset, size.data()), path, true);
    if (count[0] * count[1] == 0) return;

    const Hdf5Handle in_file = h5::own(H5Dget_space(*dataset), path);
    h5::check(H5Sselect_hyperslab(*in_file, H5S_SELECT_SET, start.data(), nullptr, count.data(), nullptr), path);
    const Hdf5Handle in_memory = h5::own(H5Screate_simple(rank, count.data(), nullptr), path);
    std::vector<const char*> texts(array.texts.size());
    std::ranges::transform(array.texts, texts.begin(), &std::string::c_str);
    const void* values = texts.empty() ? array.numbers.get() : static_cast<const void*>(texts.data());
    h5::check(H5Dwrite(*dataset, *type, *in_memory, *in_file, H5P_DEFAULT, values), path, true);
}

void Hdf5ArrayWriter::release_written() const {
    // It is only advice, so a failure does not matter.
    if (QFile file(output_.temporary_path()); file.open(QIODevice::ReadOnly))
        ::posix_fadvise(file.handle(), 0, 0, POSIX_FADV_DONTNEED);
}

void Hdf5ArrayWriter::commit() {
    file_.close();
    output_.commit();
}

}  // namespace verdet::formats
