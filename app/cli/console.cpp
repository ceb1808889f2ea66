#include "app/cli/console.h"

#include <fmt/format.h>
#include <unistd.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <csignal>
#include <iostream>
#include <thread>

#include "app/cli/command.h"
#include "app/cli/host.h"

namespace verdet::cli {
namespace {

constexpr std::string_view erase_line = "\r\033[K";

std::stop_source& interruption() {
    static std::stop_source source;
    return source;
}

std::atomic<int> caught_signal = 0;
std::atomic<bool> progress_on_screen = false;

void clear_progress() {
    if (progress_on_screen.exchange(false)) std::cerr << erase_line;
}

void check_standard_output() {
    if (!std::cout) throw std::runtime_error(Text::tr("The standard output could not be written.").toStdString());
}

sigset_t stopping_signals() {
    sigset_t signal_set;
    sigemptyset(&signal_set);
    for (const int number : {SIGINT, SIGTERM}) {
        // A shell starts background jobs with Ctrl+C ignored, and they should go on ignoring it.
        struct sigaction inherited{};
        sigaction(number, nullptr, &inherited);
        if (inherited.sa_handler != SIG_IGN) sigaddset(&signal_set, number);
    }
    return signal_set;
}

}  // namespace

void tell(const QString& message) {
    if (Host::current) return Host::current->tell(message);
    clear_progress();
    std::cerr << (QCoreApplication::applicationName() + ": " + message + '\n').toStdString();
}

void print(std::string_view text) {
    if (Host::current) return Host::current->print(text);
    clear_progress();
    std::cout << text;
    check_standard_output();
}

void finish_printing() {
    std::cout.flush();
    check_standard_output();
}

std::string json_line(const nlohmann::ordered_json& json) {
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

void watch_signals() {
    const sigset_t signal_set = stopping_signals();
    pthread_sigmask(SIG_BLOCK, &signal_set, nullptr);
    std::thread([signal_set, source = interruption()] {
        int number = 0;
        sigwait(&signal_set, &number);
        caught_signal = number;
        source.request_stop();
        // A second signal, or a step that does not stop, ends the program at once.
        const timespec patience{.tv_sec = 2, .tv_nsec = 0};
        sigtimedwait(&signal_set, nullptr, &patience);
        resend_signal();
    }).detach();
}

void resend_signal() {
    if (caught_signal == 0) return;
    const sigset_t signal_set = stopping_signals();
    std::signal(caught_signal, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &signal_set, nullptr);
    std::raise(caught_signal);
}

Progress::Progress(const QString& label)
    : label_(label.toStdString()), control_{Host::current ? Host::current->stop : interruption().get_token()} {
    if (Host::current || isatty(STDERR_FILENO) == 0) return;
    const auto first_shown = std::chrono::steady_clock::now() + std::chrono::milliseconds(300);
    control_.progress = [this, first_shown](double fraction) {
        const int percent = static_cast<int>(100 * fraction);
        if (std::chrono::steady_clock::now() < first_shown || shown_percent_.exchange(percent) == percent) return;
        progress_on_screen = true;
        std::cerr << fmt::format("{}{} {}%", erase_line, label_, percent);
    };
}

Progress::~Progress() { clear_progress(); }

}  // namespace verdet::cli
