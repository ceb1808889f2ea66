#include "core/faraday/qu_fit/mixture.h"

#include <Eigen/Cholesky>

#include <algorithm>

namespace verdet::faraday::qu {
namespace {

constexpr std::size_t most_fitted_blobs = 40;

using Cloud = std::vector<const UnitPoint*>;

double chi_squared(int freedom, Random& random) {
    double product = 1;
    for (int k = 0; k < freedom / 2; ++k) product *= 1 - random.uniform();
    return -2 * std::log(product) + (freedom % 2 == 1 ? std::pow(random.normal(), 2) : 0);
}

/// The lower Cholesky factor. Where rounding has spoilt the matrix, the diagonal is raised until it is sound.
MatrixXd sound_root(MatrixXd covariance) {
    if (!covariance.allFinite()) covariance.setIdentity();
    covariance.diagonal() = covariance.diagonal().cwiseMax(1e-22);
    Eigen::LLT<MatrixXd> root(covariance);
    for (double raise = 1e-12; root.info() != Eigen::Success; raise *= 10) {
        covariance.diagonal() *= 1 + raise;
        root.compute(covariance);
    }
    return root.matrixL();
}

/// A small cloud keeps some of the shape that its blob had before.
Blob blob_of(const Cloud& cloud, const Blob& before) {
    const Index size = before.mean.size();
    const auto count = static_cast<double>(cloud.size());
    const double memory = 1 + 0.5 * size;
    Blob blob{count, VectorXd::Zero(size), memory * before.covariance};
    for (const UnitPoint* x : cloud) blob.mean += Eigen::Map<const VectorXd>(x->data(), size);
    blob.mean /= count;
    UnitPoint offset;
    for (const UnitPoint* x : cloud) {
        for (Index j = 0; j < size; ++j) {
            offset[j] = (*x)[j] - blob.mean[j];
            for (Index i = 0; i <= j; ++i) blob.covariance(i, j) += offset[i] * offset[j];
        }
    }
    for (Index j = 0; j < size; ++j) {
        for (Index i = 0; i <= j; ++i) blob.covariance(j, i) = blob.covariance(i, j) /= count + memory;
    }
    return blob;
}

/// Cuts the cloud across the variable in which it is most skewed or split, which is where a blob fits it worst.
std::pair<Cloud, Cloud> halves_of(const Cloud& cloud, const Blob& blob, Random& random) {
    Index worst = 0;
    double worst_score = -1;
    for (Index j = 0; j < blob.mean.size(); ++j) {
        double skew = 0, kurtosis = 0;
        const double unit = 1 / std::sqrt(blob.covariance(j, j));
        for (const UnitPoint* x : cloud) {
            const double z = ((*x)[j] - blob.mean[j]) * unit;
            skew += z * z * z / blob.weight;
            kurtosis += z * z * z * z / blob.weight;
        }
        const double score = (std::abs(skew) + std::abs(std::log(kurtosis / 3)) + 0.3) * random.uniform();
        if (score > worst_score) std::tie(worst, worst_score) = std::pair(j, score);
    }
    std::pair<Cloud, Cloud> halves;
    for (const UnitPoint* x : cloud) ((*x)[worst] < blob.mean[worst] ? halves.first : halves.second).push_back(x);
    return halves;
}

}  // namespace

std::vector<Blob> weighted(std::vector<Blob> blobs, double total) {
    double sum = 0;
    for (const Blob& blob : blobs) sum += blob.weight;
    for (Blob& blob : blobs) blob.weight *= total / sum;
    return blobs;
}

Mixture::Mixture(std::vector<Blob> blobs)
    : blobs_(weighted(std::move(blobs), 1)),
      size_(blobs_.front().mean.size()),
      freedom_(static_cast<int>(size_) + 6),
      terms_(padded_doubles(blobs_.size())) {
    table_.resize((size_ * (size_ + 3) / 2 + 1) * terms_.size());
    const double constant =
        std::tgamma((freedom_ + size_) / 2.0) / std::tgamma(freedom_ / 2.0) / std::pow(pi, size_ / 2.0);
    for (std::size_t k = 0; k < blobs_.size(); ++k) {
        const MatrixXd& root = roots_.emplace_back(sound_root(blobs_[k].covariance * ((freedom_ - 1.0) / freedom_)));
        cumulative_weight_.push_back(blobs_[k].weight + (k > 0 ? cumulative_weight_.back() : 0));
        MatrixXd whitener = MatrixXd::Identity(size_, size_) / std::sqrt(freedom_);
        std::size_t row = 0;
        for (Index i = 0; i < size_; ++i) {
            for (Index j = 0; j < i; ++j) whitener.row(i) -= root(i, j) * whitener.row(j);
            whitener.row(i) /= root(i, i);
            table_[row++ * terms_.size() + k] = whitener.row(i).dot(blobs_[k].mean);
            for (Index j = 0; j <= i; ++j) table_[row++ * terms_.size() + k] = whitener(i, j);
        }
        table_[row * terms_.size() + k] = blobs_[k].weight * constant * whitener.diagonal().prod();
    }
}

double Mixture::log_density(const UnitPoint& x) {
    return std::log(qu_kernels().student_terms(table_, std::span(x).first(size_), (freedom_ + size_) / 2, terms_));
}

std::size_t Mixture::blob_at(const UnitPoint& x, Random& random) {
    double left = qu_kernels().student_terms(table_, std::span(x).first(size_), (freedom_ + size_) / 2, terms_);
    left *= random.uniform();
    std::size_t k = 0;
    for (; k + 1 < blobs_.size() && left >= terms_[k]; ++k) left -= terms_[k];
    return k;
}

void Mixture::add_spread(std::size_t blob, double size, UnitPoint& x, Random& random) const {
    for (Index j = 0; j < size_; ++j) {
        const double z = size * random.normal();
        for (Index i = j; i < size_; ++i) x[i] += roots_[blob](i, j) * z;
    }
}

void Mixture::draw(UnitPoint& x, Random& random) const {
    const auto found = std::ranges::upper_bound(cumulative_weight_, random.uniform());
    const std::size_t k = std::min<std::size_t>(found - cumulative_weight_.begin(), blobs_.size() - 1);
    std::ranges::copy(blobs_[k].mean, x.begin());
    add_spread(k, std::sqrt(freedom_ / chi_squared(freedom_, random)), x, random);
}

/// A t distribution is a Gaussian of uncertain width. Given the blob and that width, this is a Crank-Nicolson step.
void Mixture::step(UnitPoint& x, double size, Random& random) {
    const std::size_t k = blob_at(x, random);
    UnitPoint z;
    double distance = freedom_;
    for (Index i = 0; i < size_; ++i) {
        z[i] = x[i] - blobs_[k].mean[i];
        x[i] = blobs_[k].mean[i] + std::sqrt(1 - size * size) * z[i];
        for (Index j = 0; j < i; ++j) z[i] -= roots_[k](i, j) * z[j];
        z[i] /= roots_[k](i, i);
        distance += z[i] * z[i];
    }
    add_spread(k, size * std::sqrt(distance / chi_squared(freedom_ + static_cast<int>(size_), random)), x, random);
}

std::vector<Blob> Mixture::fitted_to(std::span<const Draw> points, Random& random) {
    constexpr int passes = 6;
    const auto crowd = static_cast<std::size_t>(100 + 25 * size_ + 2 * size_ * size_);
    Mixture fit = *this;
    for (int pass = 0; pass < passes; ++pass) {
        std::vector<Cloud> clouds(fit.blobs_.size());
        for (const Draw& point : points) clouds[fit.blob_at(point.x, random)].push_back(&point.x);
        const auto small = [&](const Cloud& cloud) {
            return cloud.size() < std::min(points.size() / clouds.size(), crowd / 16) + 1;
        };
        std::size_t count = clouds.size() - std::ranges::count_if(clouds, small);
        std::vector<Blob> blobs;
        for (std::size_t k = 0; k < clouds.size(); ++k) {
            if (small(clouds[k])) continue;
            const Blob& whole = blobs.emplace_back(blob_of(clouds[k], fit.blobs_[k]));
            // The fuller the mixture, the more a blob must hold to be split.
            const bool splits =
                clouds[k].size() > std::max(2 * crowd, points.size() * count / (12 * most_fitted_blobs));
            if (pass % 2 == 1 || pass == passes - 2 || !splits || count >= most_fitted_blobs) continue;
            const auto [low, high] = halves_of(clouds[k], whole, random);
            if (low.empty() || high.empty()) continue;
            Blob second = blob_of(high, whole);
            blobs.back() = blob_of(low, whole);
            blobs.push_back(std::move(second));
            ++count;
        }
        if (blobs.empty()) break;
        fit = Mixture(std::move(blobs));
    }
    return fit.blobs_;
}

}  // namespace verdet::faraday::qu
