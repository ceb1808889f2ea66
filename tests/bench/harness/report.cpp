#include "tests/bench/harness/report.h"

#include <fmt/core.h>

#include <cmath>

namespace verdet::bench {
namespace {

void print_row(const std::string& name, const std::string& wall, const std::string& cpu, const std::string& rate,
               const std::string& peak, const std::string& target) {
    fmt::print("| {:<58} | {:>8} | {:>8} | {:>22} | {:>7} | {:<18} |\n", name, wall, cpu, rate, peak, target);
    std::fflush(stdout);
}

std::string three_digits(double value) {
    return value >= 100 ? fmt::format("{:.0f}", value) : fmt::format("{:.3g}", value);
}

std::string duration_text(double seconds) {
    if (std::isnan(seconds)) return {};
    if (seconds < 1e-3) return three_digits(seconds * 1e6) + " µs";
    return seconds < 1 ? three_digits(seconds * 1e3) + " ms" : three_digits(seconds) + " s";
}

std::string outcome(const std::string& target, bool met) { return target + (met ? ", met" : ", MISSED"); }

}  // namespace

void print_heading() {
    print_row("Work", "Time", "CPU", "Rate or figure", "Peak MB", "Target");
    fmt::print("|{0:-<60}|{0:-<9}:|{0:-<9}:|{0:-<23}:|{0:-<8}:|{0:-<20}|\n", "");
}

void print_timing(const Work& work, const Timing& timing) {
    print_row(
        work.name, duration_text(timing.wall_s), duration_text(timing.cpu_s),
        work.items > 0 ? fmt::format("{} {}/s", three_digits(work.items / timing.wall_s), work.unit) : "",
        std::isnan(timing.peak_mb) ? "" : fmt::format("{:.0f}", timing.peak_mb),
        std::isnan(work.budget_s) ? "" : outcome("≤ " + duration_text(work.budget_s), timing.wall_s <= work.budget_s));
}

void print_figure(const std::string& name, double value, Target target) {
    std::string verdict;
    if (!std::isnan(target.at_least)) verdict = outcome("≥ " + three_digits(target.at_least), value >= target.at_least);
    if (!std::isnan(target.at_most)) verdict = outcome("≤ " + three_digits(target.at_most), value <= target.at_most);
    print_row(name, "", "", three_digits(value), "", verdict);
}

}  // namespace verdet::bench
