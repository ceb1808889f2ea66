#include "core/ml/diagnoses.h"

#include "core/common/parallel.h"
#include "core/common/random.h"
#include "core/ml/checks.h"

#include <algorithm>
#include <atomic>
#include <numeric>

namespace verdet::ml {
namespace {

/// The mean loss in each of some runs of examples, whose scatter gives an error bar.
std::vector<double> losses_by_run(const Loss& loss, const Matrix& outputs) {
    const std::size_t count = outputs.rows() / loss.group;
    std::vector<double> losses(std::min<std::size_t>(count, 50));
    for (std::size_t run = 0; run < losses.size(); ++run) {
        const std::size_t first = run * count / losses.size();
        const std::size_t last = (run + 1) * count / losses.size();
        std::vector<std::size_t> examples(last - first);
        std::iota(examples.begin(), examples.end(), first);
        const Matrix part = outputs.slice(first * loss.group, last * loss.group);
        Matrix gradient(part.rows(), part.columns());
        losses[run] = loss.sum(examples, part, gradient) / static_cast<double>(examples.size());
    }
    return losses;
}

Matrix with_shuffled(const Matrix& rows, const InputSet& set, std::size_t group, Random random) {
    Matrix shuffled = rows;
    for (std::size_t count = rows.rows() / group; count > 1; --count) {
        const std::size_t other = random.below(count);
        for (std::size_t member = 0; member < group; ++member)
            for (const std::size_t c : set)
                std::swap(shuffled((count - 1) * group + member, c), shuffled(other * group + member, c));
    }
    return shuffled;
}

bool never_varies(const Matrix& rows, const InputSet& set) {
    for (std::size_t r = 1; r < rows.rows(); ++r)
        for (const std::size_t c : set)
            if (rows(r, c) != rows(0, c)) return false;
    return true;
}

std::vector<double> mean_probability_change(const Matrix& before, const Matrix& after) {
    std::vector<double> change(before.columns());
    for (std::size_t r = 0; r < before.rows(); ++r)
        for (std::size_t k = 0; k < change.size(); ++k)
            change[k] +=
                std::abs(probability(after(r, k)) - probability(before(r, k))) / static_cast<double>(before.rows());
    return change;
}

double mean_of(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

}  // namespace

std::vector<InputDiagnosis> diagnose_inputs(const Predict& predict, const Matrix& rows, const Loss& loss,
                                            std::vector<InputSet> sets, const Control& control) {
    check_examples(rows, 2 * loss.group);
    if (sets.empty()) sets = single_inputs(rows.columns());
    const Matrix outputs = predict(rows);
    const std::vector<double> losses = losses_by_run(loss, outputs);
    const double base_loss = std::max(std::abs(mean_of(losses)), 1e-12);

    std::vector<InputDiagnosis> diagnoses(sets.size());
    std::atomic<std::size_t> done = 0;
    parallel_blocks(sets.size(), 1, [&](std::size_t index, std::size_t) {
        const Matrix shuffled = predict(with_shuffled(rows, sets[index], loss.group, Random(1, index)));
        InputDiagnosis& diagnosis = diagnoses[index];
        diagnosis.constant = never_varies(rows, sets[index]);
        diagnosis.influence = mean_probability_change(outputs, shuffled);
        diagnosis.mean_influence = mean_of(diagnosis.influence);

        std::vector<double> rises = losses_by_run(loss, shuffled);
        for (std::size_t run = 0; run < rises.size(); ++run) rises[run] = (rises[run] - losses[run]) / base_loss;
        diagnosis.loss_increase = mean_of(rises);
        for (double& rise : rises) rise = std::pow(rise - diagnosis.loss_increase, 2);
        diagnosis.loss_increase_error = std::sqrt(mean_of(rises) / static_cast<double>(rises.size() - 1));
        diagnosis.redundant = diagnosis.loss_increase < std::max(0.01, 2 * diagnosis.loss_increase_error);
        control.report(static_cast<double>(++done) / static_cast<double>(sets.size()));
    });
    return diagnoses;
}

}  // namespace verdet::ml
