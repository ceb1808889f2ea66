#include "core/formats/hdf5/table.h"

#include <algorithm>
#include <cmath>

#include "core/formats/hdf5/library.h"
#include "core/formats/output_file.h"
#include "core/formats/pages.h"
#include "core/formats/table_tools.h"
#include "core/formats/text/ecsv.h"

namespace verdet::formats {
namespace {

constexpr const char* column_meta_suffix = ".__table_column_meta__";

using TextPages = Pages<std::vector<std::string>>;
using NumberPages = Pages<std::vector<double>>;

template <class T>
std::vector<T> rows_of(const Hdf5Dataset& dataset, std::size_t first, std::size_t count) {
    std::vector<T> values(count);
    dataset.read_rows<T>(first, values);
    return values;
}

/// A scalar counts as one row.
bool has_value_a_row(const Hdf5Dataset& dataset) {
    return dataset.type() != Hdf5Dataset::Type::other && dataset.row_size() == 1;
}

bool is_column(const Hdf5Dataset& dataset) { return has_value_a_row(dataset) && !dataset.shape().empty(); }

/// The column's name and type, without cells.
Column describe(const Hdf5Dataset& dataset) {
    Column column{.name = valid_utf8(dataset.name()), .type = Column::Type::text};
    if (dataset.type() == Hdf5Dataset::Type::real32) column.type = Column::Type::real32;
    if (dataset.type() == Hdf5Dataset::Type::real64) column.type = Column::Type::real64;
    if (dataset.type() == Hdf5Dataset::Type::integer) {
        const auto sample = rows_of<double>(dataset, 0, std::min(dataset.rows(), page_rows));
        if (!loses_digits(sample)) column.type = Column::Type::integer;
    }
    return column;
}

std::vector<std::string> texts_of(const Hdf5Dataset& dataset, std::size_t first, std::size_t count) {
    if (dataset.type() == Hdf5Dataset::Type::text) return dataset.read_strings(first, count);
    std::vector<std::string> texts;
    for (const std::int64_t value : rows_of<std::int64_t>(dataset, first, count))
        texts.push_back(std::to_string(value));
    return texts;
}

Column loaded_column(const Hdf5Dataset& dataset) {
    const Column described = describe(dataset);
    if (described.type == Column::Type::text) return text_column(described.name, texts_of(dataset, 0, dataset.rows()));
    return number_column(described.name, dataset.read<double>(), described.type);
}

void apply_astropy_header(const Hdf5Dataset& meta, const InputFile& file, Table& table) {
    std::string yaml;
    for (const std::string& line : meta.read_strings(0, meta.rows())) yaml.append(line).append("\n");
    for (const auto& field : parse_astropy_header(yaml, file).fields) {
        const auto column = std::ranges::find(table.columns, field.name, &Column::name);
        if (column == table.columns.end()) continue;
        column->unit = field.unit;
        column->description = field.description;
        if (column->number && type_of_datatype(field.datatype) == Column::Type::integer)
            column->type = Column::Type::integer;
    }
}

hid_t number_type(const RecordField& field) {
    if (field.type == Column::Type::integer) return field.width == 4 ? H5T_NATIVE_INT32 : H5T_NATIVE_INT64;
    return field.width == 4 ? H5T_NATIVE_FLOAT : H5T_NATIVE_DOUBLE;
}

}  // namespace

std::string unit_of(const Hdf5Dataset& dataset) {
    return dataset.attribute("unit").value_or(dataset.attribute("units").value_or(""));
}

std::optional<Column> lazy_column(const Hdf5Dataset& dataset) {
    if (!has_value_a_row(dataset)) return {};
    Column column = describe(dataset);
    column.unit = unit_of(dataset);
    column.description = dataset.attribute("description").value_or("");
    if (column.type == Column::Type::text) {
        column.text =
            paged_cells<std::string>(std::make_shared<TextPages>(dataset.rows(), std::bind_front(texts_of, dataset)));
    } else {
        column.number = paged_cells<double>(
            std::make_shared<NumberPages>(dataset.rows(), std::bind_front(rows_of<double>, dataset)));
    }
    return column;
}

StoredTable read_hdf5_table(const InputFile& file) {
    const Hdf5File hdf5 = Hdf5File::open(file);
    hdf5.check_format_version(format_version);
    std::vector<Hdf5Dataset> datasets;
    std::string compound;
    for (const std::string& name : hdf5.dataset_names()) {
        datasets.push_back(hdf5.dataset(name));
        if (auto members = datasets.back().members(); !members.empty()) {
            datasets = std::move(members);
            compound = name;
            break;
        }
    }
    // Beside spectra, the channels are no column.
    std::erase_if(datasets,
                  [](const Hdf5Dataset& dataset) { return !is_column(dataset) || (dataset.name() == "freq_hz"); });
    if (datasets.empty())
        throw FormatError(FormatError::Kind::malformed, file.path(), Text::tr("The file holds no table."));

    StoredTable table{.scalars = {datasets.front().rows()}, .provenance = hdf5.attributes()};
    check_row_limit(file.path(), table.scalars.rows);
    for (const Hdf5Dataset& dataset : datasets) {
        if (dataset.rows() != table.scalars.rows) continue;
        table.scalars.columns.push_back(loaded_column(dataset));
        if (compound.empty()) table.scalars.columns.back().unit = unit_of(dataset);
    }
    if (!compound.empty() && hdf5.has(compound + column_meta_suffix)) {
        apply_astropy_header(hdf5.dataset(compound + column_meta_suffix), file, table.scalars);
    }
    return table;
}

void write_hdf5_table(const RowWriter& rows, const OutputFile& output) {
    const std::filesystem::path& path = output.path();
    const std::vector<Column>& columns = rows.columns();
    const std::vector<ColumnSummary> summaries = rows.summarise();
    std::vector<RecordField> fields;
    std::size_t record_bytes = 0;
    for (std::size_t k = 0; k < columns.size(); ++k) {
        // HDF5 has no undefined integer.
        fields.push_back(summaries[k].has_undefined ? RecordField{Column::Type::real64, sizeof(double)}
                                                    : record_field(columns[k], summaries[k]));
        record_bytes += fields.back().width;
    }

    Hdf5File file = Hdf5File::create(output);
    file.set_format_version(format_version);
    for (const auto& [key, value] : rows.provenance()) file.set_attribute(key, value);
    const Hdf5Handle record = h5::own(H5Tcreate(H5T_COMPOUND, record_bytes), path, true);
    for (std::size_t k = 0, offset = 0; k < columns.size(); offset += fields[k++].width) {
        const Hdf5Handle text = fields[k].type == Column::Type::text ? h5::string_type(fields[k].width, path) : nullptr;
        h5::check(H5Tinsert(*record, columns[k].name.c_str(), offset, text ? *text : number_type(fields[k])), path,
                  true);
    }
    {
        Hdf5Dataset dataset = file.create_typed("table", {rows.rows()}, *record);
        std::size_t written = 0;
        rows.write(record_encoder(columns, fields, std::endian::native), [&](std::string_view bytes) {
            dataset.write_records(written, bytes.size() / record_bytes, bytes.data());
            written += bytes.size() / record_bytes;
        });
    }
    file.write_strings(std::string("table") + column_meta_suffix, astropy_header_lines(columns));
    file.close();
}

}  // namespace verdet::formats
