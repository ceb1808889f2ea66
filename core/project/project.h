#pragma once

#include "core/project/ledger.h"

namespace verdet {

/// Far more than a person picks by eye. Each source's spectrum is read to identify it; larger groups are filters.
inline constexpr std::size_t max_sources_in_an_edit = 10'000;
inline constexpr qsizetype max_note_length = 10'000;

/// A person's work on a survey. Every change is committed to the project before it shows here: a call that throws
/// formats::ProjectError has changed nothing.
class Project {
public:
    explicit Project(std::unique_ptr<formats::ProjectFile> file = formats::ProjectFile::in_memory())
        : file_(std::move(file)) {}

    formats::ProjectFile& file() { return *file_; }
    const formats::ProjectFile& file() const { return *file_; }
    const Ledger& ledger() const { return ledger_; }
    const formats::Annotation& annotation(std::size_t row) const { return ledger_.own.records.annotation(row); }

    /// Takes the records as they lie in a newly opened survey, and forgets what could be undone.
    void attach(Ledger ledger);

    /// Stores the rows at which sources were found, so that the next opening need not search for them.
    void remember_rows();

    /// Changes some sources' annotations as one step that can be undone. Returns the sources that changed.
    std::vector<std::uint32_t> edit(std::span<const formats::SourceKey> sources,
                                    const std::function<void(formats::Annotation&)>& change);
    /// The same, where the change depends on the source: it also gets the source's place in `sources`.
    std::vector<std::uint32_t> edit_each(std::span<const formats::SourceKey> sources,
                                         const std::function<void(std::size_t, formats::Annotation&)>& change);

    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ < history_.size(); }
    /// Both return the sources that changed.
    std::vector<std::uint32_t> undo();
    std::vector<std::uint32_t> redo();

    /// Gives the strays' labels, notes and tags to their namesakes, where those have none. Masks and fits are dropped,
    /// since the channels may have changed. Returns the sources that changed.
    std::vector<std::uint32_t> adopt_namesakes();

    /// Replaces any subset with the same name.
    void save_subset(const formats::Subset& subset);
    void remove_subset(const std::string& name);

    /// Replaces any colleague whose column would have the same name. An empty set of records removes the colleague.
    void set_colleague(const Placed& placed);

private:
    struct Step {
        std::vector<formats::SourceKey> sources;
        std::vector<formats::Annotation> before, after;
    };

    std::vector<std::uint32_t> commit(std::span<const formats::SourceKey> sources,
                                      std::span<const formats::Annotation> annotations);

    std::unique_ptr<formats::ProjectFile> file_;
    Ledger ledger_;
    std::vector<Step> history_;
    std::size_t done_ = 0;
};

}  // namespace verdet
