#pragma once

#include "core/ml/forest.h"
#include "core/ml/logistic.h"
#include "core/ml/network.h"

#include <array>
#include <optional>
#include <string_view>

namespace verdet::ml {

enum class Kind { lr, xgb, tsk, mlp };
inline constexpr std::array all_kinds = {Kind::lr, Kind::xgb, Kind::tsk, Kind::mlp};

/// "lr", "xgb", "tsk" or "mlp".
std::string_view kind_name(Kind kind);
std::optional<Kind> kind_named(std::string_view name);

/// An affine map of log-odds, so that contributions still sum to the result.
struct Calibration {
    double slope = 1;
    double offset = 0;

    double operator()(double log_odds) const { return slope * log_odds + offset; }
};

/// A binary classifier with its standardisation and calibration. Immutable, thread-safe and cheap to copy.
class Classifier {
public:
    explicit Classifier(Logistic model);
    explicit Classifier(Forest model);
    /// `background` holds typical rows, against which contributions are measured.
    Classifier(Network model, Matrix background);

    /// Checks everything, and throws BadModel.
    static Classifier from_json(const nlohmann::json& json);
    nlohmann::json to_json() const;

    Kind kind() const;
    std::size_t inputs() const;

    /// Runs on the calling thread. A row with a value that is not finite gives NaN.
    std::vector<float> log_odds(const Matrix& rows) const;
    float log_odds(std::span<const float> row) const;
    /// log_odds for the functions that take any model.
    Predict predictor() const;

    /// Sums to log_odds(row): weight times value for LR, TreeSHAP for XGBoost, exact Shapley values for the others.
    Attribution explain(std::span<const float> row) const;
    std::vector<Attribution> explain(const Matrix& rows) const;

    /// This classifier, with Platt scaling fitted to examples that it was not trained on.
    Classifier calibrated(const Matrix& rows, Labels labels) const;
    const Calibration& calibration() const { return calibration_; }

    /// The model inside, before calibration; null for the other kinds.
    const Logistic* logistic() const;
    const Forest* forest() const;
    const Network* network() const;

private:
    using Model = std::variant<Logistic, Forest, Network>;

    std::vector<Attribution> explain_uncalibrated(const Matrix& rows) const;

    std::shared_ptr<const Model> model_;
    std::shared_ptr<const Matrix> background_;
    Calibration calibration_;
};

}  // namespace verdet::ml
