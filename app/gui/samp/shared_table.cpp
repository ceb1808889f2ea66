#include "app/gui/samp/shared_table.h"

#include "app/gui/samp/hub.h"

namespace verdet::gui {

void SharedTable::link(const Sources& sources) {
    for (std::uint32_t row = 0; row < sources.size(); ++row) rows_and_sources.emplace_back(row, sources[row]);
}

void SharedTable::link(const formats::CatalogueJoin& matches) {
    for (std::uint32_t source = 0; source + 1 < matches.starts.size(); ++source) {
        for (const std::uint32_t row : matches.rows_of(source)) rows_and_sources.emplace_back(row, source);
    }
}

QVariantMap SharedTable::naming() const {
    QVariantMap parameters{{"url", url}};
    if (!id.isEmpty()) parameters["table-id"] = id;
    return parameters;
}

bool SharedTable::is_named_by(const QVariantMap& parameters) const {
    // Programs spell one file's URL in several ways.
    return (!id.isEmpty() && parameters["table-id"].toString() == id) ||
           local_file_of(parameters["url"].toString()) == local_file_of(url);
}

Sources SharedTable::sources_of(const QStringList& rows) const {
    if (rows_and_sources.empty()) return {};
    std::vector<bool> chosen(std::ranges::max(rows_and_sources).first + std::size_t{1});
    for (const QString& text : rows) {
        bool is_number = false;
        if (const std::size_t row = text.toULongLong(&is_number); is_number && row < chosen.size()) chosen[row] = true;
    }
    Sources sources;
    for (const auto& [row, source] : rows_and_sources) {
        if (chosen[row]) sources.push_back(source);
    }
    return sources;
}

QStringList SharedTable::rows_of(const Sources& sources) const {
    QStringList rows;
    for (const auto& [row, source] : rows_and_sources) {
        if (std::ranges::binary_search(sources, source)) rows << QString::number(row);
    }
    return rows;
}

}  // namespace verdet::gui
