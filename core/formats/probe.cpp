#include "core/formats/probe.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>
#include <mutex>
#include <set>

#include "core/formats/input_file.h"

// The program forks a keeper, which has no threads and so can fork a worker whenever the last one has died. All three
// share one image, so a request can name its trial by address.
namespace verdet::formats {
namespace {

struct TrialRequest {
    Trial trial;
    time_t cpu_seconds;
    std::array<char, PATH_MAX> path;
};

enum class TrialReply : char { none, survived, died };

struct TrialLine {
    std::mutex mutex;
    int socket = -1;
    bool worker_is_new = true;
    std::set<std::pair<Trial, std::size_t>> survivors;  ///< By a hash of their path and stamp.
};

TrialLine& trial_line() {
    static TrialLine line;
    return line;
}

template <class Message>
bool send_message(int socket, const Message& message) {
    return TEMP_FAILURE_RETRY(::send(socket, &message, sizeof message, MSG_NOSIGNAL)) > 0;
}

template <class Message>
bool receive_message(int socket, Message& message, int flags = 0) {
    return TEMP_FAILURE_RETRY(::recv(socket, &message, sizeof message, flags)) > 0;
}

/// Processor time, so that a slow disk or a busy machine condemns no file.
void die_after(time_t cpu_seconds) {
    const itimerval timer{.it_value = {.tv_sec = cpu_seconds}};
    ::setitimer(ITIMER_PROF, &timer, nullptr);
}

[[noreturn]] void work_on_trials(int socket) {
    for (TrialRequest request{}; receive_message(socket, request);) {
        die_after(request.cpu_seconds);
        try {
            request.trial(request.path.data());
            send_message(socket, TrialReply::survived);
        } catch (const std::exception&) {
            send_message(socket, TrialReply::survived);  // The reader will meet the same error, and report it.
        }
    }
    ::_exit(0);
}

[[noreturn]] void keep_workers(int program_socket) {
    // Nothing of the program's stays open here, and a crash leaves neither a message nor a core file.
    constexpr int socket = STDERR_FILENO + 1;
    ::dup2(program_socket, socket);
    const int nowhere = ::open("/dev/null", O_RDWR);
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) ::dup2(nowhere, standard);
    ::closefrom(socket + 1);
    ::prctl(PR_SET_DUMPABLE, 0);
    // These reach the whole process group. The keeper ends when the program's end of the socket closes.
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) std::signal(number, SIG_IGN);
    for (const int number : {SIGPROF, SIGCHLD}) std::signal(number, SIG_DFL);

    for (char waiting = 0; receive_message(socket, waiting, MSG_PEEK);) {
        const pid_t worker = ::fork();
        if (worker == 0) work_on_trials(socket);
        int status = 0;
        if (worker < 0 || ::waitpid(worker, &status, 0) < 0 || status == 0) break;
        send_message(socket, TrialReply::died);
    }
    ::_exit(0);
}

TrialReply ask_worker(TrialLine& line, const TrialRequest& request) {
    // A worker that was killed while idle has left a reply.
    for (TrialReply stale{}; receive_message(line.socket, stale, MSG_DONTWAIT);) line.worker_is_new = true;
    TrialReply reply = TrialReply::none;
    if (send_message(line.socket, request)) receive_message(line.socket, reply);
    const bool was_new = std::exchange(line.worker_is_new, reply == TrialReply::died);
    // An earlier file may have harmed the worker.
    return reply == TrialReply::died && !was_new ? ask_worker(line, request) : reply;
}

/// `identity` tells files that have been tried already. An empty one is always tried.
void run_trial(Trial trial, const std::filesystem::path& shown, const std::filesystem::path& path, std::uint64_t bytes,
               std::string_view identity) {
    constexpr std::uint64_t least_seconds = 2;
    constexpr std::uint64_t bytes_a_second = 5 << 20;
    TrialRequest request{trial, static_cast<time_t>(least_seconds + bytes / bytes_a_second), {}};
    path.native().copy(request.path.data(), request.path.size() - 1);
    const std::pair key(trial, std::hash<std::string_view>()(identity));

    TrialLine& line = trial_line();
    const std::scoped_lock lock(line.mutex);
    if (line.socket < 0 || line.survivors.contains(key)) return;
    if (ask_worker(line, request) == TrialReply::died) {
        throw FormatError(FormatError::Kind::malformed, shown, Text::tr("Its inner structure is damaged."),
                          Text::tr("Copy the file again, or write it anew."));
    }
    if (!identity.empty()) line.survivors.insert(key);
}

}  // namespace

ProbeProcess::ProbeProcess() {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) return;
    // If a standard stream was closed, its number must not come to mean the socket.
    const int socket = ::fcntl(ends[0], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    ::close(ends[0]);
    id_ = ::fork();
    if (id_ == 0) keep_workers(ends[1]);
    ::close(ends[1]);
    trial_line().socket = socket;
    trial_line().worker_is_new = true;
}

ProbeProcess::~ProbeProcess() {
    TrialLine& line = trial_line();
    const std::scoped_lock lock(line.mutex);
    ::close(std::exchange(line.socket, -1));
    if (id_ > 0) TEMP_FAILURE_RETRY(::waitpid(id_, nullptr, 0));
}

void try_apart(Trial trial, const InputFile& file) {
    run_trial(trial, file.path(), file.library_path(), file.size(),
              fmt::format("{} {} {}", file.path().native(), file.stamp().bytes, file.stamp().modified_ns));
}

void try_apart(Trial trial, const std::filesystem::path& folder, std::uint64_t bytes) {
    run_trial(trial, folder, std::filesystem::absolute(folder), bytes, {});
}

}  // namespace verdet::formats
