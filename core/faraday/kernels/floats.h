#pragma once

#include <boost/align/aligned_allocator.hpp>

#include <complex>
#include <cstddef>
#include <vector>

namespace verdet::faraday {

/// Every array is aligned to, and a whole number of, the widest vectors, so kernels need no loop for a remainder.
inline constexpr std::size_t block_floats = 16;

constexpr std::size_t padded(std::size_t count) { return (count + block_floats - 1) / block_floats * block_floats; }

using Floats = std::vector<float, boost::alignment::aligned_allocator<float, block_floats * sizeof(float)>>;

struct Complexes {
    Floats re, im;

    std::size_t size() const { return re.size(); }
    std::complex<float> operator[](std::size_t k) const { return {re[k], im[k]}; }

    void resize(std::size_t padded_count) {
        re.resize(padded_count);
        im.resize(padded_count);
    }
};

}  // namespace verdet::faraday
