#pragma once

#include "core/project/ledger.h"
#include "core/table/row_choice.h"

namespace verdet {

/// A named choice of sources: a stage of the work, a ready-made subset, or one of the user's own.
struct View {
    enum class Kind { stage, ready_made, saved };

    Kind kind = Kind::stage;
    std::string name;  ///< For --subset; never translated.
    QString title;
    QString description;
    QString filter;
    Order order;

    bool operator==(const View&) const = default;
};

/// The views of a table without labels.
std::vector<View> result_views();

/// The views of a project. In its ready-made subsets a person's label outranks the verdict.
std::vector<View> project_views(const Ledger& ledger);

/// The user's own come first; null when there is none.
const View* find_view(std::span<const View> views, std::string_view name);

/// The filter of a subset whose sources were picked, and so carry its name as a tag.
QString tag_filter(const std::string& name);

}  // namespace verdet
