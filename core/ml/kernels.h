#pragma once

#include <boost/align/aligned_allocator.hpp>

#include <span>
#include <vector>

// The vector arithmetic of the networks. Each variable is one plane, with a batch's rows side by side across it.
namespace verdet::ml {

/// `count` planes of zeros, then one of ones, which lets a bias be the last weight of its row.
class Planes {
public:
    Planes(std::size_t count, std::size_t rows);

    std::size_t count() const { return count_; }
    /// The rows, rounded up to four of the widest vectors.
    std::size_t lanes() const { return lanes_; }
    float* operator[](std::size_t plane) { return values_.data() + plane * stride(); }
    const float* operator[](std::size_t plane) const { return values_.data() + plane * stride(); }

    /// Zeroes every plane from lane `first` on.
    void clear(std::size_t first = 0);

private:
    // The gap keeps planes from sharing cache sets.
    std::size_t stride() const { return lanes_ + 16; }

    std::size_t count_;
    std::size_t lanes_;
    std::vector<float, boost::alignment::aligned_allocator<float, 64>> values_;
};

/// How many weights, biases included, take `inputs` planes to `outputs` planes: one row an output.
constexpr std::size_t affine_size(std::size_t inputs, std::size_t outputs) { return outputs * (inputs + 1); }

namespace kernels {

/// out = weights × (in, 1).
void affine(const float* weights, const Planes& in, Planes& out);
/// The derivative by `in`, from that by `out`.
void affine_input_gradient(const float* weights, const Planes& d_out, Planes& d_in);
/// The derivative by the weights: the sum over lanes of d_out × (in, 1).
void affine_weight_gradient(const Planes& d_out, const Planes& in, float* d_weights);

void relu(Planes& values);
/// Zeroes the derivative wherever the ReLU's output is 0.
void relu_gradient(const Planes& out, Planes& gradient);

/// Across planes, in place.
void softmax(Planes& values);
/// Turns the derivative by the softmax's output into that by its input.
void softmax_gradient(const Planes& out, Planes& gradient);

void multiply(const float* a, const float* b, float* product, std::size_t lanes);
void multiply_add(const float* a, const float* b, float* sum, std::size_t lanes);

/// Each returns its summed loss, and replaces every target with the derivative by its log-odds.
double cross_entropy(std::span<const float> log_odds, std::span<float> targets);
double squared_error(std::span<const float> log_odds, std::span<float> targets);

}  // namespace kernels
}  // namespace verdet::ml
