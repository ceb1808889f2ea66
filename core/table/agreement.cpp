#include "core/table/agreement.h"

#include <algorithm>

namespace verdet {

std::size_t Agreement::decided() const {
    return rows(0, 0).size() + rows(0, 1).size() + rows(1, 0).size() + rows(1, 1).size();
}

double Agreement::share() const {
    return static_cast<double>(rows(0, 0).size() + rows(1, 1).size()) / static_cast<double>(decided());
}

double Agreement::kappa() const {
    const auto part = [&](std::size_t label, std::size_t word) {
        return static_cast<double>(rows(label, word).size()) / static_cast<double>(decided());
    };
    const double mine = part(0, 0) + part(0, 1);
    const double theirs = part(0, 0) + part(1, 0);
    const double chance = mine * theirs + (1 - mine) * (1 - theirs);
    return (share() - chance) / (1 - chance);
}

Agreement agreement_with(const std::string& other, const Table& table, std::span<const std::uint32_t> labelled,
                         const Vocabulary& vocabulary) {
    Agreement agreement{other, vocabulary.at("label"), vocabulary.at(other), {}};
    agreement.cells.resize(agreement.labels.size() * agreement.words.size());
    const Column* mine = table.find("label");
    const Column* theirs = table.find(other);
    if (!mine || !theirs || !mine->text || !theirs->text) return agreement;
    for (const std::uint32_t row : labelled) {
        const auto label = std::ranges::find(agreement.labels, mine->text(row));
        const auto word = std::ranges::find(agreement.words, theirs->text(row));
        if (label == agreement.labels.end() || word == agreement.words.end()) continue;
        agreement.cells[(label - agreement.labels.begin()) * agreement.words.size() + (word - agreement.words.begin())]
            .push_back(row);
    }
    return agreement;
}

}  // namespace verdet
