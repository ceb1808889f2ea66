#include "core/formats/text/layouts.h"

#include <algorithm>
#include <cmath>

#include "core/formats/spectra/reading.h"

namespace verdet::formats {
namespace {

/// Fewer rows say nothing about their noise, and more add nothing.
constexpr std::size_t fewest_rows = 8;
constexpr std::size_t most_rows = 96;

/// Columns under the roles of one layout.
class Layout {
public:
    Layout(const NumberColumns& columns, const std::vector<Role>& roles) : columns_(columns), roles_(roles) {}

    std::size_t place(Role role) const { return std::ranges::find(roles_, role) - roles_.begin(); }
    bool has(Role role) const { return place(role) < roles_.size(); }
    std::size_t rows() const { return columns_.front().size(); }

    /// A count of rows, or wavelengths: their steps are even only once they are turned into frequencies.
    bool lacks_frequencies() const {
        const std::vector<double>& x = columns_.front();
        const auto counts = [](double a, double b) { return b != a + 1; };
        if (rows() > 2 && x[0] <= 1 && std::ranges::adjacent_find(x, counts) == x.end()) return true;
        if (rows() < fewest_rows) return false;
        const auto unevenness = [&](double power) {
            const auto step = [&](std::size_t k) { return std::pow(x[k + 1], power) - std::pow(x[k], power); };
            return std::abs(std::log(step(0) / step(rows() - 2))) + std::abs(std::log(step(0) / step(rows() / 2)));
        };
        return x[0] < 100 && unevenness(1) > 0.2 && std::fmin(unevenness(-1), unevenness(-0.5)) < 0.02;
    }

    bool is_often_negative(Role role) const {
        // Some pipelines mark flagged channels with an error of -1, -99.9 or the like.
        std::size_t count = 0;
        double last = 0;
        for (const double value : column(role)) {
            if (value < 0) count += value != std::exchange(last, value) && value != std::trunc(value);
        }
        return 10 * count > rows();
    }

    /// Whether a supposed error is a measurement: it stands above the noise, yet jumps from row to row as Q and U do.
    bool is_measurement(Role error) const {
        const double noise = std::fmin(scatter(Role::q), scatter(Role::u));
        return scatter(error) > 0.5 * noise && size(error) > 1.5 * noise;
    }

    /// The typical factor between the errors of Q and U, which real ones keep near 1.
    double error_mismatch() const {
        return typical([&](std::size_t k) {
            const auto [low, high] = std::minmax(column(Role::dq)[k], column(Role::du)[k]);
            return high > 0 ? std::min(high / std::abs(low), 1e9) : undefined;
        });
    }

    /// Whether one column exceeds the length of the vector that two others make, as Stokes I does.
    bool bounds(Role total, Role x, Role y) const {
        return typical([&](std::size_t k) { return column(total)[k] - std::hypot(column(x)[k], column(y)[k]); }) > 0;
    }

    double size(Role role) const {
        return typical([&](std::size_t k) { return column(role)[k]; });
    }

    /// The noise, from second differences.
    double scatter(Role role) const {
        const std::vector<double>& x = column(role);
        const double step = typical(
            [&](std::size_t k) { return k + 2 < x.size() ? std::abs(x[k] - 2 * x[k + 1] + x[k + 2]) : undefined; });
        return step / (0.6745 * std::sqrt(6.0));
    }

private:
    const std::vector<double>& column(Role role) const { return columns_[place(role)]; }

    template <class Value>
    double typical(const Value& value) const {
        std::vector<double> values;
        for (std::size_t k = 0; k < rows(); k += 1 + rows() / most_rows) values.push_back(value(k));
        return median_of_finite(std::move(values));
    }

    const NumberColumns& columns_;
    const std::vector<Role>& roles_;
};

/// Stricter than the absence of a misfit: each error matches its column's noise, and Stokes I bounds the polarisation.
bool is_borne_out(const Layout& layout) {
    using enum Role;
    if (layout.has(i) && !layout.bounds(i, q, u)) return false;
    // Errors are smooth, and measurements are not.
    const double noise = std::fmin(layout.scatter(q), layout.scatter(u));
    if (layout.has(v) && !layout.is_often_negative(v) && !(layout.scatter(v) > 0.5 * noise)) return false;
    if (!layout.has(dq))
        return noise > 0.1 * std::fmin(layout.scatter(i), std::fmax(layout.scatter(q), layout.scatter(u)));
    return std::ranges::all_of(std::array{std::pair(q, dq), std::pair(u, du)}, [&](const auto& pair) {
        return layout.size(pair.second) < 3 * layout.scatter(pair.first) &&
               layout.scatter(pair.second) < 0.5 * layout.size(pair.second);
    });
}

}  // namespace

std::optional<std::size_t> misfit_column(const NumberColumns& columns, const std::vector<Role>& roles) {
    using enum Role;
    const Layout layout(columns, roles);
    if (layout.lacks_frequencies()) return 0;
    for (const Role error : {di, dq, du, dv}) {
        if (layout.has(error) && layout.is_often_negative(error)) return layout.place(error);
    }
    if (!layout.has(dq) || layout.rows() < fewest_rows) return {};

    const double mismatch = layout.error_mismatch();
    if (mismatch > 1.5) {
        const Role larger = layout.size(dq) > layout.size(du) ? dq : du;
        if (mismatch > 5 || layout.is_measurement(larger)) return layout.place(larger);
    }
    // Stokes I, in the place of U: no polarisation stands above the total by more than their errors.
    if (layout.has(i) && layout.scatter(i) > 0 && layout.bounds(u, i, q) &&
        layout.size(u) > std::abs(layout.size(i)) + layout.size(di) + layout.size(du))
        return layout.place(u);
    // I, Q, U and V, taken for Q, U and their errors.
    if (!layout.has(i) && layout.bounds(q, u, dq) && layout.is_measurement(dq) && layout.is_measurement(du))
        return layout.place(dq);
    return {};
}

std::optional<std::vector<Role>> evident_layout(const NumberColumns& columns) {
    if (columns.empty() || columns.front().size() < fewest_rows) return {};
    std::vector<std::vector<Role>> fitting;
    for (const char* list :
         {"freq,i,q,u", "freq,i,q,u,v", "freq,q,u,dq,du", "freq,q,dq,u,du", "freq,i,q,u,dq,du", "freq,i,q,u,di,dq,du",
          "freq,i,di,q,dq,u,du", "freq,i,q,u,v,di,dq,du,dv", "freq,i,q,u,di,dq,du,v,dv", "freq,i,di,q,dq,u,du,v,dv"}) {
        std::vector<Role> roles = parse_roles(list);
        if (roles.size() == columns.size() && !misfit_column(columns, roles) && is_borne_out({columns, roles}))
            fitting.push_back(std::move(roles));
    }
    return fitting.size() == 1 ? std::optional(fitting.front()) : std::nullopt;
}

}  // namespace verdet::formats
