#include "core/project/project.h"

#include <algorithm>

namespace verdet {
namespace {

/// The records whose sources have moved to other rows, with those rows.
std::vector<formats::Record> moved_records(const RecordsByRow& records) {
    std::vector<formats::Record> moved;
    for (const std::uint32_t row : records.rows()) {
        if (records.find(row)->source.row == row) continue;
        moved.push_back(*records.find(row));
        moved.back().source.row = row;
    }
    return moved;
}

formats::Opinions opinions_of(const Placed& placed) {
    formats::Opinions opinions{placed.colleague, {}};
    for (const std::uint32_t row : placed.records.rows()) {
        opinions.records.push_back(*placed.records.find(row));
        opinions.records.back().source.row = row;
    }
    for (const Stray& stray : placed.strays) opinions.records.push_back(stray.record);
    return opinions;
}

}  // namespace

void Project::attach(Ledger ledger) {
    ledger_ = std::move(ledger);
    history_.clear();
    done_ = 0;
}

void Project::remember_rows() {
    if (auto moved = moved_records(ledger_.own.records); !moved.empty()) file_->store(moved);
    for (const Placed& placed : ledger_.colleagues) {
        if (!moved_records(placed.records).empty()) file_->set_opinions(opinions_of(placed));
    }
}

std::vector<std::uint32_t> Project::commit(std::span<const formats::SourceKey> sources,
                                           std::span<const formats::Annotation> annotations) {
    std::vector<std::uint32_t> rows;
    std::vector<formats::Record> records;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const formats::Record* known = ledger_.own.records.find(rows.emplace_back(sources[index].row));
        records.push_back({known ? known->id : 0, sources[index], annotations[index]});
    }
    file_->store(records);
    ledger_.own.records.set(rows, records);
    return rows;
}

std::vector<std::uint32_t> Project::edit(std::span<const formats::SourceKey> sources,
                                         const std::function<void(formats::Annotation&)>& change) {
    return edit_each(sources, [&](std::size_t, formats::Annotation& annotation) { change(annotation); });
}

std::vector<std::uint32_t> Project::edit_each(std::span<const formats::SourceKey> sources,
                                              const std::function<void(std::size_t, formats::Annotation&)>& change) {
    Step step;
    for (const formats::SourceKey& source : sources) {
        formats::Annotation changed = annotation(source.row);
        change(static_cast<std::size_t>(&source - sources.data()), changed);
        if (changed == annotation(source.row)) continue;
        step.sources.push_back(source);
        step.before.push_back(annotation(source.row));
        step.after.push_back(std::move(changed));
    }
    if (step.sources.empty()) return {};
    auto rows = commit(step.sources, step.after);
    history_.resize(done_++);
    history_.push_back(std::move(step));
    return rows;
}

std::vector<std::uint32_t> Project::undo() {
    if (!can_undo()) return {};
    auto rows = commit(history_[done_ - 1].sources, history_[done_ - 1].before);
    --done_;
    return rows;
}

std::vector<std::uint32_t> Project::redo() {
    if (!can_redo()) return {};
    auto rows = commit(history_[done_].sources, history_[done_].after);
    ++done_;
    return rows;
}

std::vector<std::uint32_t> Project::adopt_namesakes() {
    std::vector<std::uint32_t> rows;
    std::vector<formats::Record> adopted;
    std::vector<Stray> left;
    for (const Stray& stray : ledger_.own.strays) {
        if (!stray.namesake || annotation(stray.namesake->row) != formats::Annotation{}) {
            left.push_back({stray.record, std::nullopt});
            continue;
        }
        rows.push_back(stray.namesake->row);
        adopted.push_back({stray.record.id, *stray.namesake, stray.record.annotation});
        adopted.back().annotation.mask.clear();
        adopted.back().annotation.fit.reset();
    }
    file_->store(adopted);
    ledger_.own.records.set(rows, adopted);
    ledger_.own.strays = std::move(left);
    // Steps that were undone could be redone over these.
    history_.resize(done_);
    return rows;
}

void Project::save_subset(const formats::Subset& subset) {
    std::vector<formats::Subset> subsets = ledger_.subsets;
    const auto same = std::ranges::find(subsets, subset.name, &formats::Subset::name);
    (same == subsets.end() ? subsets.emplace_back() : *same) = subset;
    file_->set_subsets(subsets);
    ledger_.subsets = std::move(subsets);
}

void Project::remove_subset(const std::string& name) {
    std::vector<formats::Subset> subsets = ledger_.subsets;
    std::erase_if(subsets, [&](const formats::Subset& subset) { return subset.name == name; });
    file_->set_subsets(subsets);
    ledger_.subsets = std::move(subsets);
}

void Project::set_colleague(const Placed& placed) {
    const auto same = std::ranges::find_if(ledger_.colleagues, [&](const Placed& other) {
        return label_column_of(other.colleague) == label_column_of(placed.colleague);
    });
    Placed stored = placed;
    if (same != ledger_.colleagues.end()) stored.colleague = same->colleague;
    const formats::Opinions opinions = opinions_of(stored);
    file_->set_opinions(opinions);
    if (same != ledger_.colleagues.end()) ledger_.colleagues.erase(same);
    if (!opinions.records.empty()) ledger_.colleagues.push_back(std::move(stored));
}

}  // namespace verdet
