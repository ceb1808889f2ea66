#include "app/gui/vet/fitting.h"

#include "core/analysis/fit_request.h"
#include "core/analysis/kept_fits.h"
#include "core/table/numbers.h"
#include "widgets/vet/corner_plot.h"
#include "widgets/vet/fit_ranking.h"
#include "widgets/vet/model_editor.h"

namespace verdet::gui {
namespace {

constexpr const char* fit_request_key = "fit_request";

}  // namespace

Fitting::Fitting(Shell& shell, QMenu& menu, widgets::FitRanking& ranking)
    : QObject(&ranking), shell_(shell), ranking_(ranking) {
    using widgets::icon;
    toggle_ = menu.addAction(icon("fit"), tr("&QU Fits"), Qt::Key_F);
    toggle_->setToolTip(tr("Fit models to q and u, and draw the best"));
    QAction* models =
        menu.addAction(icon("settings"), tr("QU Mo&dels…"), Qt::SHIFT | Qt::Key_F, this, &Fitting::edit_models);
    posterior_ = menu.addAction(icon("histogram"), tr("&Posteriors"), Qt::Key_P, this, &Fitting::set_posterior);
    posterior_->setToolTip(tr("Sample the posteriors, for credible intervals and the models' probabilities"));
    QAction* corner =
        menu.addAction(icon("scatter"), tr("Cor&ner Plot"), Qt::SHIFT | Qt::Key_P, this, &Fitting::show_corner_plot);
    keep_ = menu.addAction(icon("save"), tr("&Keep This Fit"), Qt::SHIFT | Qt::Key_K, this, &Fitting::keep);
    keep_->setToolTip(tr("Keep this fit in the project, where it becomes columns and exports"));
    QAction* all = shell.make_action(tr("Fit and Keep the Se&lection"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                                     [this] { fit_selection(); });
    menu.addAction(all);
    menu.addSeparator();
    for (QAction* action : {toggle_, posterior_, keep_}) action->setCheckable(true);
    for (QAction* action : {models, posterior_, corner, keep_}) ranking.add_tool(widgets::make_tool_button(action));

    connect(toggle_, &QAction::toggled, this, &Fitting::start);
    connect(&ranking, &widgets::FitRanking::choice_changed, this, &Fitting::changed);
    connect(this, &Fitting::changed, this, [this] {
        show_state();
        if (corner_) corner_->show_fit(ranking_.chosen());
    });
    connect(&document_.project(), &ProjectKeeper::changed, this, &Fitting::show_state);
    connect(&job_, &Job::cancelled, this, [this] { ranking_.set_remark(tr("The fit was cancelled.")); });
    const auto recall = [this] {
        selection_job_.cancel();
        request_ = usual_ = qu_request_from(document_.project().recalled(fit_request_key).toStdString());
    };
    connect(&document_, &Document::survey_changed, this, recall);
    recall();
}

const formats::KeptFit* Fitting::kept() const {
    return source_ ? kept_fits(document_.open_survey())(*source_) : nullptr;
}

void Fitting::show_source(std::optional<std::size_t> source) {
    if (std::exchange(source_, source) != source) {
        const auto stored = source ? document_.ledger().own.records.annotation(*source).fit : nullptr;
        request_ = stored ? qu_request_from(stored->request) : usual_;
    }
    if (toggle_->isChecked()) return start();
    show_state();
}

void Fitting::ask_for(const faraday::QuRequest& request) {
    request_ = usual_ = request;
    document_.project().remember(fit_request_key, QString::fromStdString(to_text(request)));
    toggle_->isChecked() ? start() : toggle_->setChecked(true);
}

void Fitting::start() {
    job_.cancel();
    fitted_ = {};
    ranking_.set_fits({});
    if (source_ && toggle_->isChecked()) {
        const auto work = [open = document_.open_survey(), source = *source_, request = request_](
                              const Control& control) { return fit_source(open, source, request, control); };
        job_.start(tr("Fitting q and u"), work, [this](SourceFits fitted) {
            fitted_ = std::move(fitted);
            const bool as_kept = kept() && kept()->request == to_text(request_);
            ranking_.set_fits(fitted_.fits, as_kept ? kept()->model : "");
            emit changed();
        });
    }
    emit changed();
}

void Fitting::show_state() {
    posterior_->setChecked(request_.posterior);
    const auto chosen = ranking_.chosen();
    const formats::KeptFit* holding = kept();
    const bool is_kept =
        chosen && holding && holding->model == chosen->model.name && holding->request == to_text(request_);
    keep_->setEnabled(chosen && document_.project().ready());
    keep_->setChecked(is_kept);
    QString remark;
    if (!chosen && job_.running() && fitted_.name.empty()) {
        remark = tr("Fitting…");
    } else if (holding) {
        remark = is_kept ? tr("This fit is kept in the project.")
                         : tr("The project keeps another fit, of %1.").arg(QString::fromStdString(holding->model));
    } else if (source_ && document_.ledger().own.records.annotation(*source_).fit) {
        remark = tr("The kept fit was made with other settings or masks, so it is left out of the table.");
    }
    ranking_.set_remark(remark);
}

void Fitting::edit_models() {
    auto* editor = new widgets::ModelEditor(request_, &shell_);
    connect(editor, &QDialog::accepted, this, [this, editor] { ask_for(editor->request()); });
    editor->open();
}

void Fitting::set_posterior(bool posterior) {
    faraday::QuRequest request = request_;
    request.posterior = posterior;
    ask_for(request);
}

void Fitting::show_corner_plot() {
    if (!corner_) {
        auto* window = new QDialog(&shell_);
        window->setAttribute(Qt::WA_DeleteOnClose);
        window->setWindowTitle(tr("Corner plot"));
        corner_ = new widgets::CornerPlot;
        (new QVBoxLayout(window))->addWidget(new widgets::Card({}, corner_));
        corner_->show_fit(ranking_.chosen());
        window->resize(QSize(900, 860).boundedTo(0.92 * shell_.size()));
    }
    corner_->window()->show();
    corner_->window()->raise();
    if (!request_.posterior || !toggle_->isChecked()) set_posterior(true);
}

void Fitting::keep(bool wanted) {
    const auto fit = wanted ? to_keep(document_.open_survey(), fitted_, *ranking_.chosen(), request_) : nullptr;
    document_.project().edit(fitted_.source, [&](formats::Annotation& annotation) { annotation.fit = fit; });
}

void Fitting::fit_selection() {
    const Sources sources = document_.selection().sources();
    if (selection_job_.running()) return shell_.tell(tr("The last selection is still being fitted."));
    if (sources.empty() || !document_.project().may_edit(sources)) return;
    struct Batch {
        std::vector<formats::SourceKey> keys;
        std::vector<std::shared_ptr<const formats::KeptFit>> fits;
    };
    const auto work = [sources, open = document_.open_survey(), request = request_](const Control& control) {
        Batch batch;
        Sources fitted_sources;
        const auto take = [&](const SourceFits& fitted) {
            if (fitted.fits.empty()) return;
            fitted_sources.push_back(fitted.source);
            batch.fits.push_back(to_keep(open, fitted, fitted.fits.front(), request));
        };
        fit_sources(open, sources, request, take, control);
        batch.keys = open.ledger().keys_of(fitted_sources, {control.stop});
        return batch;
    };
    selection_job_.start(tr("Fitting the selection"), work, [this](const Batch& batch) {
        const auto store = [&](std::size_t k, formats::Annotation& annotation) { annotation.fit = batch.fits[k]; };
        if (!document_.project().change([&](Project& project) { project.edit_each(batch.keys, store); })) return;
        const auto doubtful = std::ranges::count_if(batch.fits, [](const auto& fit) { return !fit->warnings.empty(); });
        shell_.notify(
            {doubtful > 0 ? widgets::Notice::Level::warning : widgets::Notice::Level::note,
             tr("Fits kept: %1, of which poor or not converged: %2. They are in the columns that start with fit_.")
                 .arg(format_count(batch.fits.size()), format_count(doubtful))});
    });
}

}  // namespace verdet::gui
