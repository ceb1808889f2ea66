#pragma once

#include "core/project/ledger.h"

namespace verdet {

/// A named choice of sources: a stage of the work, a ready-made subset, or one of the user's own.
struct View {
    enum class Kind { stage, ready_made, saved };

    Kind kind = Kind::stage;
    std::string name;  ///< For --subset; never translated.
    QString title;
    QString description;
    QString filter;
    bool least_certain_first = false;

    bool operator==(const View&) const = default;
};

/// The views of a table without labels.
std::vector<View> result_views();

/// The views of a campaign. In its ready-made subsets a person's label outranks the verdict.
std::vector<View> project_views(const Ledger& ledger, std::span<const formats::Subset> subsets);

/// The user's own come first; null when there is none.
const View* find_view(std::span<const View> views, std::string_view name);

/// Orders rows from the probability nearest to one half. Those without one come last.
void sort_least_certain_first(std::vector<std::uint32_t>& rows, const Table& table);

/// The rows of `order` that are among `kept`, which is ascending.
std::vector<std::uint32_t> keep_in_order(std::vector<std::uint32_t> order, std::span<const std::uint32_t> kept);

/// The filter of a subset whose sources were picked, and so carry its name as a tag.
QString tag_filter(const std::string& name);

}  // namespace verdet
