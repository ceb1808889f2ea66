#pragma once

#include <stdexcept>

namespace verdet::ml {

/// A stored model is damaged. what() is the JSON key at fault, not a sentence.
struct BadModel : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The examples cannot be learned from.
struct BadExamples : std::runtime_error {
    enum class Cause { too_few, one_class, not_finite };

    explicit BadExamples(Cause why) : std::runtime_error("unusable training examples"), cause(why) {}

    Cause cause;
};

}  // namespace verdet::ml
