#include "app/cli/table_output.h"

#include <iostream>
#include <numeric>

#include "app/cli/console.h"
#include "app/cli/host.h"
#include "app/cli/inputs.h"
#include "core/analysis/export.h"
#include "core/analysis/kept_fits.h"
#include "core/formats/error.h"
#include "core/formats/output_file.h"
#include "core/formats/table_tools.h"

namespace verdet::cli {

void TableOutput::add_to(Command& command, const QString& subset_help) {
    command.add("-o,--output", "OUT",
                Text::tr("Write a .csv, .tsv, .fits, .xml or .h5 file instead of CSV on standard output."),
                [this](const std::string& text) {
                    path = text;
                    if (formats::table_format(path)) return;
                    throw UsageError(Text::tr("The name must end in .csv, .tsv, .fits, .xml or .h5."));
                });
    command.add("--keep", "LIST", Text::tr("Write only these columns, such as name,verdict,p_complex."),
                [this](const std::string& list) { kept_columns = split(list); });
    add_row_options(command, subset_help);
}

void TableOutput::add_row_options(Command& command, const QString& subset_help) {
    command.add("--filter", "CONDITION",
                Text::tr("Write only the sources that pass, such as %1.").arg(R"('snr > 8 && verdict == "complex"')"),
                filter);
    const QString usual_help =
        Text::tr("Write only rm_grid (simple sources), follow_up (complex ones) or least_certain.");
    command.add("--subset", "NAME", subset_help.isEmpty() ? usual_help : subset_help, subset);
}

Table TableOutput::kept(const Table& table) const {
    if (kept_columns.empty()) return table;
    Table result{table.rows};
    for (const std::string& name : kept_columns) {
        const Column* column = formats::find_column(table, {name});
        if (!column) throw UsageError(Text::tr("--keep: there is no column “%1”.").arg(formats::excerpt(name)));
        if (!result.find(column->name)) result.columns.push_back(*column);
    }
    return result;
}

RowChoice TableOutput::choice(const Table& table, const OpenSurvey& open) const {
    const std::vector<View> views = open.views();
    const View* view = subset.empty() ? &views.front() : find_view(views, subset);
    if (!view) {
        QStringList names;
        for (const View& known : views) names << QString::fromStdString(known.name);
        throw UsageError(Text::tr("There is no subset “%1”. These exist: %2.")
                             .arg(QString::fromStdString(subset), names.join(", ")));
    }
    RowChoice choice{.filters = {view->filter, QString::fromStdString(filter)}, .order = view->order};
    for (const QString& text : choice.filters) {
        try {
            const Filter sound(text, table, open.vocabulary());
        } catch (const FilterError& error) {
            const QString pointer = QString(error.position, ' ') + QString(std::max<qsizetype>(1, error.length), '^');
            throw UsageError(QString::fromUtf8(error.what()) + "\n  " + text + "\n  " + pointer);
        }
    }
    return choice;
}

Exit TableOutput::classify_and_write(OpenSurvey open) const {
    // With nothing to show for it, a failed run must not replace an earlier table.
    const bool nothing_read = !open.survey().files() || open.survey().files()->size() == 0;
    if (nothing_read && report_problems(open.survey()) == Exit::failed) return Exit::failed;
    if (open.catalogue_problem()) throw formats::FormatError(*open.catalogue_problem());

    const Table blank = open.output_table();
    kept(components ? component_table(blank, {}, kept_fits(open)) : blank);
    if (!path.empty()) formats::check_output(path);
    choice(blank, open);

    open.classify(Progress(Text::tr("Classifying")).control());
    const Exit status = report_problems(open.survey());
    write(open.output_table(), open.provenance(), open);
    return status;
}

void TableOutput::write(const Table& sources, const formats::Provenance& provenance, const OpenSurvey& open) const {
    Sources rows = choice(sources, open).rows(sources, open.vocabulary());
    const Table table = components ? component_table(sources, rows, kept_fits(open)) : sources;
    if (components) {
        rows.resize(table.rows);
        std::iota(rows.begin(), rows.end(), 0);
    }
    const formats::WriteOptions options{rows, provenance};
    const Progress progress(Text::tr("Writing"));
    if (Host::current) Host::current->take_table(kept(table), rows);
    if (Host::current && path.empty()) return;
    // A percentage would be written over the rows.
    if (path.empty()) return formats::write_csv(std::cout, kept(table), options, {progress.control().stop});
    formats::write_table(path, kept(table), options, progress.control());

    const formats::TableFormat format = *formats::table_format(path);
    if (format == formats::TableFormat::csv || format == formats::TableFormat::hdf5 || !kept_columns.empty()) return;
    if (const QString note = missing_positions_note(table, options.rows); !note.isEmpty()) tell(note);
}

}  // namespace verdet::cli
