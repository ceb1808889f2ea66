#pragma once

#include <QString>
#include <nlohmann/json_fwd.hpp>

#include <atomic>
#include <string>
#include <string_view>

#include "core/common/control.h"

namespace verdet::cli {

/// A message, on standard error.
void tell(const QString& message);

/// Results, on standard output. Both throw once the output has failed.
void print(std::string_view text);
void finish_printing();

/// One line of strict JSON: a value that is not finite is null, and bytes that are not UTF-8 are replaced.
std::string json_line(const nlohmann::ordered_json& json);

/// Turns Ctrl+C and SIGTERM into a stop request, so that no half-written file is left. Call it before any thread
/// starts.
void watch_signals();
/// Dies of the signal that was caught, if any, as the calling shell expects.
void resend_signal();

/// The Control for a long step. It shows a percentage on a terminal, and nothing in a log.
class Progress {
public:
    explicit Progress(const QString& label);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    const Control& control() const { return control_; }

private:
    std::string label_;
    std::atomic<int> shown_percent_ = -1;
    Control control_;
};

}  // namespace verdet::cli
