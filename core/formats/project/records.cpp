#include "core/formats/project/records.h"

#include <algorithm>
#include <array>

namespace verdet::formats {
namespace {

constexpr std::array<std::string_view, label_count> label_names{"", "simple", "complex", "unsure", "bad"};

}  // namespace

std::string_view name_of(Label label) { return label_names.at(static_cast<std::size_t>(label)); }

std::optional<Label> label_named(std::string_view name) {
    const auto* found = std::ranges::find(label_names, name);
    if (found == label_names.end()) return std::nullopt;
    return static_cast<Label>(found - label_names.begin());
}

}  // namespace verdet::formats
