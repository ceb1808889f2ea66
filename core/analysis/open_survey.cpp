#include "core/analysis/open_survey.h"

#include <QFileInfo>

#include <mutex>
#include "core/analysis/export.h"
#include "core/analysis/foregrounds.h"
#include "core/analysis/joined_bands.h"
#include "core/analysis/kept_fits.h"
#include "core/analysis/result_cache.h"
#include "core/formats/cube/field_spectra.h"
#include "core/table/columns.h"
#include "core/table/numbers.h"
#include "core/table/text.h"

namespace verdet {

struct OpenSurvey::SharedPass {
    std::timed_mutex making;
    std::mutex reading;
    std::shared_ptr<const FirstPass> made;
};

std::shared_ptr<OpenSurvey::SharedPass> OpenSurvey::unmade_pass() { return std::make_shared<SharedPass>(); }

OpenSurvey::OpenSurvey(formats::Survey survey, Setup setup)
    : survey_(std::move(survey)),
      own_columns_(survey_.extras()),
      setup_(std::move(setup)),
      results_(survey_.size()),
      earlier_(results_) {
    whole_ = survey_;
    mark_opinions(own_columns_);
    set_aside_measurements(own_columns_);
}

OpenSurvey::OpenSurvey(Inputs inputs, Setup setup, const Control& control) {
    formats::Survey whole = inputs.open(control);
    Preparation preparation = prepare(whole, inputs, setup.join, control);
    *this = OpenSurvey(inputs.shard ? inputs.shard->part_of(whole) : whole, std::move(setup));
    whole_ = whole;
    preparation_ = std::move(preparation);
    inputs_ = std::move(inputs);
    if (inputs_.catalogue.empty()) return;
    try {
        catalogue_ = std::make_shared<JoinedCatalogue>(inputs_.catalogue, survey_, setup_.join, control);
    } catch (const formats::FormatError& error) {
        catalogue_problem_ = error;
    }
}

OpenSurvey::Preparation OpenSurvey::prepare(formats::Survey& survey, const Inputs& inputs,
                                            const formats::JoinOptions& matching, const Control& control) {
    Preparation done;
    // Each band has its own ionosphere, so this comes first.
    if (!inputs.subtract_rm.empty() && survey.size() > 0) {
        try {
            Table columns = survey.extras();
            if (!inputs.catalogue.empty() && !rm_in(inputs.subtract_rm)) {
                append_columns(columns, JoinedCatalogue(inputs.catalogue, survey, matching, control).columns.columns);
            }
            const Subtracted subtracted = subtract_rm(survey, inputs.subtract_rm, columns);
            survey = subtracted.survey;
            if (subtracted.missing > 0) {
                done.remarks << Text::tr("Spectra without an RM to subtract, whose rm_subtracted is blank: %1.")
                                    .arg(format_count(subtracted.missing));
            }
        } catch (const std::invalid_argument& error) {
            done.fault = QString::fromUtf8(error.what());
        } catch (const formats::FormatError& error) {
            done.fault = error.message();
        }
    }
    if (!inputs.join_bands) {
        done.could_join =
            survey.files() && inputs.options.positions.empty() && could_join(survey, matching.radius_arcsec, control);
        return done;
    }
    std::vector<BandGroup> groups = band_groups(survey, matching.radius_arcsec, control);
    done.remarks
        << (groups.empty()
                ? Text::tr("Nothing was joined: no spectra in different bands share a position or a name.")
                : Text::tr("Sources that were joined from several bands: %1.").arg(format_count(groups.size())));
    survey = join_bands(survey, std::move(groups));
    return done;
}

OpenSurvey OpenSurvey::of_project(const formats::ProjectContents& contents, const QString& path,
                                  const Control& control) {
    OpenSurvey open(inputs_of(contents.inputs, path), setup_of(contents.settings, path), control);
    open.take_records(contents, control);
    return open;
}

void OpenSurvey::set_method(const Method& method) {
    if (method.measuring_key() != setup_.method.measuring_key()) {
        earlier_ = Results(survey_.size());
        pass_ = unmade_pass();
    } else if (results_.measured() > 0) {
        earlier_ = results_;
    }
    results_ = Results(survey_.size());
    setup_.method = method;
}

std::shared_ptr<const FirstPass> OpenSurvey::finished_first_pass() const {
    if (const InstrumentsPtr& given = setup_.method.settings.instruments)
        return std::make_shared<FirstPass>(FirstPass{given});
    const std::scoped_lock lock(pass_->reading);
    return pass_->made;
}

std::shared_ptr<const FirstPass> OpenSurvey::first_pass(const Control& control) const {
    if (auto made = finished_first_pass()) return made;
    // Waiting for another thread to make it can be cancelled too.
    std::unique_lock making(pass_->making, std::defer_lock);
    while (!making.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(10))) control.check();
    if (auto made = finished_first_pass()) return made;
    const Method& method = setup_.method;
    auto made = std::make_shared<const FirstPass>(make_first_pass(whole_, method.applied_settings(), {control.stop}));
    const std::scoped_lock lock(pass_->reading);
    return pass_->made = made;
}

