#include "core/formats/hdf5/file.h"

#include <algorithm>

#include "core/formats/hdf5/library.h"
#include "core/formats/input_file.h"
#include "core/formats/limits.h"
#include "core/formats/output_file.h"
#include "core/formats/probe.h"

namespace verdet::formats {
namespace {

/// Network file systems often lack locks, and outputs are replaced whole, so none are taken.
Hdf5Handle file_access(const std::filesystem::path& path) {
    h5::prepare();
    Hdf5Handle access = h5::own(H5Pcreate(H5P_FILE_ACCESS), path);
    h5::check(H5Pset_file_locking(*access, false, true), path);
    return access;
}

/// The usual driver, less its test of whether a file is open already. With that test, a file that was rewritten and
/// opened again would be read through what the library remembers of the old one.
hid_t unshared_driver() {
    static const hid_t id = [] {
        H5FD_t* sample = H5FDopen("/dev/null", H5F_ACC_RDONLY, *file_access({}), HADDR_UNDEF);
        if (sample == nullptr) h5::fail("/dev/null", false);
        H5FD_class_t driver = *sample->cls;
        H5FDclose(sample);
        driver.cmp = nullptr;
        return H5FDregister(&driver);
    }();
    return id;
}

/// Chunks often span far more rows than a batch, and would be unpacked again for each batch without a large cache.
Hdf5Handle dataset_access(const std::filesystem::path& path) {
    h5::prepare();
    Hdf5Handle access = h5::own(H5Pcreate(H5P_DATASET_ACCESS), path);
    h5::check(H5Pset_chunk_cache(*access, 10007, hdf5_chunk_cache_bytes, 1), path);
    const auto refuse = [](const char*, const char*, const char*, const char*, unsigned*, hid_t, void*) -> herr_t {
        return -1;
    };
    h5::check(H5Pset_elink_cb(*access, refuse, nullptr), path);
    return access;
}

herr_t collect_name(hid_t, const char* name, const auto*, void* names) {
    static_cast<std::vector<std::string>*>(names)->emplace_back(name);
    return 0;
}

/// Names in the order of their making where that is recorded, else in the order of the alphabet.
template <class Iterate>
std::vector<std::string> names_in_order(const std::filesystem::path& path, const Iterate& iterate) {
    h5::prepare();
    std::vector<std::string> names;
    if (iterate(H5_INDEX_CRT_ORDER, &names) < 0) {
        names.clear();
        h5::check(iterate(H5_INDEX_NAME, &names), path);
    }
    check_column_limit(path, names.size());
    return names;
}

/// Lets a probe go on after a step that fails cleanly.
bool succeeds(const std::function<void()>& step) {
    try {
        step();
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

/// Reads the index of the chunks, the first numbers, and every string that lies in a heap, which has no checksums.
void sample_values(const Hdf5Dataset& dataset) {
    constexpr std::size_t batch = 1 << 16;
    if (dataset.type() == Hdf5Dataset::Type::other || dataset.row_size() == 0 || dataset.plain_offset()) return;
    const std::size_t step = std::max<std::size_t>(1, batch / dataset.row_size());
    if (dataset.type() != Hdf5Dataset::Type::text) {
        check_channel_limit({}, dataset.row_size());
        std::vector<double> values(std::min(step, dataset.rows()) * dataset.row_size());
        return dataset.read_rows<double>(0, values);
    }
    const std::size_t rows = dataset.has_heap_strings() ? dataset.rows() : std::min<std::size_t>(dataset.rows(), 1);
    for (std::size_t first = 0; first < rows; first += step) dataset.read_strings(first, std::min(step, rows - first));
}

}  // namespace

Hdf5File::Hdf5File(Hdf5Handle handle, std::filesystem::path path)
    : handle_(std::move(handle)), path_(std::move(path)) {}

Hdf5File Hdf5File::open(const std::filesystem::path& path) { return open(InputFile(path)); }

Hdf5File Hdf5File::open(const InputFile& file) {
    probe(read_structure, file);
    Hdf5File opened = open_unprobed(file.library_path(), file.path());
    opened.version_ = file.version();
    opened.link_names();  // Where these cannot be listed, the probe reached no dataset.
    return opened;
}

Hdf5File Hdf5File::open_unprobed(const std::filesystem::path& library_path, const std::filesystem::path& path) {
    const Hdf5Handle access = file_access(path);
    h5::check(H5Pset_driver(*access, unshared_driver(), nullptr), path);
    return {h5::own(H5Fopen(library_path.c_str(), H5F_ACC_RDONLY, *access), path), path};
}

void Hdf5File::read_structure(const std::filesystem::path& path) {
    const Hdf5File file = open_unprobed(path, path);
    succeeds([&] { file.attribute(format_version_key); });
    succeeds([&] { file.attributes(); });
    for (const std::string& name : file.link_names()) {
        succeeds([&] {
            const Hdf5Dataset dataset = file.dataset(name);
            for (const char* key : {"unit", "units", "description"}) succeeds([&] { dataset.attribute(key); });
            sample_values(dataset);
            for (const Hdf5Dataset& member : dataset.members()) succeeds([&] { sample_values(member); });
        });
    }
}

Hdf5File Hdf5File::create(const OutputFile& output) {
    const std::filesystem::path& path = output.path();
    const Hdf5Handle access = file_access(path);
    // This version has checksums on its metadata, without which damage can crash the library.
    h5::check(H5Pset_libver_bounds(*access, H5F_LIBVER_V18, H5F_LIBVER_V18), path);
    // Without this buffer, a write fails when it is made, and not later when its dataset is closed.
    h5::check(H5Pset_sieve_buf_size(*access, 0), path);
    const Hdf5Handle creation = h5::own(H5Pcreate(H5P_FILE_CREATE), path);
    h5::check(H5Pset_link_creation_order(*creation, H5P_CRT_ORDER_TRACKED), path);
    h5::check(H5Pset_attr_creation_order(*creation, H5P_CRT_ORDER_TRACKED), path);
    h5::check(H5Pset_obj_track_times(*creation, false), path);
    return {h5::own(H5Fcreate(output.temporary_path().c_str(), H5F_ACC_TRUNC, *creation, *access), path, true), path};
}

void Hdf5File::close() {
    h5::prepare();
    h5::check(H5Fflush(*handle_, H5F_SCOPE_LOCAL), path_, true);
    handle_.reset();
}

bool Hdf5File::has(const std::string& name) const {
    return H5Lexists(*handle_, name.c_str(), *dataset_access(path_)) > 0;
}

Hdf5Dataset Hdf5File::dataset(const std::string& name) const {
    const Hdf5Handle access = dataset_access(path_);
    H5L_info_t link{};
    if (H5Lget_info(*handle_, name.c_str(), &link, *access) < 0) {
        throw FormatError(FormatError::Kind::malformed, path_,
                          Text::tr("The dataset %1 is missing.").arg(excerpt(name)));
    }
    if (link.type != H5L_TYPE_HARD && link.type != H5L_TYPE_SOFT) {
        throw FormatError(
            FormatError::Kind::malformed, path_,
            Text::tr("The dataset %1 keeps its values in other files, which are not followed.").arg(excerpt(name)),
            Text::tr("Copy the values into this file."));
    }
    Hdf5Dataset dataset(h5::own(H5Dopen2(*handle_, name.c_str(), *access), path_), name, path_);
    dataset.version_ = version_;

    // A few bytes can declare any amount of values that were never written.
    constexpr double deflate_ratio = 1100;
    hsize_t file_bytes = 0;
    h5::check(H5Fget_filesize(*handle_, &file_bytes), path_);
    double bytes = std::max<double>(1, H5Tget_size(*dataset.value_type_));
    for (const std::size_t extent : dataset.shape()) bytes *= static_cast<double>(std::max<std::size_t>(extent, 1));
    if (bytes > limits::unpack_allowance_bytes + deflate_ratio * static_cast<double>(file_bytes)) {
        throw FormatError(
            FormatError::Kind::over_limit, path_,
            Text::tr("The dataset %1 declares far more values than the file can hold.").arg(excerpt(name)),
            Text::tr("Copy the file again, or write it anew."));
    }
    return dataset;
}

std::vector<std::string> Hdf5File::link_names() const {
    return names_in_order(path_, [&](H5_index_t index, void* found) {
        return H5Literate(*handle_, index, H5_ITER_INC, nullptr, collect_name, found);
    });
}

std::vector<std::string> Hdf5File::dataset_names() const {
    std::vector<std::string> names = link_names();
    const Hdf5Handle access = dataset_access(path_);
    std::erase_if(names, [&](const std::string& name) {
        const hid_t dataset = H5Dopen2(*handle_, name.c_str(), *access);
        return dataset < 0 || H5Dclose(dataset) < 0;
    });
    return names;
}

Hdf5Dataset Hdf5File::create_typed(const std::string& name, const Shape& shape, std::int64_t type) {
    h5::prepare();
    const std::vector<hsize_t> extents(shape.begin(), shape.end());
    const Hdf5Handle space =
        h5::own(H5Screate_simple(static_cast<int>(extents.size()), extents.data(), nullptr), path_);
    const Hdf5Handle links = h5::own(H5Pcreate(H5P_LINK_CREATE), path_);
    h5::check(H5Pset_create_intermediate_group(*links, 1), path_);
    // Without time stamps, equal contents give equal files.
    const Hdf5Handle creation = h5::own(H5Pcreate(H5P_DATASET_CREATE), path_);
    h5::check(H5Pset_obj_track_times(*creation, false), path_);
    return {h5::own(H5Dcreate2(*handle_, name.c_str(), type, *space, *links, *creation, H5P_DEFAULT), path_, true),
            name, path_};
}

template <class T>
Hdf5Dataset Hdf5File::create_dataset(const std::string& name, const Shape& shape) {
    return create_typed(name, shape, h5::native_type<T>());
}

template <class T>
Hdf5Dataset Hdf5File::write(const std::string& name, std::span<const T> values, const Shape& shape) {
    Hdf5Dataset dataset = create_dataset<T>(name, shape.empty() ? Shape{values.size()} : shape);
    dataset.write_rows(0, values);
    return dataset;
}

Hdf5Dataset Hdf5File::write_strings(const std::string& name, std::span<const std::string> values) {
    h5::prepare();
    std::size_t width = 1;
    for (const std::string& value : values) width = std::max(width, value.size());
    std::string bytes(width * values.size(), '\0');
    for (std::size_t k = 0; k < values.size(); ++k) values[k].copy(&bytes[k * width], width);
    Hdf5Dataset dataset = create_typed(name, {values.size()}, *h5::string_type(width, path_));
    dataset.write_records(0, values.size(), bytes.data());
    return dataset;
}

std::optional<std::string> Hdf5File::attribute(const std::string& name) const {
    return h5::attribute(*handle_, name, path_);
}

Provenance Hdf5File::attributes() const {
    const auto names = names_in_order(path_, [&](H5_index_t index, void* found) {
        return H5Aiterate2(*handle_, index, H5_ITER_INC, nullptr, collect_name, found);
    });
    Provenance found;
    for (const std::string& name : names) {
        if (auto value = attribute(name); value && name != format_version_key)
            found.emplace_back(valid_utf8(name), std::move(*value));
    }
    return found;
}

void Hdf5File::set_attribute(const std::string& name, const std::string& value) {
    h5::set_attribute(*handle_, name, value, path_);
}

void Hdf5File::set_format_version(int version) {
    h5::prepare();
    h5::set_attribute(*handle_, format_version_key, H5T_NATIVE_INT, &version, path_);
}

void Hdf5File::check_format_version(int newest) const {
    check_version(path_, attribute(format_version_key).value_or(""), newest);
}

#define VERDET_FILE_TEMPLATES(T)                                                                   \
    template Hdf5Dataset Hdf5File::create_dataset<T>(const std::string& name, const Shape& shape); \
    template Hdf5Dataset Hdf5File::write<T>(const std::string& name, std::span<const T> values, const Shape& shape);
VERDET_HDF5_NUMBERS(VERDET_FILE_TEMPLATES)

}  // namespace verdet::formats
