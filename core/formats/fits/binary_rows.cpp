#include "core/formats/fits/binary_rows.h"

#include <QtEndian>
#include <algorithm>

namespace verdet::formats {

void BinaryRows::read(std::span<const Field> fields, std::size_t first, std::size_t count, ArrayCells& out) const {
    // First, the stretch of each row that holds the descriptors.
    std::size_t from = row_bytes;
    std::size_t to = 0;
    for (const Field& field : fields) {
        if (!field.in_heap) continue;
        from = std::min(from, field.offset);
        to = std::max(to, field.offset + field.bytes);
    }
    std::vector<InputFile::Range> ranges;
    if (to > from) {
        for (std::size_t row = first; row < first + count; ++row)
            ranges.push_back({data_start + row * row_bytes + from, to - from});
        file->read(ranges, out.buffer, out.cells);
    }

    ranges.clear();
    ranges.reserve(fields.size() * count);
    for (const Field& field : fields) {
        for (std::size_t k = 0; k < count; ++k) {
            if (!field.in_heap) {
                ranges.push_back({data_start + (first + k) * row_bytes + field.offset, field.bytes});
                continue;
            }
            const char* descriptor = out.cells[k].data() + (field.offset - from);
            const auto word = [&](std::size_t index) -> std::uint64_t {
                return field.bytes == 16 ? qFromBigEndian<quint64>(descriptor + 8 * index)
                                         : qFromBigEndian<quint32>(descriptor + 4 * index);
            };
            const std::uint64_t length = word(0);
            const std::uint64_t offset = length == 0 ? 0 : word(1);
            if (offset > heap_bytes || length > heap_bytes || length * field.value_bytes > heap_bytes - offset) {
                file->fail_damaged(Text::tr("An array lies outside the table's heap."), {.row = first + k + 1});
            }
            ranges.push_back({heap_start + offset, length * field.value_bytes});
        }
    }
    file->read(ranges, out.buffer, out.cells);
}

}  // namespace verdet::formats
