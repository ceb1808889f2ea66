// Alternating least squares in the manner of StEFCal. With the other stations held, station p's gains solve A g = v:
//   A_kl = sum_q g_kq conj(g_lq) G_klpq,   G_klpq = sum_t conj(m_kpq) m_lpq
//   v_k  = sum_q g_kq b_kpq,               b_kpq  = sum_t conj(m_kpq) y_pq
// G and b hold no gains and no time axis, so all subsets share them, and each SIMD lane solves one subset.
#include "core/demix/calibration.h"

#include <algorithm>
#include <limits>

#include "core/demix/predict.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/demix/calibration.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/aligned_allocator.h>

#include "core/demix/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace verdet::demix::HWY_NAMESPACE {
namespace {

/// The equations' terms are packed as a lower triangle, l <= k, with v as one more row under A.
constexpr std::size_t term(std::size_t k, std::size_t l) { return k * (k + 1) / 2 + l; }
constexpr std::size_t term_count(std::size_t directions) { return term(directions, directions); }

/// G and b for every ordered pair of stations.
class Correlations {
public:
    Correlations(const Visibilities& data, const std::vector<const Visibilities*>& models)
        : stations(data.stations()),
          directions(models.size()),
          values_(stations * term_count(directions) * stations),
          ridge_(directions) {
        for (std::size_t k = 0; k < directions; ++k) {
            for (std::size_t l = 0; l <= k; ++l) correlate(*models[k], *models[l], term(k, l));
            correlate(*models[k], data, term(directions, k));
            ridge_[k] = 1e-7 * total_power(*models[k]) / stations + std::numeric_limits<float>::min();
        }
    }

    /// One term, from station p to each station.
    const std::complex<float>* row(std::size_t p, std::size_t j) const { return &values_[row_start(p, j)]; }

    /// Holds the gain of a station that cannot see this direction near zero.
    float ridge(std::size_t k) const { return ridge_[k]; }

    const std::size_t stations;
    const std::size_t directions;

private:
    std::size_t row_start(std::size_t p, std::size_t j) const { return (p * term_count(directions) + j) * stations; }

    void correlate(const Visibilities& conjugated, const Visibilities& other, std::size_t j) {
        std::vector<float> re(other.baselines() + lanes);
        std::vector<float> im(re.size());
        for (std::size_t b = 0; b < other.baselines(); b += lanes) {
            Complex sum = complex_zero();
            for (std::size_t t = 0; t < samples_per_interval; ++t) {
                sum = mul_conj_add(load(other.real(t) + b, other.imag(t) + b),
                                   load(conjugated.real(t) + b, conjugated.imag(t) + b), sum);
            }
            store(sum, &re[b], &im[b]);
        }
        for (std::size_t p = 1, b = 0; p < stations; ++p) {
            for (std::size_t q = 0; q < p; ++q, ++b) {
                values_[row_start(p, j) + q] = {re[b], im[b]};
                values_[row_start(q, j) + p] = {re[b], -im[b]};
            }
        }
    }

    std::vector<std::complex<float>> values_;
    std::vector<float> ridge_;
};

/// Solves a run of subsets side by side. Direction 0 is in all of them; bit k - 1 of a subset stands for direction k.
class LaneSolver {
public:
    LaneSolver(const Correlations& correlations, std::size_t first_subset)
        : correlations_(correlations),
          n_(correlations.directions),
          factors_(hwy::AllocateAligned<float>(term_count(n_) * correlations.stations * 2 * lanes)) {
        Complex gains[direction_count];
        for (std::size_t k = 0; k < n_; ++k) {
            float used[lanes];
            for (std::size_t i = 0; i < lanes; ++i) used[i] = k == 0 || holds(first_subset + i, k - 1) ? 1 : 0;
            used_[k] = hn::LoadU(floats, used);
            gains[k] = {used_[k], all(0)};
        }
        for (std::size_t p = 0; p < correlations.stations; ++p) set_gains(p, gains);
    }

