#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace verdet::faraday {

inline constexpr std::size_t max_qu_components = 4;

enum class QuKind : std::uint8_t { thin, turbulent, slab, turbulent_slab, super_gaussian };
inline constexpr std::array all_qu_kinds{QuKind::thin, QuKind::turbulent, QuKind::slab, QuKind::turbulent_slab,
                                         QuKind::super_gaussian};

/// What can be fitted of a component, in the order in which it is reported.
enum class QuQuantity : std::uint8_t {
    amplitude,
    angle,  ///< In degrees.
    depth,
    thickness,
    internal,  ///< The dispersion inside a slab.
    width,     ///< Of a super-Gaussian, whose exponent is `order`.
    order,
    external,  ///< The dispersion of a foreground.
    index,
};
inline constexpr std::array all_qu_quantities{QuQuantity::amplitude, QuQuantity::angle,    QuQuantity::depth,
                                              QuQuantity::thickness, QuQuantity::internal, QuQuantity::width,
                                              QuQuantity::order,     QuQuantity::external, QuQuantity::index};

/// With equal ends it fixes a parameter.
struct QuRange {
    double low = 0, high = 0;

    double span() const { return high - low; }
    bool operator==(const QuRange&) const = default;
};

struct QuComponent {
    enum class Foreground : std::uint8_t { none, own, shared };

    QuKind kind = QuKind::thin;
    Foreground foreground = Foreground::none;  ///< Always none for a turbulent screen, which is one already.
    bool own_index = false;
    std::map<QuQuantity, QuRange> limits;

    bool has(QuQuantity quantity) const;
    bool operator==(const QuComponent&) const = default;
};

/// A model of q + iu: the sum of one to max_qu_components components.
struct QuModel {
    std::string name;  ///< One of RM-Tools' names, or a formula.
    std::vector<QuComponent> components;
};

/// m1, m2, m5, m7, m12, m11, m3, m4, m6 and m111.
const std::vector<QuModel>& rm_tools_models();

std::string_view name_of(QuKind kind);
/// The word for a quantity in a formula, such as "deltaRM".
std::string_view word_for(QuQuantity quantity, QuKind kind);
/// RM-Tools' name for a parameter, such as "RM1_radm2". Components count from 1, and 0 leaves the number out.
std::string parameter_name(QuQuantity quantity, const QuComponent& component, std::size_t number);
/// The name that a parameter has in this model.
std::string parameter_name(const QuModel& model, std::size_t component, QuQuantity quantity);
inline constexpr std::string_view shared_index_name = "spectral_index";

/// The values that a quantity can take at all.
QuRange possible_range(QuQuantity quantity, QuKind kind);
/// Whether a range is ordered and possible.
bool is_valid(QuRange range, QuQuantity quantity, QuKind kind);

/// Such as "thin:RM=-5+slab:index:deltaRM=0..200".
std::string formula_of(const std::vector<QuComponent>& components);

struct QuFormulaError {
    enum class Cause { unknown_kind, unknown_option, bad_range, too_many_components };
    Cause cause;
    std::string part;
    QuRange possible;  ///< With bad_range.
};

/// Reads one of RM-Tools' names or a formula.
std::variant<QuModel, QuFormulaError> parse_qu_model(std::string_view text);

}  // namespace verdet::faraday
