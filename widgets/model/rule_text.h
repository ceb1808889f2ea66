#pragma once

#include "core/ml/rules.h"
#include "widgets/model/input_info.h"

namespace verdet::widgets {

/// A rule in plain text. It names only the inputs that matter most; `details` has them all.
struct RuleWords {
    QStringList conditions;  ///< "Peak S/N is low (8 to 20)".
    QString conclusion;      ///< "p(complex) averages 0.21, and rises with Fading".
    QString details;
};

/// `outcome` names the probability that output number `output` gives.
RuleWords rule_words(const ml::Rule& rule, const std::vector<InputInfo>& inputs, const QString& outcome,
                     std::size_t output = 0);

}  // namespace verdet::widgets
