#pragma once

#include "core/faraday/analysis.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {

/// One feature, drawn on the curves that it is measured from.
class FeaturePicture : public Plot {
    Q_OBJECT
public:
    explicit FeaturePicture(QWidget* parent = nullptr);

    void show_feature(const faraday::Inspection& inspection, faraday::FeatureSet set, std::size_t feature);

    /// How to read the picture, in a sentence or two.
    static QString caption(faraday::FeatureSet set, std::size_t feature);

private:
    void add_clue(const faraday::Inspection& inspection, faraday::Clue clue);
    void add_evidence_feature(const faraday::Inspection& inspection, faraday::EvidenceFeature feature);
    void add_gain_curve(const faraday::Inspection& inspection, bool whole_area);

    void add_fdf_and_residual(const faraday::Inspection& inspection, QCPRange view);
    void add_paper_feature(const faraday::Inspection& inspection, faraday::PaperFeature feature);
    void add_arrow(QPointF from, QPointF to, Ink ink, bool both_ends = false);
};

}  // namespace verdet::widgets
