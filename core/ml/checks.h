#pragma once

#include "core/ml/matrix.h"

namespace verdet::ml {

/// Throws BadExamples unless there are `least` rows or more, all finite.
void check_examples(const Matrix& rows, std::size_t least);

/// The same, with a label for each row and both classes among them.
void check_examples(const Matrix& rows, Labels labels, std::size_t least = 2);

/// Throws std::invalid_argument when a model is given rows of another length than it was trained on.
void check_inputs(const Matrix& rows, std::size_t inputs);

}  // namespace verdet::ml
