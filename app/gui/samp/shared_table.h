#pragma once

#include <QVariant>

#include "core/analysis/joined_catalogue.h"
#include "core/table/row_choice.h"

namespace verdet::gui {

/// A table that another program holds too, and which of its rows stand for which sources.
struct SharedTable {
    QString id, url;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> rows_and_sources;

    /// Row k is sources[k].
    void link(const Sources& sources);
    void link(const formats::CatalogueJoin& matches);

    /// The parameters by which a message names it.
    QVariantMap naming() const;
    bool is_named_by(const QVariantMap& parameters) const;

    /// Rows are numbers as text, as SAMP has them. Those that stand for no source are passed over.
    Sources sources_of(const QStringList& rows) const;
    /// `sources` are in ascending order.
    QStringList rows_of(const Sources& sources) const;
};

}  // namespace verdet::gui
