#include "core/faraday/qu_fit/design.h"

namespace verdet::faraday::qu {

Design::Design(const Samples& samples, const Space& space, Index spare)
    : samples_(samples),
      size_(static_cast<Index>(2 * space.components().size())),
      columns_((1 + size_ + spare) * samples.rows()) {
    column(0) = samples.data;
    for (Index j = 0; j < size_; ++j) base_ridge_[j] = space.linear(j / 2) ? space.ridge(j / 2) : 0;
}

void Design::solve(const Screens& screens, double ridge_factor, bool all_free) {
    for (std::size_t k = 0; k < screens.size(); ++k) {
        qu_kernels().curve(screens[k], samples_.channels, true, column(1 + 2 * k).data());
    }
    samples_.gram(columns_.data(), 1 + size_, gram_);

    Amplitudes given{}, step{};
    for (Index j = 0; j < size_; ++j) {
        ridge_[j] = ridge_factor * base_ridge_[j];
        if (ridge_[j] == 0 && all_free) ridge_[j] = std::pow(samples_.rms_amplitude, -2);
        if (ridge_[j] > 0) continue;
        const QuScreen& screen = screens[j / 2];
        given[j] = screen.amplitude * (j % 2 == 0 ? std::cos(2 * screen.angle_rad) : std::sin(2 * screen.angle_rad));
    }
    least_cost_ = gram_(0, 0);
    // Cholesky's method, written out because it skips the given amplitudes and runs a million times a second.
    for (Index i = 0; i < size_; ++i) {
        step[i] = gram_(0, 1 + i);
        for (Index j = 0; j < size_; ++j) step[i] -= gram_(1 + j, 1 + i) * given[j];
        least_cost_ -= given[i] * (gram_(0, 1 + i) + step[i]);
        root_[i].fill(0);
        if (ridge_[i] == 0) continue;
        double pivot = gram_(1 + i, 1 + i) + ridge_[i];
        for (Index j = 0; j < i; ++j) {
            double sum = gram_(1 + j, 1 + i);
            for (Index k = 0; k < j; ++k) sum -= root_[i][k] * root_[j][k];
            root_[i][j] = sum * root_[j][j];
            pivot -= root_[i][j] * root_[i][j];
        }
        root_[i][i] = 1 / std::sqrt(std::max({pivot, ridge_[i], 1e-14 * gram_(1 + i, 1 + i)}));
    }
    whiten(step);
    for (Index j = 0; j < size_; ++j) least_cost_ -= step[j] * step[j];
    colour(step);
    for (Index j = 0; j < size_; ++j) amplitudes_[j] = given[j] + step[j];
}

double Design::penalty(const Amplitudes& amplitudes) const {
    double sum = 0;
    for (Index j = 0; j < size_; ++j) sum += ridge_[j] * amplitudes[j] * amplitudes[j];
    return sum;
}

void Design::whiten(Amplitudes& values) const {
    for (Index i = 0; i < size_; ++i) {
        for (Index j = 0; j < i; ++j) values[i] -= root_[i][j] * values[j];
        values[i] *= root_[i][i];
    }
}

void Design::colour(Amplitudes& values) const {
    for (Index i = size_ - 1; i >= 0; --i) {
        for (Index j = i + 1; j < size_; ++j) values[i] -= root_[j][i] * values[j];
        values[i] *= root_[i][i];
    }
}

double Design::root_determinant() const {
    double inverse = 1;
    for (Index i = 0; i < size_; ++i) inverse *= ridge_[i] > 0 ? root_[i][i] : 1;
    return 1 / inverse;
}

void take_amplitudes(const Amplitudes& amplitudes, Screens& screens) {
    for (std::size_t k = 0; k < screens.size(); ++k) {
        const std::complex amplitude(amplitudes[2 * k], amplitudes[2 * k + 1]);
        screens[k].amplitude = std::sqrt(std::norm(amplitude));
        screens[k].angle_rad = std::fmod(std::arg(amplitude) / 2 + pi, pi);
    }
}

}  // namespace verdet::faraday::qu
