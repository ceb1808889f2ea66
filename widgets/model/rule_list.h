#pragma once

#include <QScrollArea>

#include <optional>

#include "core/ml/rules.h"
#include "widgets/model/input_info.h"

namespace verdet::widgets {

/// A TSK's rules in words, each with the share of examples that it governs and how strongly it fires for the chosen
/// one.
class RuleList : public QScrollArea {
    Q_OBJECT
public:
    explicit RuleList(QWidget* parent = nullptr);

    /// `outcome` names the probability that output number `output` gives, such as "p(complex)".
    void set_rules(std::span<const ml::Rule> rules, const std::vector<InputInfo>& inputs, const QString& outcome,
                   std::size_t output = 0);
    /// A row of Network::firing, or nothing. Cheap enough for every frame.
    void set_firing(std::span<const float> firing);
    /// For tight places: every rule but the one that fires most shrinks to its heading.
    void set_compact(bool compact);
    /// Enlarges all text, for a projector.
    void set_text_scale(double scale);

    /// All the rules as plain text.
    QString text() const;
    std::optional<std::size_t> strongest() const { return strongest_; }

    QSize sizeHint() const override { return {380, 230}; }

signals:
    /// By a click, Enter or Space.
    void rule_chosen(std::size_t rule);

private:
    class Row;

    void arrange();

    std::vector<Row*> rows_;
    std::optional<std::size_t> strongest_;
    double text_scale_ = 1;
    bool compact_ = false;
};

}  // namespace verdet::widgets
