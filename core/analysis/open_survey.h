#pragma once

#include <set>

#include "core/analysis/classify.h"
#include "core/analysis/first_pass.h"
#include "core/analysis/joined_catalogue.h"
#include "core/analysis/setup.h"
#include "core/image/geometry.h"
#include "core/project/views.h"

namespace verdet {

/// A survey with all that is known of it: its inputs, how it is judged, a project's labels and masks, a catalogue, and
/// the results so far. The window and every command work through one. A copy is a cheap snapshot for another thread.
class OpenSurvey {
public:
    explicit OpenSurvey(formats::Survey survey = {}, Setup setup = {});
    /// Reads the inputs and joins their catalogue. A file that cannot be read is reported, not thrown.
    OpenSurvey(Inputs inputs, Setup setup, const Control& control = {});
    /// The survey of a project, with its records. Throws formats::ProjectError, naming `path`.
    static OpenSurvey of_project(const formats::ProjectContents& contents, const QString& path,
                                 const Control& control = {});

    /// What came of subtracting foregrounds and joining bands.
    struct Preparation {
        QStringList remarks;
        QString fault;  ///< Why nothing could be subtracted.
        bool could_join = false;
    };

    const Inputs& inputs() const { return inputs_; }
    const Preparation& preparation() const { return preparation_; }
    const formats::Survey& survey() const { return survey_; }
    const Setup& setup() const { return setup_; }
    /// Results are dropped, but the next run reuses whatever measurements still hold.
    void set_method(const Method& method);
    void set_thresholds(const Thresholds& thresholds) { setup_.thresholds = thresholds; }
    void set_blind(bool blind) { setup_.blind = blind; }

    /// Made on first use, from the whole survey even in a shard, and shared by copies. Levels that the settings give
    /// take its place.
    std::shared_ptr<const FirstPass> first_pass(const Control& control = {}) const;
    /// The same if it has been made, and otherwise null.
    std::shared_ptr<const FirstPass> finished_first_pass() const;
    /// The method of setup(), with the instruments of first_pass(). Whatever measures a source uses this.
    Method method(const Control& control = {}) const;

    /// Null without one, or when it could not be read.
    const std::shared_ptr<const JoinedCatalogue>& catalogue() const { return catalogue_; }
    const std::optional<formats::FormatError>& catalogue_problem() const { return catalogue_problem_; }
    void set_catalogue(std::shared_ptr<const JoinedCatalogue> catalogue);

    /// Finds the sources of a project's records. From then on the table has labels, and measurements are cached.
    void take_records(const formats::ProjectContents& contents, const Control& control = {});
    const Ledger& ledger() const { return *ledger_; }
    /// Follows an edit. Returns the sources whose masks changed, which the next run measures again.
    Sources set_ledger(const Ledger& ledger);
    const ChannelMasks& masks() const { return *masks_; }
    std::vector<std::uint32_t> mask(std::size_t source) const;
    /// The inputs as the project should store them now, and those whose contents differ from what it had stored.
    const std::vector<formats::ProjectInput>& stored_inputs() const { return stored_inputs_; }
    const QStringList& changed_inputs() const { return changed_inputs_; }

    const Results& results() const { return results_; }
    /// Whether every source has a result, made with its present mask.
    bool up_to_date() const { return results_.complete() && remasked_.empty(); }
    enum class Scope { everything, remasked };
    /// Gives `sink` the results that are missing or outdated, and keeps none.
    void run(const ResultSink& sink, const Control& control = {}, Scope scope = Scope::everything) const;
    /// The same for the blocks that start at `firsts`. Measurements that still hold are reused.
    void run_blocks(std::span<const std::size_t> firsts, const ResultSink& sink, const Control& control = {}) const;
    /// Keeps a block that run() made, provided that the method and the masks have not changed since.
    void accept(const ResultBlock& block);
    void store_in_cache(const Control& control = {}) const;
    /// Runs, accepts every block, and stores them.
    void classify(const Control& control = {});
    Examination examine(std::size_t source, const Control& control = {}) const;
    /// Any pixel of one of its fields. Throws formats::FormatError.
    Examination examine(const formats::FieldRows& field, image::Pixel pixel, const Control& control = {}) const;

    /// A row for each source: results, features, labels, the files' own columns, and the catalogue's.
    Table table() const;
    /// table() as an RMTable, with the columns that only files have.
    Table output_table() const;
    formats::Provenance provenance() const;
    std::vector<View> views() const { return has_project_ ? project_views(ledger()) : result_views(); }
    Vocabulary vocabulary() const { return has_project_ ? ledger().vocabulary() : result_vocabulary(); }

private:
    struct SharedPass;
    static std::shared_ptr<SharedPass> unmade_pass();

    static Preparation prepare(formats::Survey& survey, const Inputs& inputs, const formats::JoinOptions& matching,
                               const Control& control);

    Inputs inputs_;
    Preparation preparation_;
    formats::Survey whole_, survey_;  ///< They differ for a shard.
    Table own_columns_;
    Setup setup_;
    std::shared_ptr<SharedPass> pass_ = unmade_pass();
    std::shared_ptr<const JoinedCatalogue> catalogue_;
    std::optional<formats::FormatError> catalogue_problem_;

    bool has_project_ = false;
    std::shared_ptr<const Ledger> ledger_ = std::make_shared<Ledger>();
    std::shared_ptr<const ChannelMasks> masks_ = std::make_shared<ChannelMasks>();
    std::vector<formats::ProjectInput> stored_inputs_;
    QStringList changed_inputs_;

    Results results_;
    Results earlier_;                 ///< By another method with the same measuring key; only its measurements hold.
    std::set<std::size_t> remasked_;  ///< Sources whose measurements, in either, were made with another mask.
};

}  // namespace verdet
