#pragma once

#include <map>

#include "core/faraday/kind.h"
#include "core/formats/project/project_file.h"
#include "core/project/identity.h"
#include "core/table/filter.h"

namespace verdet {

/// The channels that the user left out, by source.
using ChannelMasks = std::map<std::size_t, std::vector<std::uint32_t>>;

/// One person's records, by source. A copy is a cheap snapshot that later changes do not reach.
class RecordsByRow {
public:
    const formats::Record* find(std::size_t row) const;
    /// Empty for a source without a record.
    const formats::Annotation& annotation(std::size_t row) const;
    void set(std::span<const std::uint32_t> rows, std::span<const formats::Record> records);

    /// The sources with a record, ascending.
    std::vector<std::uint32_t> rows() const;
    std::size_t count(formats::Label label) const { return counts_[static_cast<std::size_t>(label)]; }
    std::size_t labelled() const { return decided() + count(formats::Label::unsure) + count(formats::Label::bad); }
    /// The labels of simple or complex, from which a model can learn.
    std::size_t decided() const { return count(formats::Label::simple) + count(formats::Label::complex); }

private:
    using Block = std::map<std::uint32_t, formats::Record>;
    static constexpr std::size_t block_size = 256;

    std::vector<std::shared_ptr<const Block>> blocks_;
    std::array<std::size_t, formats::label_count> counts_{};
};

/// A record whose source is not among the open ones. It stays in the project, and returns with its source.
struct Stray {
    formats::Record record;
    std::optional<formats::SourceKey> namesake;  ///< See Match.
};

struct Placed {
    std::string colleague;  ///< Empty for the project's owner.
    RecordsByRow records;
    std::vector<Stray> strays;
};

Placed place(const formats::Opinions& opinions, const SourceIndex& index, bool find_renamed,
             const Control& control = {});

/// A project's records, laid against a survey.
struct Ledger {
    SourceIndex index;
    Placed own;
    std::vector<Placed> colleagues;
    std::vector<formats::Subset> subsets;

    static Ledger of(const formats::ProjectContents& contents, const formats::Survey& survey, bool find_renamed,
                     const Control& control = {});

    /// What identifies each source. It reads the spectra of those without a record, and throws formats::FormatError.
    std::vector<formats::SourceKey> keys_of(std::span<const std::uint32_t> rows, const Control& control = {}) const;
    ChannelMasks masks() const;

    /// label, note, tags and label_kind, then each colleague's label and note.
    std::vector<Column> columns() const;

    /// spectrum_id and user_mask, which exports add so that labels can be imported and results reproduced.
    std::vector<Column> export_columns() const;

    /// The words of the result columns and of these.
    Vocabulary vocabulary() const;
};

/// The label that goes with a kind.
formats::Label label_for(faraday::Kind kind);

/// The name of the column of a colleague's labels.
std::string label_column_of(const std::string& colleague);

/// The words of `verdict` and `flags`.
Vocabulary result_vocabulary();

}  // namespace verdet
