#pragma once

#include "core/ml/errors.h"
#include "core/ml/scaling.h"

#include <nlohmann/json.hpp>

// Checked access to the JSON of a stored model. Whatever is missing, of the wrong type or out of range throws BadModel.
namespace verdet::ml {

using Json = nlohmann::json;

inline constexpr std::size_t max_inputs = 1024;

/// The values that a stored number may take.
struct Limits {
    double low = -1e30;
    double high = 1e30;
};

void require(bool condition, const char* key);
const Json& field(const Json& object, const char* key);
const Json& array_field(const Json& object, const char* key, std::size_t least, std::size_t most);
const std::string& text_field(const Json& object, const char* key);
bool flag_field(const Json& object, const char* key);

template <class T>
T checked_number(const Json& value, const char* key, Limits limits) {
    require(std::is_integral_v<T> ? value.is_number_integer() : value.is_number(), key);
    const double number = value.get<double>();
    require(number >= limits.low && number <= limits.high, key);
    return static_cast<T>(number);
}

template <class T = double>
T number_field(const Json& object, const char* key, Limits limits = {}) {
    return checked_number<T>(field(object, key), key, limits);
}

template <class T>
std::vector<T> numbers_field(const Json& object, const char* key, std::size_t least, std::size_t most,
                             Limits limits = {}) {
    std::vector<T> numbers;
    for (const Json& value : array_field(object, key, least, most))
        numbers.push_back(checked_number<T>(value, key, limits));
    return numbers;
}

/// Each float with the fewest digits that read back as the same float.
Json floats_json(std::span<const float> values);

Json matrix_json(const Matrix& matrix);
Matrix matrix_field(const Json& object, const char* key, std::size_t columns, std::size_t most_rows);

Json scaling_json(const Scaling& scaling);
Scaling scaling_field(const Json& object);

}  // namespace verdet::ml