Method OpenSurvey::method(const Control& control) const {
    Method method = setup_.method;
    method.settings.instruments = first_pass(control)->instruments;
    return method;
}

void OpenSurvey::set_catalogue(std::shared_ptr<const JoinedCatalogue> catalogue) {
    catalogue_ = std::move(catalogue);
    catalogue_problem_.reset();
    inputs_.catalogue = catalogue_ ? catalogue_->catalogue.path : "";
    if (catalogue_) setup_.join = catalogue_->options;
    std::erase_if(stored_inputs_,
                  [](const auto& input) { return input.role == formats::ProjectInput::Role::catalogue; });
    std::ranges::copy(
        describe(
            {.catalogue = inputs_.catalogue, .join_bands = inputs_.join_bands, .subtract_rm = inputs_.subtract_rm}),
        std::back_inserter(stored_inputs_));
}

void OpenSurvey::take_records(const formats::ProjectContents& contents, const Control& control) {
    stored_inputs_ =
        survey_.files() ? describe(inputs_, control, survey_.files()->frequency_lists()) : describe(inputs_, control);
    for (formats::ProjectInput& input : stored_inputs_) {
        const auto old = std::ranges::find(contents.inputs, input.path, &formats::ProjectInput::path);
        if (old == contents.inputs.end()) continue;
        // A missing file keeps its fingerprint, by which it is recognised when it is relinked.
        if (!QFileInfo::exists(input.path)) input.fingerprint = old->fingerprint;
        if (input.fingerprint.content != old->fingerprint.content) changed_inputs_ << input.path;
    }
    has_project_ = true;
    set_ledger(Ledger::of(contents, survey_, stored_inputs_ != contents.inputs, control));
}

Sources OpenSurvey::set_ledger(const Ledger& ledger) {
    const auto before = std::exchange(masks_, std::make_shared<ChannelMasks>(ledger.masks()));
    ledger_ = std::make_shared<Ledger>(ledger);
    ChannelMasks differing;
    std::ranges::set_symmetric_difference(*before, *masks_, std::inserter(differing, differing.end()));
    Sources changed;
    for (const auto& [source, channels] : differing) remasked_.insert(changed.emplace_back(source));
    return changed;
}

std::vector<std::uint32_t> OpenSurvey::mask(std::size_t source) const {
    return ledger().own.records.annotation(source).mask;
}

void OpenSurvey::run(const ResultSink& sink, const Control& control, Scope scope) const {
    // Sources that were just masked come first, since someone is looking at them.
    std::vector<std::size_t> firsts;
    for (const std::size_t source : remasked_) {
        if (results_.find(source)) firsts.push_back(source - source % Results::block_size);
    }
    firsts.erase(std::ranges::unique(firsts).begin(), firsts.end());
    if (scope == Scope::everything) std::ranges::copy(results_.missing_blocks(), std::back_inserter(firsts));
    run_blocks(firsts, sink, control);
}

