#include "core/spectra/array.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace verdet {

std::size_t Array::row_bytes() const {
    const std::size_t value_bytes = type == Type::uint8 ? 1 : type == Type::real32 ? 4 : 8;
    return type == Type::text ? 0 : value_bytes * columns.value_or(1);
}

void Array::allocate() {
    if (type == Type::text) return texts.resize(rows);
    // Touching a large array in small pages would take longer than synthesising the FDFs that fill it.
    constexpr std::size_t huge_page_bytes = 2 << 20;
    const std::size_t bytes = std::max<std::size_t>(1, rows * row_bytes());
    const bool large = bytes > 4 * huge_page_bytes;
    void* memory = nullptr;
    if (::posix_memalign(&memory, large ? huge_page_bytes : alignof(std::max_align_t), bytes) != 0)
        throw std::bad_alloc();
    numbers.reset(memory, std::free);
    if (large) ::madvise(memory, bytes, MADV_HUGEPAGE);
}

}  // namespace verdet
