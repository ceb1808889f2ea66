#pragma once

#include "core/explain/explanation.h"
#include "core/explain/reference.h"
#include "widgets/theme/panels.h"

class QCheckBox;
class QComboBox;

namespace verdet::widgets {

class FeaturePicture;
class MembershipPlot;
class TextPage;

/// One feature of a source: drawn on its curves, and set among the simulated sources.
class FeaturePanel : public Card {
    Q_OBJECT
public:
    explicit FeaturePanel(QWidget* parent = nullptr);

    /// `reference` is null while it is being simulated.
    void show_source(std::shared_ptr<const Explained> source, std::shared_ptr<const Reference> reference);

    std::size_t feature() const;
    void choose(std::size_t feature);

signals:
    void feature_changed();

private:
    void refresh();
    void show_distribution();

    bool pinned_ = false;
    std::shared_ptr<const Explained> source_;
    std::shared_ptr<const Reference> reference_;
    QComboBox* features_;
    QCheckBox* memberships_;
    FeaturePicture* picture_;
    MembershipPlot* distribution_;
    TextPage *picture_caption_, *rank_;
};

}  // namespace verdet::widgets
