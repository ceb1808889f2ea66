#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace verdet::faraday {

/// RM-Tools' ten models of q + iu. Each comes after the simpler ones that it contains.
enum class QuModel { m1, m2, m5, m7, m12, m11, m3, m4, m6, m111 };
inline constexpr std::array all_qu_models{QuModel::m1,  QuModel::m2, QuModel::m5, QuModel::m7, QuModel::m12,
                                          QuModel::m11, QuModel::m3, QuModel::m4, QuModel::m6, QuModel::m111};

/// Which of a Screen's widths a model lets vary.
struct QuForm {
    std::string_view name;
    std::size_t screens = 1;
    bool external = false;  ///< A turbulent foreground...
    bool shared = false;    ///< ...which all screens lie behind.
    bool thick = false;
    bool internal = false;
};

const QuForm& form_of(QuModel model);
inline std::string_view name_of(QuModel model) { return form_of(model).name; }
std::optional<QuModel> qu_model_named(std::string_view name);

}  // namespace verdet::faraday
