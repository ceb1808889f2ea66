#pragma once

namespace verdet::test {

/// How long a test waits for work before calling it a hang. It says nothing of speed, so it is far above any real need.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr int patience_ms = 3'000'000;
#else
inline constexpr int patience_ms = 300'000;
#endif

}  // namespace verdet::test
