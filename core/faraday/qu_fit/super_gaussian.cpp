#include "core/faraday/qu_fit/super_gaussian.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>

namespace verdet::faraday::qu {
namespace {

constexpr int order_nodes = 49;
constexpr std::size_t nodes_up_to(double reach) { return static_cast<std::size_t>(reach / transform_step) + 4; }

/// By the trapezium rule, whose first alias lies at 2π / step, far beyond the table.
std::vector<double> transform_at_order(double order) {
    constexpr double step = 0.0125;
    std::vector<double> profile, cosine, before, twice_turn;
    for (int k = 0; std::pow(k * step, order) < 70; ++k) {
        const double x = k * step;
        profile.push_back(std::exp(-std::pow(x, order) / 2) * (profile.empty() ? 1 : 2));
        cosine.push_back(std::cos(transform_step * x));
        before.push_back(std::cos(2 * transform_step * x));
        twice_turn.push_back(2 * cosine.back());
    }
    std::vector<double> row(nodes_up_to(transform_reach));
    for (double& sum : row) {
        for (std::size_t j = 0; j < profile.size(); ++j) {
            sum += profile[j] * cosine[j];
            const double next = twice_turn[j] * cosine[j] - before[j];
            before[j] = cosine[j];
            cosine[j] = next;
        }
    }
    const double at_zero = row[1];
    for (double& value : row) value /= at_zero;
    return row;
}

/// The nodes are even in the logarithm of the order.
const std::vector<double>& transform_at_node(int node) {
    static std::array<std::vector<double>, order_nodes> rows;
    static std::array<std::once_flag, order_nodes> made;
    std::call_once(made[node], [node] {
        rows[node] =
            transform_at_order(least_order * std::pow(greatest_order / least_order, node / (order_nodes - 1.0)));
    });
    return rows[node];
}

}  // namespace

void super_gaussian_transform(double order, double reach, std::vector<double>& table) {
    const double place = (order_nodes - 1) * std::log(order / least_order) / std::log(greatest_order / least_order);
    const int first = std::clamp(static_cast<int>(place) - 1, 0, order_nodes - 4);
    const double f = place - first - 1;
    const std::array weights{-f * (f - 1) * (f - 2) / 6, (f + 1) * (f - 1) * (f - 2) / 2, -(f + 1) * f * (f - 2) / 2,
                             (f + 1) * f * (f - 1) / 6};
    table.assign(nodes_up_to(std::min(reach + transform_step, transform_reach)), 0);
    for (int j = 0; j < 4; ++j) {
        const std::vector<double>& row = transform_at_node(first + j);
        for (std::size_t k = 0; k < table.size(); ++k) table[k] += weights[j] * row[k];
    }
}

}  // namespace verdet::faraday::qu
