#include "core/ml/json_fields.h"

#include <array>
#include <charconv>

namespace verdet::ml {

void require(bool condition, const char* key) {
    if (!condition) throw BadModel(key);
}

const Json& field(const Json& object, const char* key) {
    const auto found = object.find(key);
    require(found != object.end(), key);
    return *found;
}

const Json& array_field(const Json& object, const char* key, std::size_t least, std::size_t most) {
    const Json& array = field(object, key);
    require(array.is_array() && array.size() >= least && array.size() <= most, key);
    return array;
}

const std::string& text_field(const Json& object, const char* key) {
    const Json& value = field(object, key);
    require(value.is_string(), key);
    return value.get_ref<const std::string&>();
}

bool flag_field(const Json& object, const char* key) {
    const Json& value = field(object, key);
    require(value.is_boolean(), key);
    return value.get<bool>();
}

Json floats_json(std::span<const float> values) {
    Json array = Json::array();
    for (const float value : values) {
        std::array<char, 32> digits{};
        double shortest = 0;
        std::from_chars(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr,
                        shortest);
        array.push_back(shortest);
    }
    return array;
}

Json matrix_json(const Matrix& matrix) { return floats_json(matrix.values()); }

Matrix matrix_field(const Json& object, const char* key, std::size_t columns, std::size_t most_rows) {
    const auto values = numbers_field<float>(object, key, columns, columns * most_rows);
    require(values.size() % columns == 0, key);
    Matrix matrix(values.size() / columns, columns);
    std::ranges::copy(values, matrix.values().begin());
    return matrix;
}

Json scaling_json(const Scaling& scaling) {
    return {{"mean", floats_json(scaling.mean)}, {"scale", floats_json(scaling.scale)}};
}

Scaling scaling_field(const Json& object) {
    const Json& json = field(object, "scaling");
    Scaling scaling;
    scaling.mean = numbers_field<float>(json, "mean", 1, max_inputs);
    scaling.scale = numbers_field<float>(json, "scale", scaling.size(), scaling.size(), {.low = 1e-31});
    return scaling;
}

}  // namespace verdet::ml
