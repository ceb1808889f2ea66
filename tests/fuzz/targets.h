#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace verdet::fuzz {

/// A parser, and sound inputs from which to start.
struct Target {
    std::string_view name;

    /// Whether the input was accepted. Anything but the parser's own error escapes, and a broken promise throws
    /// std::logic_error.
    bool (*run)(std::string_view bytes);

    std::vector<std::string> (*seeds)();
};

std::span<const Target> targets();

std::vector<std::string> text_seeds();
std::vector<std::string> ecsv_seeds();
std::vector<std::string> votable_seeds();
std::vector<std::string> fits_seeds();
std::vector<std::string> sky_model_seeds();
std::vector<std::string> filter_seeds();

}  // namespace verdet::fuzz
