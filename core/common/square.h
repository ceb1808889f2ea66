#pragma once

namespace verdet {

constexpr double square(double value) { return value * value; }

}  // namespace verdet