void OpenSurvey::run_blocks(std::span<const std::size_t> firsts, const ResultSink& sink, const Control& control) const {
    ClassifyOptions options{.masks = masks()};
    ResultCache(stored_inputs_, setup_.method, survey_.size()).restore(options);
    options.known = [this, cached = options.known](std::size_t source) -> const faraday::Measurement* {
        const Result* result = results_.find(source);
        if (!result) result = earlier_.find(source);
        if (result && !result->unreadable && !remasked_.contains(source)) return &result->measurement;
        return cached ? cached(source) : nullptr;
    };
    classify_blocks(survey_, method(control), options, firsts, sink, control);
}

void OpenSurvey::accept(const ResultBlock& block) {
    results_.insert(block);
    remasked_.erase(remasked_.lower_bound(block.first), remasked_.lower_bound(block.first + Results::block_size));
    if (results_.complete()) earlier_ = Results(survey_.size());
}

void OpenSurvey::store_in_cache(const Control& control) const {
    if (up_to_date()) ResultCache(stored_inputs_, setup_.method, survey_.size()).store(results_, masks(), control);
}

void OpenSurvey::classify(const Control& control) {
    OpenSurvey(*this).run(std::bind_front(&OpenSurvey::accept, this), control);
    store_in_cache(control);
}

Examination OpenSurvey::examine(std::size_t source, const Control& control) const {
    Examination examination = verdet::examine(survey_.spectrum(source), method(control), mask(source), control);
    examination.source = source;
    examination.field = survey_.field_of(source);
    return examination;
}

Examination OpenSurvey::examine(const formats::FieldRows& field, image::Pixel pixel, const Control& control) const {
    Examination examination = verdet::examine(field.spectra->read(pixel), method(control), {}, control);
    examination.source = Examination::no_source;
    examination.field = field;
    return examination;
}

Table OpenSurvey::table() const {
    Table table = result_table(results_, setup_.thresholds, setup_.method.model.features());
    const auto cells = [&](const char* name) -> auto& {
        return std::ranges::find(table.columns, name, &Column::name)->text;
    };
    // Names are known before results are.
    cells("name") = [survey = survey_, results = results_](std::size_t row) {
        const Result* result = results.find(row);
        return result ? result->name : survey.name(row);
    };
    table.columns.push_back(file_column(survey_));
    if (has_project_) {
        cells("complex_flag") = [ledger = ledger_, by_verdict = cells("complex_flag")](std::size_t row) -> std::string {
            using enum formats::Label;
            const formats::Label label = ledger->own.records.annotation(row).label;
            if (label == none) return by_verdict(row);
            return label == complex ? "Y" : label == simple ? "N" : "U";
        };
        append_columns(table, ledger().columns());
        if (has_kept_fits(*this)) append_columns(table, fit_columns(kept_fits(*this)), "verdet_");
    }
    append_columns(table, own_columns_.columns);
    if (catalogue_) append_columns(table, catalogue_->columns.columns);
    return table;
}

Table OpenSurvey::output_table() const {
    Table output = table();
    if (has_project_) append_columns(output, ledger().export_columns(), "verdet_");
    output = as_rmtable(std::move(output), setup_.method, setup_.thresholds, [ledger = ledger_](std::size_t row) {
        return ledger->own.records.annotation(row).label != formats::Label::none;
    });
    const auto pass = finished_first_pass();
    append_columns(output, std::array{instrument_column(results_, pass ? pass->instruments : nullptr)}, "verdet_");
    if (inputs_.shard) append_columns(output, std::array{inputs_.shard->column(whole_)}, "verdet_");
    return output;
}

formats::Provenance OpenSurvey::provenance() const {
    formats::Provenance provenance = provenance_of(setup_.method, setup_.thresholds);
    if (const auto pass = finished_first_pass())
        provenance.emplace_back("instrument_levels", instrument_text(pass->instruments->front()));
    return provenance;
}

}  // namespace verdet
