#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace verdet {

/// Thrown out of a long call whose stop was requested.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// How a caller watches and stops a long call.
struct Control {
    std::stop_token stop;
    std::function<void(double fraction)> progress;  ///< May be called from any thread, by several at once.

    void check() const {
        if (stop.stop_requested()) throw Cancelled();
    }

    void report(double fraction) const {
        check();
        if (progress) progress(fraction);
    }

    /// The control for a step that covers part of this call's progress.
    Control part(double from, double to) const {
        if (!progress) return *this;
        return {stop, [outer = progress, from, to](double fraction) { outer(from + fraction * (to - from)); }};
    }
};

}  // namespace verdet
