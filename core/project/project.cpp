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

Project::Project(std::unique_ptr<formats::ProjectFile> file)
    : file_(std::move(file)), subsets_(file_->contents().subsets) {}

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

void Project::commit(std::span<const std::uint32_t> rows, std::span<const formats::Annotation> annotations) {
    std::vector<formats::Record> records;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const formats::Record* known = ledger_.own.records.find(rows[index]);
        records.push_back(known ? *known : formats::Record{0, ledger_.index.key_of(rows[index]), {}});
        records.back().source.row = rows[index];
        records.back().annotation = annotations[index];
    }
    file_->store(records);
    ledger_.own.records.set(rows, records);
}

std::vector<std::uint32_t> Project::edit(std::span<const std::uint32_t> rows,
                                         const std::function<void(formats::Annotation&)>& change) {
    Step step;
    for (const std::uint32_t row : rows) {
        formats::Annotation changed = annotation(row);
        change(changed);
        if (changed == annotation(row)) continue;
        step.rows.push_back(row);
        step.before.push_back(annotation(row));
        step.after.push_back(std::move(changed));
    }
    if (step.rows.empty()) return {};
    commit(step.rows, step.after);
    history_.resize(done_++);
    return history_.emplace_back(std::move(step)).rows;
}

std::vector<std::uint32_t> Project::undo() {
    if (!can_undo()) return {};
    commit(history_[done_ - 1].rows, history_[done_ - 1].before);
    return history_[--done_].rows;
}

std::vector<std::uint32_t> Project::redo() {
    if (!can_redo()) return {};
    commit(history_[done_].rows, history_[done_].after);
    return history_[done_++].rows;
}

std::vector<std::uint32_t> Project::adopt_namesakes() {
    std::vector<std::uint32_t> rows;
    std::vector<formats::Record> adopted;
    std::vector<Stray> left;
    for (const Stray& stray : ledger_.own.strays) {
        if (!stray.namesake || annotation(*stray.namesake) != formats::Annotation{}) {
            left.push_back({stray.record, std::nullopt});
            continue;
        }
        rows.push_back(*stray.namesake);
        adopted.push_back({stray.record.id, ledger_.index.key_of(rows.back()), stray.record.annotation});
        adopted.back().annotation.mask.clear();
    }
    file_->store(adopted);
    ledger_.own.records.set(rows, adopted);
    ledger_.own.strays = std::move(left);
    // Steps that were undone could be redone over these.
    history_.resize(done_);
    return rows;
}

void Project::save_subset(const formats::Subset& subset) {
    std::vector<formats::Subset> subsets = subsets_;
    const auto same = std::ranges::find(subsets, subset.name, &formats::Subset::name);
    (same == subsets.end() ? subsets.emplace_back() : *same) = subset;
    file_->set_subsets(subsets);
    subsets_ = std::move(subsets);
}

void Project::remove_subset(const std::string& name) {
    std::vector<formats::Subset> subsets = subsets_;
    std::erase_if(subsets, [&](const formats::Subset& subset) { return subset.name == name; });
    file_->set_subsets(subsets);
    subsets_ = std::move(subsets);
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
