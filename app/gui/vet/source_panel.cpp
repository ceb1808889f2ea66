#include "app/gui/vet/source_panel.h"

#include <QDoubleSpinBox>
#include <QFormLayout>

#include "app/gui/document/shell.h"
#include "app/gui/vet/figure_saving.h"
#include "app/gui/vet/fitting.h"
#include "core/table/numbers.h"
#include "widgets/map/cutout_strip.h"
#include "widgets/theme/dialog.h"
#include "widgets/vet/fit_ranking.h"
#include "widgets/vet/source_plots.h"
#include "widgets/vet/verdict_card.h"

namespace verdet::gui {

using namespace widgets;

namespace {

constexpr std::size_t most_overlays = 6;

Channels channels_within(const Band& band, QCPRange range_mhz) {
    Channels channels;
    for (std::uint32_t k = 0; k < band.size(); ++k) {
        if (range_mhz.contains(std::round(band.freq_hz[k] / 1e3) / 1e3)) channels.push_back(k);
    }
    return channels;
}

}  // namespace

SourcePanel::SourcePanel(Shell& shell, QMenu& menu)
    : shell_(shell),
      document_(shell.document()),
      verdict_(new VerdictCard),
      ranking_(new FitRanking),
      plots_(new SourcePlots(ranking_)),
      cutouts_(new CutoutStrip),
      fitting_(new Fitting(shell, menu, *ranking_)),
      mask_job_(document_.jobs(), Job::Kind::writes),
      overlay_job_(document_.jobs()),
      cutout_job_(document_.jobs()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(space::s);
    layout->addWidget(verdict_);
    layout->addWidget(cutouts_);
    cutouts_->hide();
    layout->addWidget(plots_, 1);
    add_menu_actions(menu);

    connect(&document_.selection(), &Selection::examined, this, &SourcePanel::show_examination);
    connect(&document_, &Document::thresholds_changed, this, &SourcePanel::show_verdict);
    connect(&document_, &Document::blind_changed, this, &SourcePanel::show_verdict);
    connect(&document_.selection(), &Selection::changed, this, [this] {
        if (shown_ && shown_->source == document_.selection().current()) start_overlays();
    });
    connect(&document_, &Document::blind_changed, this, &SourcePanel::show_plots);
    connect(&document_, &Document::catalogue_changed, this, [this] {
        if (shown_ == document_.selection().examination()) show_plots();
    });
    connect(fitting_, &Fitting::changed, this, &SourcePanel::show_plots);
    connect(fitting_->toggle(), &QAction::toggled, plots_, &SourcePlots::set_ranking_shown);
    connect(&document_, &Document::survey_changed, &mask_job_, &Job::cancel);
    connect(plots_, &SourcePlots::channels_dragged, this, &SourcePanel::mask_channels);
    connect(cutouts_, &CutoutStrip::source_picked, &document_.selection(), &Selection::set_current);
    connect(cutouts_, &CutoutStrip::pixel_picked, this,
            [this](image::Pixel pixel) { document_.selection().set_pixel(cutouts_->cutout()->field, pixel); });
    connect(&plots_->fdf(), &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        const FdfPlot& fdf = plots_->fdf();
        if (cutouts_->cutout() && fdf.axisRect()->rect().contains(event->pos()))
            cutouts_->set_depth(fdf.from_pixel(event->position()).x());
    });
    connect(&shell, &Shell::closing, plots_, &SourcePlots::store_layout);
}

