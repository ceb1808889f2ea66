#include "app/cli/row_choice.h"

namespace verdet::cli {

void RowChoice::add_to(Command& command, const QString& subset_help) {
    command.add("--filter", "CONDITION",
                Text::tr("Write only the sources that pass, such as %1.").arg(R"('snr > 8 && verdict == "complex"')"),
                filter);
    command.add("--subset", "NAME", subset_help, subset);
}

View RowChoice::view() const {
    if (subset.empty()) return {};
    if (const View* found = find_view(views, subset)) return *found;
    QStringList names;
    for (const View& known : views) names << QString::fromStdString(known.name);
    throw UsageError(
        Text::tr("There is no subset “%1”. These exist: %2.").arg(QString::fromStdString(subset), names.join(", ")));
}

Filter RowChoice::compiled(const QString& text, const Table& table) const {
    try {
        return {text, table, vocabulary};
    } catch (const FilterError& error) {
        const QString pointer = QString(error.position, ' ') + QString(std::max<qsizetype>(1, error.length), '^');
        throw UsageError(QString::fromUtf8(error.what()) + "\n  " + text + "\n  " + pointer);
    }
}

void RowChoice::check(const Table& table) const {
    compiled(view().filter, table);
    compiled(QString::fromStdString(filter), table);
}

std::vector<std::uint32_t> RowChoice::rows(const Table& table, std::vector<std::uint32_t> ranked) const {
    for (const QString& text : {view().filter, QString::fromStdString(filter)}) {
        if (!text.isEmpty()) ranked = keep_in_order(std::move(ranked), compiled(text, table).rows());
    }
    if (view().least_certain_first) sort_least_certain_first(ranked, table);
    return ranked;
}

}  // namespace verdet::cli
