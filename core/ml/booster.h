#pragma once

#include "core/ml/matrix.h"

#include <memory>
#include <string>

namespace verdet::ml {

/// The owner of one XGBoost booster. It keeps XGBoost to the calling thread, since its sums depend on the number of
/// threads and waking them costs more than a small prediction. Failures throw std::runtime_error.
class Booster {
public:
    /// An empty booster, to be trained on these examples.
    Booster(const Matrix& rows, Labels labels);
    /// A trained booster, whose const functions are thread-safe.
    Booster(const std::string& json, std::size_t inputs);

    void set(const char* name, const std::string& value);
    void add_tree(int index);
    double training_loss();
    std::string json() const;

    // Rows must be finite.
    std::vector<float> margins(const Matrix& rows) const;
    /// A column an input, then the baseline.
    Matrix shap_values(const Matrix& rows) const;

private:
    using Handle = std::unique_ptr<void, int (*)(void*)>;

    static Handle make_data(const Matrix& rows);
    void create();

    Handle examples_{nullptr, nullptr};
    Handle booster_{nullptr, nullptr};
};

}  // namespace verdet::ml
