#include "core/faraday/clues/marginal.h"

#include <cmath>

#include "core/faraday/kernels/linear_kernels.h"

namespace verdet::faraday {

void Shapes::reset(const Complexes& data, std::size_t most_shapes) {
    if (shapes_.size() < most_shapes) shapes_.resize(most_shapes);
    stride_ = padded(2 * most_shapes);
    products_.assign(2 * most_shapes * stride_, 0);
    first_array_.assign(1, 0);
    keep(0);
    next() = data;
    add();
}

void Shapes::keep(std::size_t count) {
    count_ = count;
    first_array_.resize(count + 1);
    arrays_.resize(first_array_.back());
}

std::size_t Shapes::add(bool is_real) {
    const std::size_t added = count_++;
    const Complexes& shape = shapes_[added];
    arrays_.push_back(shape.re.data());
    if (!is_real) arrays_.push_back(shape.im.data());
    first_array_.push_back(arrays_.size());

    thread_local std::vector<float> dots;
    while (arrays_.size() % 4 != 0) arrays_.push_back(shape.re.data());
    if (dots.size() < 2 * arrays_.size()) dots.resize(2 * arrays_.size());
    linear_kernels().dots(shape, arrays_, dots.data());
    arrays_.resize(first_array_.back());

    const auto set = [this](Term a, Term b, float value) {
        products_[a * stride_ + b] = products_[b * stride_ + a] = value;
    };
    for (std::size_t other = 0; other <= added; ++other) {
        const float* with = &dots[2 * first_array_[other]];
        const bool is_complex = first_array_[other + 1] - first_array_[other] == 2;
        // The real and imaginary parts of Σ conj(shape) · other.
        const float along = with[0] + (is_complex ? with[3] : 0);
        const float across = other == added ? 0 : (is_complex ? with[2] : 0) - with[1];
        set(real_part(added), real_part(other), along);
        set(imaginary_part(added), imaginary_part(other), along);
        set(real_part(added), imaginary_part(other), -across);
        set(imaginary_part(added), real_part(other), across);
    }
    return added;
}

void Shapes::combine(const std::vector<std::complex<float>>& factors, Complexes& out) const {
    thread_local std::vector<float> for_re, for_im;
    for_re.resize(arrays_.size());
    for_im.resize(arrays_.size());
    for (std::size_t shape = 0; shape < count_; ++shape) {
        std::complex<float> factor = shape < factors.size() ? factors[shape] : 0;
        for (std::size_t k = first_array_[shape]; k < first_array_[shape + 1]; ++k) {
            for_re[k] = factor.real();
            for_im[k] = factor.imag();
            factor = {-factor.imag(), factor.real()};
        }
    }
    out.resize(shapes_[0].size());
    linear_kernels().combine(arrays_, for_re.data(), out.re);
    linear_kernels().combine(arrays_, for_im.data(), out.im);
}

double Gain::log_odds() const { return (chi2 - std::log(spread)) / 2; }

void Marginal::start(const Shapes& shapes, double snr2) {
    stride_ = shapes.stride_;
    priors_.assign(2 * shapes.size(), {});
    products_.assign(shapes.products_.begin(),
                     shapes.products_.begin() + static_cast<std::ptrdiff_t>(priors_.size() * stride_));
    snr2_ = snr2;
}

void Marginal::expect(Term term, double mean) {
    priors_[term].mean = mean;
    const auto shift = static_cast<float>(mean);
    products_[0] += shift * (shift * at(term, term) - 2 * at(term, 0));
    for (Term row = 1; row < priors_.size(); ++row) products_[row] = products_[row * stride_] -= shift * at(row, term);
}

Gain Marginal::gain(Term term, double variance) const {
    const double spread = 1 + variance * precision(term);
    return {variance * pull(term) * pull(term) / spread, spread};
}

Gain Marginal::allow(Term term, double variance) {
    if (!(variance * snr2_ > 1e-12)) return {};
    const Gain gained = gain(term, variance);
    linear_kernels().downdate(products_, stride_, priors_.size(), term, static_cast<float>(1 / (variance * snr2_)));
    priors_[term].variance += variance;
    return gained;
}

void Marginal::means(std::vector<std::complex<float>>& factors) const {
    factors.resize(priors_.size() / 2);
    for (std::size_t shape = 0; shape < factors.size(); ++shape)
        factors[shape] = {static_cast<float>(mean(real_part(shape))), static_cast<float>(mean(imaginary_part(shape)))};
}

}  // namespace verdet::faraday
