#pragma once

#include "app/gui/document/document.h"
#include "app/gui/document/workspace.h"
#include "core/explain/explanation.h"
#include "core/explain/reference.h"

class QLabel;
class QStackedLayout;

namespace verdet::widgets {
class AccountsCard;
class EmptyState;
class FeaturePanel;
class LookAlikes;
class OpinionCard;
class RuleList;
class TextPage;
class VerdictLine;
class WaterfallPlot;
class WhatIfPanel;
}  // namespace verdet::widgets

namespace verdet::gui {

/// Why the current source got its verdict.
class ExplainWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit ExplainWorkspace(Shell& shell);

    /// The source on view, after any what-if. Null without one.
    std::shared_ptr<const Explained> shown() const { return shown_; }

    /// One for each feature.
    QStringList pages() const override;
    void show_page(const QString& name) override;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct PageContents;

    QWidget* build_source_card(Shell& shell);
    QWidget* build_views(Shell& shell);
    void refresh();
    void show_empty_state();
    void simulate_reference(const Examination& examination);
    void show_contents(const PageContents& contents);
    void show_waterfall();
    void show_summary();
    void show_place();

    Document& document_;
    Job contents_job_, reference_job_;
    std::shared_ptr<const Explained> shown_;
    std::shared_ptr<const Reference> reference_, rules_from_;

    QStackedLayout* stack_;
    widgets::EmptyState* empty_;
    QList<QWidget*> empty_buttons_;
    QLabel* name_ = nullptr;
    QLabel* place_ = nullptr;
    widgets::VerdictLine* verdict_ = nullptr;
    widgets::TextPage* summary_ = nullptr;
    widgets::OpinionCard* opinions_ = nullptr;
    widgets::WhatIfPanel* what_if_ = nullptr;
    widgets::AccountsCard* accounts_ = nullptr;
    widgets::WaterfallPlot* waterfall_ = nullptr;
    widgets::FeaturePanel* feature_ = nullptr;
    widgets::RuleList* rules_ = nullptr;
    widgets::LookAlikes* look_alikes_ = nullptr;
};

}  // namespace verdet::gui
