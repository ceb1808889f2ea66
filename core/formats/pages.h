#pragma once

#include <algorithm>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <vector>

#include "core/formats/error.h"

namespace verdet::formats {

/// Rows that are loaded a page at a time when they are first used, and then kept. Safe from several threads.
template <class Page>
class Pages {
public:
    static constexpr std::size_t page_rows = 1024;
    using Load = std::function<Page(std::size_t first, std::size_t count)>;

    Pages(std::size_t rows, Load load)
        : rows_(rows), load_(std::move(load)), slots_((rows + page_rows - 1) / page_rows) {}

    /// The page that holds `row` at row % page_rows, or null if it could not be read.
    const Page* find(std::size_t row) const {
        const Slot& slot = loaded(row / page_rows);
        return slot.failure ? nullptr : &slot.page;
    }

    /// Throws whatever keeps these rows from loading.
    void check(std::size_t first, std::size_t count) const {
        for (std::size_t page = first / page_rows; page * page_rows < first + count; ++page) {
            if (const Slot& slot = loaded(page); slot.failure) std::rethrow_exception(slot.failure);
        }
    }

    /// Loads every page and lets go of the file. No other thread may be using the pages yet.
    void load_all() {
        check(0, rows_);
        load_ = nullptr;
    }

private:
    struct Slot {
        std::once_flag once;
        Page page;
        std::exception_ptr failure;
    };

    const Slot& loaded(std::size_t page) const {
        Slot& slot = slots_[page];
        std::call_once(slot.once, [&] {
            try {
                slot.page = load_(page * page_rows, std::min(page_rows, rows_ - page * page_rows));
            } catch (const FormatError&) {
                slot.failure = std::current_exception();
            }
        });
        return slot;
    }

    std::size_t rows_;
    Load load_;
    mutable std::vector<Slot> slots_;
};

/// A column's accessor over pages of cells.
template <class T>
std::function<T(std::size_t)> paged_cells(std::shared_ptr<const Pages<std::vector<T>>> pages, T absent) {
    return [pages = std::move(pages), absent = std::move(absent)](std::size_t row) {
        const std::vector<T>* page = pages->find(row);
        return page != nullptr ? (*page)[row % Pages<std::vector<T>>::page_rows] : absent;
    };
}

}  // namespace verdet::formats
