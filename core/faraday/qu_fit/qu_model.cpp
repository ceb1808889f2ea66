#include "core/faraday/qu_fit/qu_model.h"

namespace verdet::faraday {

const QuForm& form_of(QuModel model) {
    static constexpr std::array<QuForm, all_qu_models.size()> forms{{
        {.name = "m1"},
        {.name = "m2", .external = true},
        {.name = "m5", .thick = true},
        {.name = "m7", .thick = true, .internal = true},
        {.name = "m12", .external = true, .thick = true, .internal = true},
        {.name = "m11", .screens = 2},
        {.name = "m3", .screens = 2, .external = true, .shared = true},
        {.name = "m4", .screens = 2, .external = true},
        {.name = "m6", .screens = 2, .thick = true},
        {.name = "m111", .screens = 3},
    }};
    return forms.at(static_cast<std::size_t>(model));
}

std::optional<QuModel> qu_model_named(std::string_view name) {
    for (const QuModel model : all_qu_models) {
        if (name_of(model) == name) return model;
    }
    return std::nullopt;
}

}  // namespace verdet::faraday
