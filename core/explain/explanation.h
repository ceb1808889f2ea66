#pragma once

#include <QStringList>

#include <vector>

#include "core/analysis/classify.h"
#include "core/table/feature_info.h"
#include "core/table/kinds.h"
#include "core/table/verdict.h"

namespace verdet {

struct Contribution {
    const FeatureInfo* feature = nullptr;
    double value = undefined;  ///< As the classifier sees it.
    double log_odds = 0;

    /// The physical quantity with its unit, such as "64 rad m⁻²".
    QString quantity_text() const;
};

/// One of the rival explanations of a spectrum.
struct Account {
    enum class Type { thin, telescope, screens, thick };
    Type type;
    double probability = 0;
    QString label;

    std::string_view name() const;
};

/// Why a source got its verdict. An undetected source and bad data have only the verdict and the summary.
struct Explanation {
    Verdict verdict = Verdict::bad_data;
    double p_complex = undefined;
    double log_odds = undefined;  ///< The baseline plus the contributions.
    double baseline =
        undefined;  ///< The log-odds with no clue or, for other features, the training sources' mean. With the prior.
    bool from_no_clue = false;
    double prior_log_odds = 0;
    std::vector<Contribution> contributions;  ///< In the order of the features.
    std::optional<faraday::Kind> kind;
    double p_kind = undefined;
    std::vector<Account> accounts;  ///< The likeliest first.
    QStringList summary;
};

Explanation explain(const Examination& examined, const Thresholds& thresholds = {});

/// A source with the reasons for its verdict.
struct Explained {
    explicit Explained(Examination source, const Thresholds& thresholds = {})
        : examined(std::move(source)), explanation(explain(examined, thresholds)) {}

    Examination examined;
    Explanation explanation;
};

/// What one classifier makes of a source.
struct Opinion {
    ml::Kind kind;
    double p_complex;
    Verdict verdict;
};

/// Of each of the model's classifiers.
std::vector<Opinion> opinions_of(const Examination& examined, const Thresholds& thresholds = {});

/// How strongly each rule of the model's TSK classifier fires. Empty for bad data.
std::vector<float> rule_firing(const Examination& examined);

}  // namespace verdet