void SourcePanel::add_menu_actions(QMenu& menu) {
    QAction* whole = menu.addAction(tr("&Whole Depth Range"), Qt::Key_W, this, [this](bool on) {
        plots_->fdf().set_whole_range(on);
        plots_->fdf().refresh();
        plots_->fdf().reset_view();
    });
    whole->setCheckable(true);
    menu.addAction(icon("reset"), tr("&Reset All Plots"), Qt::CTRL | Qt::Key_0, plots_, &SourcePlots::reset_views);
    new FigureSaving(shell_, menu, [this] { return ranking_->chosen(); });
    menu.addSeparator();
    menu.addAction(tr("&Mask Frequencies…"), Qt::Key_M, this, &SourcePanel::ask_for_mask);
    unmask_action_ = menu.addAction(icon("unmask"), tr("&Unmask All Channels"), Qt::SHIFT | Qt::Key_M, this,
                                    [this] { document_.set_mask(shown_->source, {}); });
    unmask_action_->setToolTip(tr("Unmask all channels. To mask some, drag over them in a spectrum"));
    unmask_action_->setEnabled(false);
    menu.addAction(shell_.make_action(tr("Unmask the Selection"), {}, [this] { unmask_selection(); }));
}

void SourcePanel::add_under_verdict(QWidget* widget) {
    verdict_->body()->addSpacing(2);
    verdict_->body()->addWidget(widget);
}

void SourcePanel::set_fitting(bool fitting) { fitting_->toggle()->setChecked(fitting); }

QList<QAction*> SourcePanel::main_actions() const { return {fitting_->toggle(), unmask_action_}; }

void SourcePanel::showEvent(QShowEvent* /*event*/) {
    if (shown_ != document_.selection().examination()) show_examination();
}

void SourcePanel::resizeEvent(QResizeEvent* /*event*/) {
    cutouts_->setFixedHeight(std::clamp(height() / 4 - 60, 120, 260));
}

void SourcePanel::start_cutout() {
    cutout_job_.cancel();
    plots_->fdf().set_off_source({});
    const bool has_image = shown_ && shown_->field.spectra;
    cutouts_->setVisible(has_image);
    cutouts_->setEnabled(false);
    if (!has_image) return cutouts_->set_cutout(nullptr, 0);
    const auto work = [examination = shown_](const Control& control) -> std::shared_ptr<const Cutout> {
        try {
            return cutout_of(*examination, control);
        } catch (const formats::FormatError&) {
            return nullptr;  // The spectrum was kept when the cube could still be read, and stands without its image.
        }
    };
    cutout_job_.start({}, work, [this](const std::shared_ptr<const Cutout>& cutout) {
        if (cutout) plots_->fdf().set_off_source(cutout->off_source);
        plots_->fdf().refresh();
        const double depth_rad_m2 = shown_->result.measurement.peak.depth_rad_m2;
        cutouts_->set_cutout(cutout, std::isfinite(depth_rad_m2) ? depth_rad_m2 : 0);
        cutouts_->setEnabled(true);
    });
}

void SourcePanel::show_examination() {
    if (!isVisible() && document_.selection().examination()) return;
    const auto before = std::exchange(shown_, document_.selection().examination());
    verdict_->setEnabled(shown_ != nullptr);
    unmask_action_->setEnabled(shown_ && document_.open_survey().masks().contains(shown_->source));
    overlays_.clear();
    fitting_->show_source(shown_ && shown_->source != Examination::no_source ? std::optional(shown_->source)
                                                                             : std::nullopt);
    start_overlays();
    start_cutout();
    show_verdict();
    show_plots();
    if (!before || !shown_ || before->source != shown_->source || shown_->source == Examination::no_source)
        plots_->reset_views();
}

void SourcePanel::show_verdict() {
    if (!shown_) return verdict_->clear();
    verdict_->show_result(shown_->result, shown_->model.features(), document_.thresholds(), document_.blind());
}

void SourcePanel::show_plots() {
    if (!shown_) return plots_->show_source({});
    plots_->show_source({.spectrum = shown_->spectrum,
                         .inspection = {shown_, &shown_->inspection},
                         .overlays = overlays_,
                         .fit = ranking_->chosen(),
                         .markers = published_markers(document_.open_survey(), shown_->source),
                         .excluded = document_.method().settings.excluded});
}

