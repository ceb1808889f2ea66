#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <mutex>
#include <vector>

#include "core/formats/error.h"

namespace verdet::formats {

inline constexpr std::size_t page_rows = 1024;

/// Rows that are loaded a page at a time when they are first used, and then kept. Safe from several threads.
template <class Page>
class Pages {
public:
    using Load = std::function<Page(std::size_t first, std::size_t count)>;

    Pages(std::size_t rows, Load load)
        : rows_(rows), load_(std::move(load)), slots_((rows + page_rows - 1) / page_rows) {}

    /// The page that holds `row` at row % page_rows. Throws FormatError.
    const Page& holding(std::size_t row) const {
        Slot& slot = slots_[row / page_rows];
        if (slot.loaded) return slot.page;
        const std::scoped_lock lock(slot.mutex);
        if (slot.damage) std::rethrow_exception(slot.damage);
        const std::size_t first = row - row % page_rows;
        try {
            if (!slot.loaded) slot.page = load_(first, std::min(page_rows, rows_ - first));
        } catch (const FormatError& error) {
            // A file that has gone or changed may be put back.
            if (error.kind() != FormatError::Kind::unreadable) slot.damage = std::current_exception();
            throw;
        }
        slot.loaded = true;
        return slot.page;
    }

    /// Loads every page and lets go of the file. No other thread may be using the pages yet.
    void load_all() {
        for (std::size_t row = 0; row < rows_; row += page_rows) holding(row);
        load_ = nullptr;
    }

private:
    struct Slot {
        std::mutex mutex;
        std::atomic<bool> loaded = false;
        Page page;
        std::exception_ptr damage;
    };

    std::size_t rows_;
    Load load_;
    mutable std::vector<Slot> slots_;
};

/// A column's accessor over pages of cells.
template <class T>
std::function<T(std::size_t)> paged_cells(std::shared_ptr<const Pages<std::vector<T>>> pages) {
    return [pages = std::move(pages)](std::size_t row) { return pages->holding(row)[row % page_rows]; };
}

}  // namespace verdet::formats
