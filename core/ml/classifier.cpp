#include "core/ml/classifier.h"

#include "core/common/constants.h"
#include "core/ml/checks.h"

#include <stdexcept>

namespace verdet::ml {

std::string_view kind_name(Kind kind) {
    constexpr std::array<std::string_view, all_kinds.size()> names = {"lr", "xgb", "tsk", "mlp"};
    return names[static_cast<std::size_t>(kind)];
}

std::optional<Kind> kind_named(std::string_view name) {
    for (const Kind kind : all_kinds)
        if (kind_name(kind) == name) return kind;
    return std::nullopt;
}

Classifier::Classifier(Logistic model) : model_(std::make_shared<const Model>(std::move(model))) {}

Classifier::Classifier(Forest model) : model_(std::make_shared<const Model>(std::move(model))) {}

Classifier::Classifier(Network model, Matrix background)
    : model_(std::make_shared<const Model>(std::move(model))),
      background_(std::make_shared<const Matrix>(std::move(background))) {
    if (network()->outputs() != 1) throw std::invalid_argument("a classifier has one output");
    check_examples(*background_, 1);
    check_inputs(*background_, inputs());
}

const Logistic* Classifier::logistic() const { return std::get_if<Logistic>(model_.get()); }

const Forest* Classifier::forest() const { return std::get_if<Forest>(model_.get()); }

const Network* Classifier::network() const { return std::get_if<Network>(model_.get()); }

Kind Classifier::kind() const {
    if (logistic()) return Kind::lr;
    if (forest()) return Kind::xgb;
    return network()->is_tsk() ? Kind::tsk : Kind::mlp;
}

std::size_t Classifier::inputs() const {
    if (logistic()) return logistic()->weights.size();
    return forest() ? forest()->inputs() : network()->inputs();
}

std::vector<float> Classifier::log_odds(const Matrix& rows) const {
    check_inputs(rows, inputs());
    std::vector<float> result;
    if (forest()) {
        result = forest()->log_odds(rows);
    } else if (network()) {
        result = network()->predict(rows).column(0);
    } else {
        result.resize(rows.rows());
        for (std::size_t r = 0; r < rows.rows(); ++r)
            result[r] = all_finite(rows.row(r)) ? static_cast<float>(logistic()->log_odds(rows.row(r))) : undefined;
    }
    for (float& value : result) value = static_cast<float>(calibration_(value));
    return result;
}

float Classifier::log_odds(std::span<const float> row) const { return log_odds(Matrix::of_row(row)).front(); }

Predict Classifier::predictor() const {
    return [classifier = *this](const Matrix& rows) { return Matrix::of_column(classifier.log_odds(rows)); };
}

std::vector<Attribution> Classifier::explain_uncalibrated(const Matrix& rows) const {
    if (forest()) return forest()->explain(rows);
    std::vector<Attribution> result(rows.rows());
    const Predict predict = [this](const Matrix& mixed) { return network()->predict(mixed); };
    for (std::size_t r = 0; r < rows.rows(); ++r) {
        if (network()) {
            result[r] = shapley_values(predict, rows.row(r), *background_).front();
            continue;
        }
        result[r].baseline = logistic()->intercept;
        for (std::size_t c = 0; c < rows.columns(); ++c)
            result[r].contributions.push_back(logistic()->weights[c] * logistic()->scaling.apply(c, rows(r, c)));
    }
    return result;
}

std::vector<Attribution> Classifier::explain(const Matrix& rows) const {
    const std::vector<float> totals = log_odds(rows);
    std::vector<Attribution> result = explain_uncalibrated(rows);
    for (std::size_t r = 0; r < rows.rows(); ++r) {
        for (double& contribution : result[r].contributions) contribution *= calibration_.slope;
        result[r].baseline = calibration_(result[r].baseline);
        // The baseline takes up the rounding of single precision, about 1e-6.
        result[r].baseline += totals[r] - result[r].total();
    }
    return result;
}

Attribution Classifier::explain(std::span<const float> row) const { return explain(Matrix::of_row(row)).front(); }

Classifier Classifier::calibrated(const Matrix& rows, Labels labels) const {
    Classifier result = *this;
    result.calibration_ = {};
    // The slight penalty keeps the slope finite when the classes do not overlap.
    const Logistic fit = train_logistic(Matrix::of_column(result.log_odds(rows)), labels, {.c = 100});
    const double slope = fit.weights[0] / fit.scaling.scale[0];
    result.calibration_ = {slope, fit.intercept - slope * fit.scaling.mean[0]};
    return result;
}

}  // namespace verdet::ml