void SourcePanel::start_overlays() {
    overlay_job_.cancel();
    Sources others;
    // More than a few curves cannot be told apart, and a large selection is a subset, not a comparison.
    if (const Sources& selection = document_.selection().sources();
        shown_ && selection.size() > 1 && selection.size() <= most_overlays + 1) {
        std::ranges::remove_copy(selection, std::back_inserter(others), shown_->source);
    }
    if (others.empty()) {
        if (!std::exchange(overlays_, {}).empty()) show_plots();
        return;
    }
    const auto work = [open = document_.open_survey(), others](const Control& control) {
        std::vector<Overlay> overlays;
        for (const std::uint32_t source : others) {
            Examination other = open.examine(source, control);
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
    if (shown_->source == Examination::no_source)
        return shell_.tell(tr("Only the channels of a listed source can be masked."));
    const Channels before = document_.open_survey().mask(shown_->source);
    Channels after;
    if (restore) {
        std::ranges::set_difference(before, channels, std::back_inserter(after));
    } else {
        std::ranges::set_union(before, channels, std::back_inserter(after));
    }
    shell_.tell(
        tr("Masked channels: %1. Ctrl and drag brings some back, and Shift+M all.").arg(format_count(after.size())));
    document_.set_mask(shown_->source, std::move(after));
}

void SourcePanel::ask_for_mask() {
    if (!shown_ || shown_->spectrum.size() == 0 || shown_->source == Examination::no_source) return;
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
        box->setRange(0, 1e7);
        box->setValue(band->freq_hz.front() / hz_per_mhz);
        box->setSuffix(" MHz");
        form->addRow(label, box);
        return box;
    };
    QDoubleSpinBox* from = add_end(tr("&From"));
    const QDoubleSpinBox* to = add_end(tr("&To"));
    const Sources selection = document_.selection().sources();
    auto* all = new QCheckBox(tr("In &all %1 selected sources").arg(format_count(selection.size())));
    dialog->body()->addWidget(all);
    all->setVisible(selection.size() > 1);
    from->setFocus(Qt::TabFocusReason);
    connect(&document_, &Document::survey_changed, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [=, this, source = shown_->source] {
        const QCPRange range_mhz(from->value(), to->value());
        if (all->isChecked()) return mask_frequencies(selection, range_mhz);
        if (shown_ && shown_->source == source) mask_channels(channels_within(*band, range_mhz), false);
    });
    // So that a run which is still ranking sources cannot put another one under the dialog.
    document_.selection().select(document_.selection().sources(), shown_->source);
    dialog->open();
}

void SourcePanel::mask_frequencies(const Sources& sources, QCPRange range_mhz) {
    if (mask_job_.running()) return shell_.tell(tr("The last change is still being made."));
    if (!document_.project().may_edit(sources)) return;
    const auto work = [=, open = document_.open_survey()](const Control& control) {
        std::vector<Channels> covered;
        for (const std::uint32_t source : sources) {
            control.check();
            covered.push_back(channels_within(*open.survey().spectrum_or_throw(source).band, range_mhz));
        }
        return std::pair(open.ledger().keys_of(sources, control), covered);
    };
    mask_job_.start(tr("Changing the sources"), work, [this](const auto& found) {
        const auto add = [&](std::size_t k, formats::Annotation& annotation) {
            const Channels before = std::exchange(annotation.mask, {});
            std::ranges::set_union(before, found.second[k], std::back_inserter(annotation.mask));
        };
        document_.project().change([&](Project& project) {
            shell_.tell(tr("Sources masked: %1.").arg(format_count(project.edit_each(found.first, add).size())));
        });
    });
}

void SourcePanel::unmask_selection() {
    Sources masked = document_.selection().sources();
    std::erase_if(masked, [this](std::uint32_t source) { return !document_.open_survey().masks().contains(source); });
    if (!masked.empty())
        document_.project().edit_many(masked, [](formats::Annotation& annotation) { annotation.mask.clear(); }, [] {});
}

}  // namespace verdet::gui
