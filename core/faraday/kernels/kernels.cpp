// These kernels are one unit, because reading Highway's headers takes longer than compiling any of them.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/faraday/kernels/kernels.cpp"
#include <hwy/foreach_target.h>

#include "core/faraday/kernels/channel_kernels-inl.h"
#include "core/faraday/kernels/cleaning_kernels-inl.h"
#include "core/faraday/kernels/curve_kernel-inl.h"
#include "core/faraday/kernels/depth_kernels-inl.h"
#include "core/faraday/kernels/linear_kernels-inl.h"
#include "core/faraday/kernels/qu_kernels-inl.h"
