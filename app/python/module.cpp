// The bindings of verdet._core. Arrays cross as plain buffers, so the module does not depend on NumPy's version.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <future>

#include "app/python/calls.h"
#include "core/common/version.h"

namespace py = pybind11;

namespace verdet::python {
namespace {

/// Adds to `pinned` the buffers that the result points into.
HeldSpectra held_spectra(const py::dict& given, std::vector<py::buffer_info>& pinned) {
    const auto numbers = [&](const char* key) { return given[key].cast<std::vector<double>>(); };
    HeldSpectra held{.rows = given["rows"].cast<std::size_t>(),
                     .freq_hz = numbers("freq_hz"),
                     .channel_width_hz = numbers("channel_width_hz"),
                     .name = given["name"].cast<std::vector<std::string>>(),
                     .ra_deg = numbers("ra_deg"),
                     .dec_deg = numbers("dec_deg"),
                     .leakage = numbers("leakage")};
    for (const auto& [key, array] : given["fluxes"].cast<py::dict>()) {
        const py::buffer_info& buffer = pinned.emplace_back(array.cast<py::buffer>().request());
        held.fluxes[key.cast<std::string>()] = {static_cast<const char*>(buffer.ptr), buffer.strides.at(0),
                                                buffer.strides.at(1), buffer.itemsize == sizeof(double),
                                                given["units"][key].cast<std::string>()};
    }
    return held;
}

/// Python runs signal handlers only on its main thread, so this thread watches for them while another works.
Outcome call_interruptibly(std::vector<std::string> arguments, std::optional<HeldSpectra> spectra) {
    const std::stop_source stop;
    bool interrupted = false;
    {
        const py::gil_scoped_release released;
        auto work = std::async(std::launch::async, call, std::move(arguments), std::move(spectra), stop.get_token());
        while (!interrupted) {
            if (work.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready) return work.get();
            const py::gil_scoped_acquire held;
            interrupted = PyErr_CheckSignals() != 0;
        }
        stop.request_stop();
    }
    throw py::error_already_set();
}

py::tuple described(const Array& array) {
    constexpr std::array names{"uint8", "int64", "float32", "float64", "complex64"};
    const bool text = array.type == Array::Type::text;
    return py::make_tuple(
        array.name, array.unit, text ? 'U' + std::to_string(*array.columns) : names.at(static_cast<int>(array.type)),
        array.columns && !text ? py::make_tuple(array.rows, *array.columns) : py::make_tuple(array.rows), array);
}

py::tuple run(std::vector<std::string> arguments, const py::dict& spectra) {
    std::vector<py::buffer_info> pinned;
    const Outcome outcome = call_interruptibly(
        std::move(arguments), spectra.empty() ? std::nullopt : std::optional(held_spectra(spectra, pinned)));
    py::list arrays;
    for (const Array& array : outcome.arrays) arrays.append(described(array));
    return py::make_tuple(static_cast<int>(outcome.status), outcome.messages, outcome.printed, arrays);
}

py::list options(const std::string& command) {
    py::list found;
    for (const cli::OptionHelp& option : options_of(command))
        found.append(py::make_tuple(option.name, option.value, option.help));
    return found;
}

py::buffer_info bytes_of(const Array& array) {
    const std::size_t row_bytes =
        array.type == Array::Type::text ? *array.columns * sizeof(char32_t) : array.row_bytes();
    return {static_cast<std::uint8_t*>(array.numbers.get()), static_cast<py::ssize_t>(array.rows * row_bytes)};
}

}  // namespace
}  // namespace verdet::python

PYBIND11_MODULE(_core, module) {
    using namespace verdet::python;
    py::class_<verdet::Array>(module, "Memory", py::buffer_protocol()).def_buffer(bytes_of);
    module.def("run", run);
    module.def("options", options);
    module.attr("version") = verdet::version();
}
