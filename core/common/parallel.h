#pragma once

#include <cstddef>
#include <functional>

namespace verdet {

/// Runs work(first, last) over [0, count) in blocks of block_size. The blocks do not depend on the thread count, so
/// neither do results. The first exception that a block throws is rethrown here.
void parallel_blocks(std::size_t count, std::size_t block_size,
                     const std::function<void(std::size_t first, std::size_t last)>& work);

/// Limits the threads of the whole process; 0 means one a core.
void set_thread_limit(int threads);
int thread_limit();

}  // namespace verdet
