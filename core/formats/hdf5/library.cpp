#include "core/formats/hdf5/library.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <cstring>

#include "core/formats/input_file.h"
#include "core/formats/table_tools.h"

namespace verdet::formats::h5 {

void prepare() {
    // After a failed write, the library's own clean-up at exit crashes on the file that it could not close.
    [[maybe_unused]] static const herr_t no_clean_up = H5dont_atexit();
    [[maybe_unused]] thread_local const herr_t quiet = H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
}

void fail(const std::filesystem::path& path, bool writing) {
    std::string deepest;
    const auto take_first = [](unsigned, const H5E_error2_t* error, void* text) -> herr_t {
        if (error->desc != nullptr) *static_cast<std::string*>(text) = error->desc;
        return 1;
    };
    H5Ewalk2(H5E_DEFAULT, H5E_WALK_UPWARD, take_first, &deepest);
    H5Eclear2(H5E_DEFAULT);
    // The system's own message is buried in a long list of details.
    static const QRegularExpression system_message(QStringLiteral("error message = '([^']*)'"));
    const QString details = QString::fromStdString(deepest);
    const auto match = system_message.match(details);
    const QString cause = match.hasMatch() ? match.captured(1) : details.section(u':', 0, 0).left(120);
    if (writing) {
        throw FormatError(FormatError::Kind::unwritable, path,
                          Text::tr("The file cannot be written (%1), and nothing was changed.").arg(cause),
                          Text::tr("Free some space, or choose another place."));
    }
    throw FormatError(FormatError::Kind::malformed, path, Text::tr("The HDF5 file cannot be read (%1).").arg(cause),
                      Text::tr("Copy the file again, or write it anew."));
}

Hdf5Handle own(hid_t id, const std::filesystem::path& path, bool writing) {
    return {new std::int64_t(check(id, path, writing)), [](const std::int64_t* held) {
                const std::unique_ptr<const std::int64_t> owner(held);
                prepare();
                if (*held >= 0) H5Idec_ref(*held);
            }};
}

Hdf5Handle string_type(std::size_t bytes, const std::filesystem::path& path) {
    Hdf5Handle type = own(H5Tcopy(H5T_C_S1), path);
    check(H5Tset_size(*type, bytes), path);
    check(H5Tset_cset(*type, H5T_CSET_UTF8), path);
    if (bytes != H5T_VARIABLE) check(H5Tset_strpad(*type, H5T_STR_NULLPAD), path);
    return type;
}

std::vector<std::string> read_strings(hid_t stored, std::size_t count, const std::filesystem::path& path,
                                      const std::function<void(hid_t, void*)>& read) {
    const bool variable = H5Tis_variable_str(stored) > 0;
    const std::size_t width = variable ? sizeof(char*) : H5Tget_size(stored);
    check_string_limit(path, width);
    check_loaded_limit(path, width * count);
    const Hdf5Handle type = string_type(variable ? H5T_VARIABLE : width, path);
    check(H5Tset_cset(*type, H5Tget_cset(stored)), path);

    std::vector<std::string> strings;
    strings.reserve(count);
    if (variable) {
        std::vector<char*> pointers(count);
        const auto free_all = qScopeGuard([&] { std::ranges::for_each(pointers, std::free); });
        read(*type, static_cast<void*>(pointers.data()));
        for (const char* text : pointers) strings.push_back(valid_utf8(text != nullptr ? text : ""));
    } else {
        std::vector<char> bytes(width * count);
        read(*type, bytes.data());
        for (std::size_t k = 0; k < count; ++k)
            strings.push_back(valid_utf8({&bytes[k * width], ::strnlen(&bytes[k * width], width)}));
    }
    return strings;
}

std::optional<std::string> attribute(hid_t object, const std::string& name, const std::filesystem::path& path) {
    prepare();
    if (check(H5Aexists(object, name.c_str()), path) == 0) return {};
    const Hdf5Handle handle = own(H5Aopen(object, name.c_str(), H5P_DEFAULT), path);
    const Hdf5Handle type = own(H5Aget_type(*handle), path);
    if (H5Sget_simple_extent_npoints(*own(H5Aget_space(*handle), path)) != 1) return {};
    const auto read = [&](hid_t as, void* value) { check(H5Aread(*handle, as, value), path); };
    const H5T_class_t kind = H5Tget_class(*type);
    if (kind == H5T_STRING) return read_strings(*type, 1, path, read).front();
    if (kind != H5T_INTEGER && kind != H5T_FLOAT) return {};
    if (kind == H5T_INTEGER) {
        std::int64_t whole = 0;
        read(H5T_NATIVE_INT64, &whole);
        return std::to_string(whole);
    }
    double value = 0;
    read(H5T_NATIVE_DOUBLE, &value);
    std::string text;
    append_number(text, value, Column::Type::real64);
    return text;
}

void set_attribute(hid_t object, const std::string& name, hid_t type, const void* value,
                   const std::filesystem::path& path) {
    if (H5Aexists(object, name.c_str()) > 0) check(H5Adelete(object, name.c_str()), path, true);
    const Hdf5Handle space = own(H5Screate(H5S_SCALAR), path);
    const Hdf5Handle handle = own(H5Acreate2(object, name.c_str(), type, *space, H5P_DEFAULT, H5P_DEFAULT), path, true);
    check(H5Awrite(*handle, type, value), path, true);
}

void set_attribute(hid_t object, const std::string& name, const std::string& value, const std::filesystem::path& path) {
    prepare();
    const char* text = value.c_str();
    set_attribute(object, name, *string_type(H5T_VARIABLE, path), static_cast<const void*>(&text), path);
}

}  // namespace verdet::formats::h5
