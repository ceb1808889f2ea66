#include "core/faraday/qu_fit/qu_model.h"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "core/faraday/qu_fit/super_gaussian.h"

namespace verdet::faraday {
namespace {

using Foreground = QuComponent::Foreground;

/// Without case, spaces, hyphens and underscores, so that "Super-Gaussian" is "super_gaussian".
std::string bare_word(std::string_view text) {
    std::string word;
    for (const unsigned char letter : text) {
        if (letter != '_' && letter != '-' && letter != ' ') word += static_cast<char>(std::tolower(letter));
    }
    return word;
}

std::string_view without_spaces(std::string_view text) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    return text;
}

/// A plus sign before a digit belongs to a number.
std::vector<std::string_view> formula_parts(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    for (std::size_t k = 0; k <= text.size(); ++k) {
        const bool sign = k + 1 < text.size() && text[k] == '+' && text[k + 1] >= '0' && text[k + 1] <= '9';
        if (k < text.size() && (text[k] != separator || sign)) continue;
        parts.push_back(without_spaces(text.substr(start, k - start)));
        start = k + 1;
    }
    return parts;
}

std::optional<double> formula_number(std::string_view text) {
    text = without_spaces(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::string number_in_formula(double value) {
    std::array<char, 32> letters{};
    return {letters.data(), std::to_chars(letters.data(), letters.data() + letters.size(), value).ptr};
}

std::optional<QuFormulaError> take_limit(std::string_view option, QuComponent& component) {
    const std::size_t equals = option.find('=');
    const std::string word = bare_word(option.substr(0, equals));
    // A limit on the index or the foreground gives the component one.
    QuComponent richest = component;
    richest.own_index = true;
    if (component.kind != QuKind::turbulent) richest.foreground = Foreground::own;
    const auto* quantity = std::ranges::find_if(all_qu_quantities, [&](QuQuantity each) {
        return richest.has(each) && (word == bare_word(word_for(each, component.kind)) ||
                                     word == bare_word(parameter_name(each, richest, 0)));
    });
    if (equals == std::string_view::npos || quantity == all_qu_quantities.end()) {
        return QuFormulaError{QuFormulaError::Cause::unknown_option, std::string(option)};
    }

    const std::string_view value = option.substr(equals + 1);
    const std::size_t dots = value.find("..");
    const auto low = formula_number(value.substr(0, dots));
    const auto high = dots == std::string_view::npos ? low : formula_number(value.substr(dots + 2));
    if (!low || !high || !is_valid({*low, *high}, *quantity, component.kind)) {
        return QuFormulaError{QuFormulaError::Cause::bad_range, std::string(option),
                              possible_range(*quantity, component.kind)};
    }
    component.limits[*quantity] = {*low, *high};
    if (*quantity == QuQuantity::index) component.own_index = true;
    if (!component.has(*quantity)) component.foreground = Foreground::own;
    return std::nullopt;
}

std::variant<QuModel, QuFormulaError> parse_formula(std::string_view text) {
    QuModel model{std::string(text), {}};
    for (const std::string_view term : formula_parts(text, '+')) {
        const auto words = formula_parts(term, ':');
        const auto* kind =
            std::ranges::find(all_qu_kinds, bare_word(words[0]), [](QuKind each) { return bare_word(name_of(each)); });
        if (kind == all_qu_kinds.end())
            return QuFormulaError{QuFormulaError::Cause::unknown_kind, std::string(words[0])};
        if (model.components.size() == max_qu_components) {
            return QuFormulaError{QuFormulaError::Cause::too_many_components, model.name};
        }
        QuComponent& component = model.components.emplace_back(QuComponent{*kind});
        for (std::size_t k = 1; k < words.size(); ++k) {
            const std::string word = bare_word(words[k]);
            if (word == "index") {
                component.own_index = true;
            } else if (*kind != QuKind::turbulent && (word == "foreground" || word == "shared")) {
                component.foreground = word == "shared" ? Foreground::shared : Foreground::own;
            } else if (const auto error = take_limit(words[k], component)) {
                return *error;
            }
        }
    }
    return model;
}

}  // namespace

bool QuComponent::has(QuQuantity quantity) const {
    switch (quantity) {
    case QuQuantity::thickness: return kind == QuKind::slab || kind == QuKind::turbulent_slab;
    case QuQuantity::internal: return kind == QuKind::turbulent_slab;
    case QuQuantity::width:
    case QuQuantity::order: return kind == QuKind::super_gaussian;
    case QuQuantity::external: return kind == QuKind::turbulent || foreground != Foreground::none;
    case QuQuantity::index: return own_index;
    default: return true;
    }
}

const std::vector<QuModel>& rm_tools_models() {
    static const std::vector<QuModel> models = [] {
        std::vector<QuModel> list;
        for (const auto& [name, formula] : {std::pair{"m1", "thin"},
                                            {"m2", "turbulent"},
                                            {"m5", "slab"},
                                            {"m7", "turbulent_slab"},
                                            {"m12", "turbulent_slab:foreground"},
                                            {"m11", "thin+thin"},
                                            {"m3", "thin:shared+thin:shared"},
                                            {"m4", "turbulent+turbulent"},
                                            {"m6", "slab+slab"},
                                            {"m111", "thin+thin+thin"}}) {
            list.push_back({name, std::get<QuModel>(parse_formula(formula)).components});
        }
        return list;
    }();
    return models;
}

std::string_view name_of(QuKind kind) {
    constexpr std::array<std::string_view, 5> names{"thin", "turbulent", "slab", "turbulent_slab", "super_gaussian"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view word_for(QuQuantity quantity, QuKind kind) {
    constexpr std::array<std::string_view, 9> words{"fracPol", "psi0", "RM",      "deltaRM", "sigmaRM",
                                                    "sigmaRM", "N",    "sigmaRM", "alpha"};
    if (quantity == QuQuantity::external && kind != QuKind::turbulent) return "sigmaFG";
    return words.at(static_cast<std::size_t>(quantity));
}

std::string parameter_name(QuQuantity quantity, const QuComponent& component, std::size_t number) {
    std::string stem = std::string(word_for(quantity, QuKind::turbulent)) + (number > 0 ? std::to_string(number) : "");
    switch (quantity) {
    case QuQuantity::amplitude:
    case QuQuantity::order:
    case QuQuantity::index: return stem;
    case QuQuantity::angle: return stem + "_deg";
    case QuQuantity::external: return stem + (component.kind == QuKind::turbulent ? "_radm2" : "_radm2_FG");
    default: return stem + "_radm2";
    }
}

std::string parameter_name(const QuModel& model, std::size_t component, QuQuantity quantity) {
    const QuComponent& part = model.components[component];
    if (model.name == "m12" && quantity == QuQuantity::depth) return "RM_screen";
    const bool shared = quantity == QuQuantity::external && part.foreground == Foreground::shared;
    if (shared && model.components.size() > 1) return "sigmaRM_radm2";
    return parameter_name(quantity, part, model.components.size() > 1 ? component + 1 : 0);
}

QuRange possible_range(QuQuantity quantity, QuKind kind) {
    constexpr double most = 1e7;
    switch (quantity) {
    case QuQuantity::angle: return {-360, 360};
    case QuQuantity::depth: return {-most, most};
    // With dispersion inside, a negative thickness is another spectrum: that of a reversed field.
    case QuQuantity::thickness: return {kind == QuKind::turbulent_slab ? -most : 0, most};
    case QuQuantity::order: return {qu::least_order, qu::greatest_order};
    case QuQuantity::index: return {-20, 20};
    default: return {0, most};
    }
}

bool is_valid(QuRange range, QuQuantity quantity, QuKind kind) {
    const QuRange possible = possible_range(quantity, kind);
    return possible.low <= range.low && range.low <= range.high && range.high <= possible.high;
}

std::string formula_of(const std::vector<QuComponent>& components) {
    std::string text;
    for (const QuComponent& component : components) {
        if (!text.empty()) text += '+';
        text += name_of(component.kind);
        if (component.foreground == Foreground::own) text += ":foreground";
        if (component.foreground == Foreground::shared) text += ":shared";
        if (component.own_index) text += ":index";
        for (const auto& [quantity, range] : component.limits) {
            text += ':' + std::string(word_for(quantity, component.kind)) + '=' + number_in_formula(range.low);
            if (range.span() > 0) text += ".." + number_in_formula(range.high);
        }
    }
    return text;
}

std::variant<QuModel, QuFormulaError> parse_qu_model(std::string_view text) {
    text = without_spaces(text);
    const auto known = std::ranges::find(rm_tools_models(), text, &QuModel::name);
    if (known != rm_tools_models().end()) return *known;
    return parse_formula(text);
}

}  // namespace verdet::faraday
