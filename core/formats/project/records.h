#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/constants.h"

namespace verdet::formats {

/// A person's judgement of a source. It is kept apart from the model's verdict.
enum class Label : std::uint8_t { none, simple, complex, unsure, bad };
inline constexpr std::size_t label_count = 5;

/// The word in files and filters; empty for none.
std::string_view name_of(Label label);
std::optional<Label> label_named(std::string_view name);

struct KeptFit;

/// What a person has recorded about one source.
struct Annotation {
    Label label = Label::none;
    std::string note;
    std::vector<std::uint32_t> mask;  ///< Channels left out, ascending.
    std::vector<std::string> tags;    ///< The picked subsets that hold the source.
    std::shared_ptr<const KeptFit> fit;
    std::string kind;  ///< A word of the column `kind` that goes with the label, or empty.

    /// A kind lasts only as long as its label.
    void set_label(Label chosen, std::string_view of_kind = {}) {
        if (chosen != label || !of_kind.empty()) kind = of_kind;
        label = chosen;
    }

    bool operator==(const Annotation&) const = default;
};

/// Enough to find a source again after its file has been moved, reordered or added to.
struct SourceKey {
    std::string name;
    std::uint64_t digest = 0;  ///< Of the spectrum's data; 0 when the data are unknown or blank.
    double ra_deg = undefined, dec_deg = undefined;
    std::uint64_t row = 0;    ///< Where it was in the survey. This only tells identical copies apart.
    bool unique_name = true;  ///< Whether no other source had the name.
};

struct Record {
    std::int64_t id = 0;  ///< 0 until it is stored.
    SourceKey source;
    Annotation annotation;
};

/// A colleague's labels and notes.
struct Opinions {
    std::string colleague;
    std::vector<Record> records;
};

struct Subset {
    std::string name;
    std::string filter;
    bool operator==(const Subset&) const = default;
};

}  // namespace verdet::formats
