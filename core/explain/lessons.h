#pragma once

#include "core/explain/sandbox.h"

namespace verdet {

/// A saved scene with a few sentences, and something to try.
struct Lesson {
    /// What is shown beside the two FDFs.
    enum class Aside { spectra, rmsf, transport, rules, turns, clean };

    QString title;
    QString text;
    QString challenge;
    QString conclusion;  ///< Shown once the challenge is met.
    Sandbox scene;
    bool (*is_met)(const SandboxView&) = nullptr;
    Aside aside = Aside::spectra;
    faraday::FeatureSet features = faraday::FeatureSet::clues;  ///< Those that are listed.

    /// The one that gives the verdict, unless it is the model's default.
    std::optional<ml::Kind> classifier() const {
        return aside == Aside::rules ? std::optional(ml::Kind::tsk) : std::nullopt;
    }
};

/// In teaching order, and in the user's language.
std::vector<Lesson> lessons();

}  // namespace verdet
