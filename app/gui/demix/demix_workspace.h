#pragma once

#include "app/gui/document/jobs.h"
#include "app/gui/document/workspace.h"
#include "core/advice/pipeline_lines.h"
#include "core/demix/training.h"

class QComboBox;
class QLabel;
class QSlider;
class QTabWidget;

namespace verdet::widgets {
class LocalSkyPlot;
class OutlierTable;
class PipelineCard;
class PlanBar;
class RulesView;
class SubsetPlot;
class TimelinePlot;
}  // namespace verdet::widgets

namespace verdet::gui {

class PaperPage;
class RegretPage;

/// Which bright sources LOFAR should demix from one observation, and why.
class DemixWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit DemixWorkspace(Shell& shell);

    void open_measurement_set(const std::filesystem::path& path);
    void open_sky_model(const std::filesystem::path& path);
    void open_advisers(const std::filesystem::path& path);

    QStringList pages() const override;
    void show_page(const QString& name) override;

private:
    void build_menu();
    QWidget* build_plan_card();
    QWidget* build_sky_card();
    QWidget* build_advice_page();
    void build_tabs();

    void set_advisers(demix::AdviserSet advisers);
    void point_at(demix::Vec3 local);
    void advise();
    void show_moment();
    void search_subsets();
    demix::Policy policy() const;
    demix::Observation moment() const;

    Shell& shell_;
    demix::AdviserSet advisers_;
    formats::Protection advisers_file_;
    std::vector<demix::Observation> sample_;
    std::optional<PipelineSkyModel> sky_model_;
    DemixAdvice advice_;  ///< For the last plan that had no fault.
    std::optional<std::pair<demix::Observation, demix::Scores>> searched_;
    Job opening_set_;
    Job opening_sky_model_;
    Job opening_advisers_;
    Job searching_;

    QAction* open_set_action_ = nullptr;
    QAction* open_sky_model_action_ = nullptr;
    QAction* copy_action_ = nullptr;
    widgets::PlanBar* plan_bar_ = nullptr;
    QComboBox* policy_box_ = nullptr;
    widgets::LocalSkyPlot* sky_ = nullptr;
    QSlider* clock_ = nullptr;
    QLabel* clock_label_ = nullptr;
    widgets::OutlierTable* table_ = nullptr;
    QTabWidget* tabs_ = nullptr;
    std::array<widgets::TimelinePlot*, 2> timelines_{};
    widgets::PipelineCard* pipeline_ = nullptr;
    widgets::RulesView* rules_ = nullptr;
    widgets::SubsetPlot* subsets_ = nullptr;
    PaperPage* paper_ = nullptr;
    RegretPage* performance_ = nullptr;
};

}  // namespace verdet::gui
