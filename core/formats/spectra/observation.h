#pragma once

#include "core/formats/table_io.h"

/// When and with what a spectrum was observed, under RMTable's names and in its units: epoch (MJD), obs_interval,
/// int_time, telescope, beam_maj, beam_min and beam_pa.
namespace verdet::formats {

/// From an MJD, a JD, a decimal year, or a date whose order is clear, with any time of day. Undefined for other text.
double parse_date_mjd(std::string_view text);

/// Whether a column of this name describes the observation.
bool describes_observation(std::string_view name);

/// The column whose name best says that it holds dates, whether or not it does. Null if there is none.
const Column* date_column(const Table& table);

/// Adds RMTable's columns for what the table has under other names or in other units. A column that has one of those
/// names but another meaning, such as an epoch of 1, 2, 3, gets input_ before it.
Table with_observation_columns(Table table);

/// What a file's header says, for the rows from `first_row` on.
struct HeaderFacts {
    std::size_t first_row = 0;
    Provenance facts;
};

/// Adds the fact in a comment such as "# Date (UTC): 2023-09-06", if it has one about the observation or the frame.
void read_comment_fact(std::string_view comment, Provenance& facts);

/// Adds the column equinox if the header says that positions are in B1950.
void add_header_frame(Table& table, const Provenance& header);

/// Does that too, and adds a column for each fact that the table has none for. `headers` are in the order of their
/// rows.
void add_header_facts(Table& table, std::span<const HeaderFacts> headers);

}  // namespace verdet::formats
