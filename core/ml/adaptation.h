#pragma once

#include "core/ml/logistic.h"

// Learning from a few labels, some of them wrong, without forgetting what an earlier classifier knew.
namespace verdet::ml {

/// Finite rows, with the log-odds that the earlier classifier gives them.
struct Judged {
    Matrix rows;
    std::vector<float> log_odds;
};

struct Adaptation {
    Logistic model;  ///< It rises with every input.
    /// Whether it predicts labels that it has not seen better than the earlier classifier does, beyond chance.
    bool justified = false;
    double slip_rate = 0;  ///< The share of the labels that seem to be mistakes.
    /// The share of the labels on the side of p = 0.5 that each gives. `after` is cross-validated.
    double agreement_before = 0, agreement_after = 0;
    Matrix covariance;  ///< Of the model's weights, and then its intercept.
};

/// `anchors` are typical rows without labels. The earlier classifier's opinion of them all counts as a few labels, and
/// as more wherever the labels leave out a side of it. Throws BadExamples or Cancelled.
Adaptation adapt(const Judged& labelled, Labels labels, const Judged& anchors, const Control& control = {});

/// The rows whose labels would teach the model most, best first, and each chosen as if those before it were labelled.
std::vector<std::size_t> most_instructive(const Adaptation& adapted, const Matrix& rows, std::size_t count,
                                          const Control& control = {});

}  // namespace verdet::ml
