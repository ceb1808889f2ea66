#include "app/gui/vet/source_panel.h"

#include <QDoubleSpinBox>
#include <QFormLayout>

#include "app/gui/window/main_window.h"
#include "core/table/numbers.h"
#include "widgets/theme/dialog.h"
#include "widgets/vet/fit_ranking.h"
#include "widgets/vet/source_plots.h"
#include "widgets/vet/verdict_card.h"

namespace verdet::gui {

using namespace widgets;

namespace {

constexpr std::size_t most_overlays = 6;

}  // namespace

SourcePanel::SourcePanel(MainWindow& window, QMenu& menu)
    : window_(window),
      session_(window.session()),
      verdict_(new VerdictCard),
      ranking_(new FitRanking),
      plots_(new SourcePlots(ranking_)),
      fit_job_(session_.jobs()),
      overlay_job_(session_.jobs()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(space::s);
    layout->addWidget(verdict_);
    layout->addWidget(plots_, 1);
    add_menu_actions(menu);

    connect(&session_, &Session::examination_changed, this, &SourcePanel::show_examination);
    connect(&session_, &Session::thresholds_changed, this, &SourcePanel::show_verdict);
    connect(&session_, &Session::blind_changed, this, &SourcePanel::show_verdict);
    connect(&session_, &Session::selection_changed, this, [this] {
        if (shown_ && shown_->source == session_.current()) start_overlays();
    });
    connect(ranking_, &FitRanking::choice_changed, this, &SourcePanel::show_plots);
    connect(plots_, &SourcePlots::channels_dragged, this, &SourcePanel::mask_channels);
    connect(&window, &MainWindow::closing, plots_, &SourcePlots::store_layout);
}

void SourcePanel::add_menu_actions(QMenu& menu) {
    fit_action_ = menu.addAction(icon("fit"), tr("&QU Fits"), Qt::Key_F, this, &SourcePanel::set_fitting);
    fit_action_->setCheckable(true);
    fit_action_->setToolTip(tr("Fit ten models to q and u, and draw the best"));
    QAction* whole = menu.addAction(tr("&Whole Depth Range"), Qt::Key_W, this, [this](bool on) {
        plots_->fdf().set_whole_range(on);
        plots_->fdf().refresh();
        plots_->fdf().reset_view();
    });
    whole->setCheckable(true);
    menu.addAction(icon("reset"), tr("&Reset All Plots"), Qt::CTRL | Qt::Key_0, plots_, &SourcePlots::reset_views);
    menu.addSeparator();
    menu.addAction(tr("&Mask Frequencies…"), Qt::Key_M, this, &SourcePanel::ask_for_mask);
    unmask_action_ = menu.addAction(icon("unmask"), tr("&Unmask All Channels"), Qt::SHIFT | Qt::Key_M, this,
                                    [this] { session_.edit_mask(shown_->source, {}); });
    unmask_action_->setToolTip(tr("Unmask all channels. To mask some, drag over them in a spectrum"));
    unmask_action_->setEnabled(false);
}

void SourcePanel::add_under_verdict(QWidget* widget) {
    verdict_->body()->addSpacing(2);
    verdict_->body()->addWidget(widget);
}

void SourcePanel::set_extra_markers(VetWorkspace::MarkerSource markers) {
    extra_markers_ = std::move(markers);
    show_plots();
}

void SourcePanel::set_fitting(bool fitting) {
    fit_action_->setChecked(fitting);
    plots_->set_ranking_shown(fitting);
    start_fits();
    show_plots();
}

void SourcePanel::showEvent(QShowEvent* /*event*/) {
    if (shown_ != session_.examination()) show_examination();
}

void SourcePanel::show_examination() {
    if (!isVisible() && session_.examination()) return;
    const auto before = std::exchange(shown_, session_.examination());
    verdict_->setEnabled(shown_ != nullptr);
    unmask_action_->setEnabled(shown_ && session_.masks().contains(shown_->source));
    start_fits();
    overlays_.clear();
    start_overlays();
    show_verdict();
    show_plots();
    if (!before || !shown_ || before->source != shown_->source) plots_->reset_views();
}

void SourcePanel::show_verdict() {
    if (!shown_) return verdict_->clear();
    verdict_->show_result(shown_->result, shown_->model.features(), session_.thresholds(), session_.blind());
}

void SourcePanel::show_plots() {
    if (!shown_) return plots_->show_source({});
    plots_->show_source({.spectrum = shown_->spectrum,
                         .inspection = {shown_, &shown_->inspection},
                         .overlays = overlays_,
                         .fit = ranking_->chosen(),
                         .markers = extra_markers_ ? extra_markers_(shown_->source) : std::vector<DepthMarker>(),
                         .excluded = session_.method().settings.excluded});
}

void SourcePanel::start_fits() {
    fit_job_.cancel();
    ranking_->set_fits({});
    if (!shown_ || !fit_action_->isChecked()) return;
    const auto work = [examination = shown_](const Control& control) {
        return faraday::fit_qu(examination->inspection, faraday::all_qu_models, control);
    };
    fit_job_.start(tr("Fitting q and u"), work, [this](std::vector<faraday::QuFit> fits) {
        ranking_->set_fits(std::move(fits));
        show_plots();
    });
}

void SourcePanel::start_overlays() {
    overlay_job_.cancel();
    const Sources& selection = session_.selection();
    std::vector<std::pair<std::size_t, Channels>> others;
    // More than a few curves cannot be told apart, and a large selection is a subset, not a comparison.
    if (shown_ && selection.size() > 1 && selection.size() <= most_overlays + 1) {
        for (const std::uint32_t source : selection) {
            if (source != shown_->source) others.emplace_back(source, session_.mask(source));
        }
    }
    if (others.empty()) {
        if (!std::exchange(overlays_, {}).empty()) show_plots();
        return;
    }
    const auto work = [survey = session_.survey(), method = session_.method(), others](const Control& control) {
        std::vector<Overlay> overlays;
        for (const auto& [source, mask] : others) {
            Examined other = examine(survey.spectrum(source), method, mask, control);
            overlays.push_back({QString::fromStdString(other.result.name),
                                std::make_shared<faraday::Inspection>(std::move(other.inspection))});
        }
        return overlays;
    };
    overlay_job_.start({}, work, [this](std::vector<Overlay> overlays) {
        overlays_ = std::move(overlays);
        show_plots();
    });
}

void SourcePanel::mask_channels(const Channels& channels, bool restore) {
    if (!shown_ || channels.empty()) return;
    const Channels before = session_.mask(shown_->source);
    Channels after;
    if (restore) {
        std::ranges::set_difference(before, channels, std::back_inserter(after));
    } else {
        std::ranges::set_union(before, channels, std::back_inserter(after));
    }
    window_.tell(
        tr("Masked channels: %1. Ctrl and drag brings some back, and Shift+M all.").arg(format_count(after.size())));
    session_.edit_mask(shown_->source, std::move(after));
}

void SourcePanel::ask_for_mask() {
    if (!shown_ || shown_->spectrum.size() == 0) return;
    constexpr double hz_per_mhz = 1e6;
    const BandPtr band = shown_->spectrum.band;
    auto* dialog =
        new Dialog(tr("Mask Frequencies"),
                   tr("This source's channels in the range are left out, and it is judged again."), tr("Mask"), this);
    auto* form = new QFormLayout;
    dialog->body()->addLayout(form);
    const auto add_end = [&](const QString& label) {
        auto* box = new QDoubleSpinBox;
        box->setDecimals(3);
        box->setRange(0, std::ceil(band->freq_hz.back() / hz_per_mhz));
        box->setValue(band->freq_hz.front() / hz_per_mhz);
        box->setSuffix(" MHz");
        form->addRow(label, box);
        return box;
    };
    QDoubleSpinBox* from = add_end(tr("&From"));
    const QDoubleSpinBox* to = add_end(tr("&To"));
    from->setFocus(Qt::TabFocusReason);
    connect(dialog, &QDialog::accepted, this, [this, band, from, to, source = shown_->source] {
        const QCPRange range_mhz(from->value(), to->value());
        Channels channels;
        for (std::uint32_t k = 0; k < band->size(); ++k) {
            if (range_mhz.contains(std::round(band->freq_hz[k] / 1e3) / 1e3)) channels.push_back(k);
        }
        if (shown_ && shown_->source == source) mask_channels(channels, false);
    });
    // So that a run which is still ranking sources cannot put another one under the dialog.
    session_.select(session_.selection(), shown_->source);
    dialog->open();
}

}  // namespace verdet::gui
