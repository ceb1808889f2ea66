#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace verdet::faraday::samples {

/// Runs a check once with each instruction set that this processor has.
template <typename Check>
void on_every_instruction_set(const Check& check) {
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target | HWY_STATIC_TARGET);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

}  // namespace verdet::faraday::samples
