#include "core/formats/fits/cube_spectra.h"
#include "core/formats/fits/table_reader.h"
#include "core/formats/fits/table_writer.h"
#include "core/formats/votable/reader.h"
#include "core/formats/votable/writer.h"

namespace verdet::formats {
namespace {
[[noreturn]] void not_yet() {
    throw FormatError(FormatError::Kind::malformed, {}, QStringLiteral("FITS and VOTable are not supported yet."));
}
}  // namespace
std::optional<StoredTable> open_fits_table(const InputPtr&, const std::function<bool(const StoredTable&)>&) {
    not_yet();
}
void write_fits_table(const RowWriter&, OutputFile&) { not_yet(); }
bool is_fits_cube(const InputPtr&) { not_yet(); }
std::vector<OpenedFile> open_cubes(std::span<const std::filesystem::path>, const std::filesystem::path&,
                                   std::vector<FormatError>&) {
    not_yet();
}
StoredTable read_votable(const InputFile&, const Control&) { not_yet(); }
void write_votable(const RowWriter&, const RowWriter::Sink&) { not_yet(); }
}  // namespace verdet::formats