    /// Returns the power that each subset's best fit removes from the data.
    Real solve(int most_sweeps, float least_progress) {
        Real removed = removed_power();
        auto solving = hn::Eq(all(0), all(0));
        for (int sweep = 0; sweep < most_sweeps && !hn::AllFalse(floats, solving); ++sweep) {
            Real progress = all(0);
            for (std::size_t p = 0; p < correlations_.stations; ++p) progress = hn::Add(progress, improve(p));
            // A solved subset keeps its result, which therefore does not depend on its neighbours.
            removed = hn::Add(removed, hn::IfThenElseZero(solving, progress));
            solving = hn::And(solving, hn::Gt(progress, all(least_progress)));
        }
        return removed;
    }

private:
    /// What station q's gains contribute to a term: g_kq conj(g_lq) in A, g_kq in v.
    float* factor(std::size_t j, std::size_t q) const {
        return &factors_[(j * correlations_.stations + q) * 2 * lanes];
    }

    void get_gains(std::size_t p, Complex* gains) const {
        for (std::size_t k = 0; k < n_; ++k) gains[k] = load(factor(term(n_, k), p), factor(term(n_, k), p) + lanes);
    }

    void set_gains(std::size_t p, const Complex* gains) {
        for (std::size_t k = 0; k < n_; ++k) {
            store(gains[k], factor(term(n_, k), p), factor(term(n_, k), p) + lanes);
            for (std::size_t l = 0; l <= k; ++l) {
                float* product = factor(term(k, l), p);
                store(mul_conj_add(gains[k], gains[l], complex_zero()), product, product + lanes);
            }
        }
    }

    void form_equations(std::size_t p, Complex* terms) const {
        const std::size_t stations = correlations_.stations;
        for (std::size_t j = 0; j < term_count(n_); ++j) {
            const std::complex<float>* row = correlations_.row(p, j);
            const float* factors = factor(j, 0);
            const auto add = [&](std::size_t q, Complex sum) HWY_ATTR {
                const float* re = factors + q * 2 * lanes;
                return mul_add(load(re, re + lanes), {all(row[q].real()), all(row[q].imag())}, sum);
            };
            // Four sums hide the latency of the multiply-adds.
            Complex a = complex_zero();
            Complex b = a;
            Complex c = a;
            Complex d = a;
            std::size_t q = 0;
            for (; q + 4 <= stations; q += 4) {
                a = add(q, a);
                b = add(q + 1, b);
                c = add(q + 2, c);
                d = add(q + 3, d);
            }
            for (; q < stations; ++q) a = add(q, a);
            terms[j] = {hn::Add(hn::Add(a.re, b.re), hn::Add(c.re, d.re)),
                        hn::Add(hn::Add(a.im, b.im), hn::Add(c.im, d.im))};
        }
    }

    /// 2 Re(g* v) - g* A g: the power that these gains remove from one station's baselines.
    Real removed_at_station(const Complex* terms, const Complex* gains) const {
        Real sum = all(0);
        for (std::size_t k = 0; k < n_; ++k) {
            Complex fitted = scaled(gains[k], hn::Mul(terms[term(k, k)].re, all(0.5F)));
            for (std::size_t l = 0; l < k; ++l) fitted = mul_add(terms[term(k, l)], gains[l], fitted);
            sum = hn::Add(sum, hn::Sub(inner(terms[term(n_, k)], gains[k]), inner(fitted, gains[k])));
        }
        return hn::Add(sum, sum);
    }

    Real removed_power() const {
        Real sum = all(0);
        for (std::size_t p = 0; p < correlations_.stations; ++p) {
            Complex terms[term_count(direction_count)];
            Complex gains[direction_count];
            form_equations(p, terms);
            get_gains(p, gains);
            sum = hn::Add(sum, removed_at_station(terms, gains));
        }
        return hn::Mul(sum, all(0.5F));  // Each baseline has two stations.
    }

