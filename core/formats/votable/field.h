#pragma once

#include <QXmlStreamAttributes>

#include "core/formats/input_file.h"
#include "core/formats/stored_table.h"

namespace verdet::formats {

/// One FIELD of a VOTable, which gathers its cells.
class VoField {
public:
    VoField(const QXmlStreamAttributes& attributes, const InputFile& file, std::size_t line);

    const std::string& name() const { return column_.name; }
    void set_description(std::string description) { column_.description = std::move(description); }
    void set_null(std::string_view value);

    /// Adds a TD. False if it is not of the field's type.
    bool add_text(std::string_view text);

    /// Adds a cell from the front of a binary stream, and takes it off. False if the stream ends first.
    bool add_binary(std::string_view& stream, bool is_null);

    /// Hands the cells over, to the scalars or the arrays.
    void finish(Table& scalars, std::vector<std::pair<ArrayColumn, ParsedArrays>>& arrays);

private:
    enum class Kind { number, boolean, bits, ascii, unicode, complex };

    bool is_text() const { return kind_ == Kind::ascii || kind_ == Kind::unicode; }
    void add_values(std::string_view bytes);

    Column column_;
    Kind kind_ = Kind::number;
    Encoding encoding_;
    std::size_t value_bytes_ = 1;
    std::size_t count_ = 1;  ///< Of values in a cell, or in each of its slices if its length varies.
    bool varies_ = false;
    ParsedArrays numbers_;
    std::vector<std::string> texts_;  ///< Also for long integers, in case a double cannot hold them.
};

}  // namespace verdet::formats
