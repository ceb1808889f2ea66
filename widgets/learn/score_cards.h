#pragma once

#include "core/explain/sandbox.h"
#include "widgets/theme/panels.h"

class QComboBox;

namespace verdet::widgets {

class BarList;
class TextPage;
class VerdictLine;

/// What the two models make of a sandbox, beside the truth.
class ScoreCard : public Card {
    Q_OBJECT
public:
    explicit ScoreCard(QWidget* parent = nullptr);
    void show_view(const SandboxView& view);
    /// Leaves the reason out, where room is short.
    void set_brief(bool brief);

private:
    VerdictLine* verdict_;
    BarList* probabilities_;
    TextPage* reason_;
};

/// The features of either model, each with its push toward simple or complex.
class FeatureCard : public Card {
    Q_OBJECT
public:
    explicit FeatureCard(QWidget* parent = nullptr);
    void show_view(std::shared_ptr<const SandboxView> view);
    void choose(faraday::FeatureSet set);

private:
    void refresh();

    std::shared_ptr<const SandboxView> view_;
    QComboBox* sets_;
    BarList* features_;
};

}  // namespace verdet::widgets
