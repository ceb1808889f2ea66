#include "core/common/parallel.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <optional>

#ifdef VERDET_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace verdet {
namespace {

// TBB is not built for ThreadSanitizer, so that is told what a loop guarantees: its blocks see all that came before it,
// and what follows sees all that they did. The blocks stay unordered among themselves.
#ifdef VERDET_THREAD_SANITIZER
void happens_before(char& event) { __tsan_release(&event); }
void happens_after(char& event) { __tsan_acquire(&event); }
#else
void happens_before(char& /*event*/) {}
void happens_after(char& /*event*/) {}
#endif

template <void (*Mark)(char&)>
struct MarkOnExit {
    char& event;
    ~MarkOnExit() { Mark(event); }
};

}  // namespace

void parallel_blocks(std::size_t count, std::size_t block_size,
                     const std::function<void(std::size_t, std::size_t)>& work) {
    const std::size_t blocks = (count + block_size - 1) / block_size;
    if (blocks == 0) return;
    if (blocks == 1) return work(0, count);

    // Blocks start in order, so files are read forwards and tables fill from the top.
    std::atomic<std::size_t> next = 0;
    char start = 0;
    char end = 0;
    happens_before(start);
    const MarkOnExit<happens_after> loop{end};
    // Isolation keeps a waiting thread from taking an outer block, which could want a lock that it holds.
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(
            std::size_t{0}, blocks,
            [&](std::size_t) {
                happens_after(start);
                const MarkOnExit<happens_before> block{end};
                const std::size_t first = block_size * next++;
                work(first, std::min(count, first + block_size));
            },
            tbb::simple_partitioner());
    });
}

void set_thread_limit(int threads) {
    static std::optional<tbb::global_control> limit;
    limit.reset();
    if (threads > 0) limit.emplace(tbb::global_control::max_allowed_parallelism, threads);
}

int thread_limit() {
    return static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
}

}  // namespace verdet
