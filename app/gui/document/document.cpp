#include "app/gui/document/document.h"

#include "core/models/simulate.h"
#include "core/models/simulate_field.h"

namespace verdet::gui {
namespace {

bool user_can_answer(const formats::FormatError& problem) {
    return problem.kind() == formats::FormatError::Kind::ambiguous_columns;
}

}  // namespace

Document::Document() {
    connect(&run_, &Run::results_changed, this, &Document::rebuild_table);
    connect(&run_, &Run::ranking_changed, &rows_, &Rows::refresh_when_free);
    connect(&project_, &ProjectKeeper::edited, this, &Document::follow_edit);
    // An edit made while the project's records are being laid against a new survey would be missing from it.
    connect(&jobs_, &Jobs::changed, this, [this] { project_.set_suspended(opening()); });
    for (const auto signal : {&Document::method_changed, &Document::thresholds_changed, &Document::blind_changed}) {
        connect(this, signal, &project_, &ProjectKeeper::store_settings_soon);
    }
}

void Document::open(Inputs inputs) {
    if (inputs.extends(open_.inputs())) inputs.catalogue = open_.inputs().catalogue;
    start_opening(tr("Opening"), inputs, [inputs](Setup setup, const Control& control) {
        return OpenSurvey(inputs, std::move(setup), control);
    });
}

void Document::open_simulated(const QString& title, const std::function<formats::Survey(const Control&)>& simulate) {
    start_opening(title, {}, [simulate](Setup setup, const Control& control) {
        return OpenSurvey(simulate(control), std::move(setup));
    });
}

void Document::open_demo() {
    open_simulated(tr("Simulating the demo survey"), [](const Control&) { return demo_survey(); });
}

void Document::open_demo_field() {
    open_job_.start(
        tr("Simulating the demo field"), [](const Control& control) { return demo_field(control); },
        [this](std::vector<std::filesystem::path> cubes) { open({std::move(cubes)}); });
}

void Document::start_opening(const QString& title, const Inputs& inputs,
                             const std::function<OpenSurvey(Setup, const Control&)>& open) {
    emit project_.leaving();
    const bool continues = inputs.paths.empty() ? survey().simulated() : inputs.extends(open_.inputs());
    const auto project = continues ? project_.shared() : std::make_shared<Project>();
    const auto contents = project_.contents_of(*project);
    if (!contents) return;
    const auto work = [open, contents, setup = open_.setup()](const Control& control) {
        OpenSurvey opened = open(setup, control);
        opened.take_records(*contents, control);
        return opened;
    };
    open_job_.start(title, work, [this, project](OpenSurvey opened) {
        const auto problems = opened.survey().problems();
        if (opened.survey().size() == 0 && std::ranges::none_of(problems, user_can_answer)) {
            QStringList texts{tr("No spectra were found.")};
            for (const formats::FormatError& problem : problems) texts << problem.message();
            for (const formats::Note& note : opened.survey().notes()) texts << note.message();
            return emit open_failed(texts.mid(0, 3).join(' '));
        }
        // The user may have changed these meanwhile.
        opened.set_method(method());
        opened.set_thresholds(thresholds());
        opened.set_blind(blind());
        adopt(std::move(opened), project);
    });
    project_.set_suspended(true);
}

void Document::open_project(const std::shared_ptr<Project>& project, const std::vector<formats::ProjectInput>& inputs,
                            const std::function<void()>& then) {
    emit project_.leaving();
    auto contents = project_.contents_of(*project);
    if (!contents) return;
    contents->inputs = inputs;
    const auto work = [contents, path = project->file().path()](const Control& control) {
        return OpenSurvey::of_project(*contents, path, control);
    };
    open_job_.start(tr("Opening"), work, [=, this](OpenSurvey opened) {
        adopt(std::move(opened), project);
        then();
    });
    project_.set_suspended(true);
}

void Document::close() {
    emit project_.leaving();
    open_job_.cancel();
    adopt(OpenSurvey(formats::Survey(), open_.setup()), std::make_shared<Project>());
}

void Document::adopt(OpenSurvey open, std::shared_ptr<Project> project) {
    const bool was_blind = std::exchange(open_, std::move(open)).setup().blind;
    table_ = open_.table();
    selection_.clear();
    run_.start();
    // The rows go first, because views index the table through them.
    rows_.clear();
    project_.attach(std::move(project));
    emit table_changed();
    emit method_changed();
    emit thresholds_changed();
    if (blind() != was_blind) emit blind_changed();
    emit catalogue_changed();
    emit survey_changed();
    emit project_.changed();
    selection_.announce();
    emit run_.results_changed();
    project_.report_changes();
    rows_.refresh();
}

void Document::set_method(const Method& method) {
    open_.set_method(method);
    run_.start();
    emit run_.results_changed();
    emit method_changed();
    selection_.examine();
}

void Document::set_thresholds(const Thresholds& thresholds) {
    if (thresholds == open_.setup().thresholds) return;
    open_.set_thresholds(thresholds);
    rebuild_table();
    emit thresholds_changed();
    rows_.refresh();
}

bool Document::set_catalogue(std::shared_ptr<const JoinedCatalogue> catalogue) {
    OpenSurvey joined = open_;
    joined.set_catalogue(std::move(catalogue));
    if (!project_.store_inputs(joined.stored_inputs())) return false;
    open_ = std::move(joined);
    project_.store_settings();
    rebuild_table();
    emit catalogue_changed();
    return true;
}

void Document::set_mask(std::size_t source, Channels channels) {
    std::ranges::sort(channels);
    channels.erase(std::ranges::unique(channels).begin(), channels.end());
    project_.edit(source, [&](formats::Annotation& annotation) { annotation.mask = channels; });
}

void Document::follow_edit() {
    const Sources remasked = open_.set_ledger(project_.stored().ledger());
    rebuild_table();
    if (!remasked.empty()) run_.follow_masks();
    for (const std::uint32_t source : remasked) {
        if (source == selection_.current()) selection_.examine();
        emit mask_changed(source);
    }
}

void Document::rebuild_table() {
    table_ = open_.table();
    emit table_changed();
}

void Document::set_blind(bool blind) {
    if (blind == open_.setup().blind) return;
    open_.set_blind(blind);
    emit blind_changed();
    rows_.refresh();
}

Table Document::visible_table() const {
    Table table = table_;
    if (blind()) std::erase_if(table.columns, std::mem_fn(&Column::opinion));
    return table;
}

std::optional<FilterError> Document::fault_in(const QString& filter) const {
    try {
        const Filter compiled(filter, table_, open_.vocabulary());
        for (const std::string& column : compiled.columns()) {
            if (!blind() || !table_.find(column)->opinion) continue;
            const QString name = QString::fromStdString(column);
            return FilterError(tr("%1 is hidden in blind mode.").arg(name),
                               filter.indexOf(name, 0, Qt::CaseInsensitive), name.size());
        }
    } catch (const FilterError& error) {
        return error;
    }
    return std::nullopt;
}

}  // namespace verdet::gui
