#pragma once

#include "core/faraday/features.h"
#include "core/table/verdict.h"
#include "widgets/theme/panels.h"

namespace verdet::widgets {

class ChipRow;

/// A source's verdict and why, its main numbers, its flags, and what the surveys' rules say. Its height is the same
/// for every source, so that the plots under it keep still.
class VerdictCard : public Card {
    Q_OBJECT
public:
    explicit VerdictCard(QWidget* parent = nullptr);

    void show_result(const Result& result, faraday::FeatureSet features, const Thresholds& thresholds, bool blind);
    void clear();

private:
    QLabel* name_;
    ChipRow* verdict_;
    ChipRow* rules_;
    QLabel* reason_;
    ChipRow* facts_;
    ChipRow* flags_;
};

}  // namespace verdet::widgets