    /// Cholesky's method. An unused direction has a zero row, and so gets a zero gain.
    void solve_equations(const Complex* terms, Complex* gains) const {
        Complex lower[term_count(direction_count)];
        Real inverse_pivots[direction_count];
        const Real minus = all(-1);
        for (std::size_t k = 0; k < n_; ++k) {
            const Real diagonal = terms[term(k, k)].re;
            // The margin keeps the pivot above a float's rounding error when two directions look alike.
            const Real margin = hn::MulAdd(diagonal, all(1e-5F), all(correlations_.ridge(k)));
            Real pivot = diagonal;
            Complex known = terms[term(n_, k)];
            for (std::size_t l = 0; l < k; ++l) {
                Complex sum = terms[term(k, l)];
                for (std::size_t m = 0; m < l; ++m)
                    sum = mul_conj_add(scaled(lower[term(k, m)], minus), lower[term(l, m)], sum);
                const Complex entry = lower[term(k, l)] = scaled(sum, inverse_pivots[l]);
                pivot = hn::Sub(pivot, inner(entry, entry));
                known = mul_add(scaled(entry, minus), gains[l], known);
            }
            inverse_pivots[k] = hn::Div(used_[k], hn::Sqrt(hn::Add(hn::Max(pivot, all(0)), margin)));
            gains[k] = scaled(known, inverse_pivots[k]);
        }
        for (std::size_t k = n_; k-- > 0;) {
            for (std::size_t l = k + 1; l < n_; ++l)
                gains[k] = mul_conj_add(scaled(gains[l], minus), lower[term(l, k)], gains[k]);
            gains[k] = scaled(gains[k], inverse_pivots[k]);
        }
    }

    /// Gives station p its best gains, and returns how much more power that removes.
    Real improve(std::size_t p) {
        Complex terms[term_count(direction_count)];
        Complex gains[direction_count];
        form_equations(p, terms);
        get_gains(p, gains);
        const Real before = removed_at_station(terms, gains);
        solve_equations(terms, gains);
        set_gains(p, gains);
        return hn::Sub(removed_at_station(terms, gains), before);
    }

    Real used_[direction_count];  // 1 in the lanes whose subset holds the direction, else 0.
    const Correlations& correlations_;
    std::size_t n_;
    hwy::AlignedFreeUniquePtr<float[]> factors_;
};

std::array<double, subset_count> residual_powers_lanes(const Interval& interval, const SolverSettings& settings) {
    std::vector<const Visibilities*> models{&interval.models[target_direction]};
    PerOutlier<Subset> solver_bits{};
    for (std::size_t k = 0; k < outlier_count; ++k) {
        if (interval.models[k].empty()) continue;
        solver_bits[k] = only(models.size() - 1);
        models.push_back(&interval.models[k]);
    }

    const Correlations correlations(interval.data, models);
    const double power = total_power(interval.data);
    float removed[subset_count];
    for (std::size_t first = 0; first < only(models.size() - 1); first += lanes) {
        LaneSolver solver(correlations, first);
        hn::StoreU(solver.solve(settings.most_sweeps, settings.tolerance * power), floats, removed + first);
    }

    std::array<double, subset_count> residuals{};
    for (Subset subset = 0; subset < subset_count; ++subset) {
        Subset solved = 0;
        for (std::size_t k = 0; k < outlier_count; ++k) solved |= holds(subset, k) ? solver_bits[k] : 0;
        residuals[subset] = std::max(power - removed[solved], 0.0);
    }
    return residuals;
}

}  // namespace
}  // namespace verdet::demix::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace verdet::demix {

HWY_EXPORT(residual_powers_lanes);

std::array<double, subset_count> residual_powers(const Interval& interval, const SolverSettings& settings) {
    return HWY_DYNAMIC_DISPATCH(residual_powers_lanes)(interval, settings);
}

}  // namespace verdet::demix
#endif
