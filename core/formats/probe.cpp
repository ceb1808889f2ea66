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
// share one image, so a request can name its probe by address.
//
// A fork copies the locks that other threads hold, and nothing ever releases them. So the keeper is forked on loading,
// when no thread can be in this code. A host's thread may still be in a library that both use: a worker that waits for
// too long therefore takes its keeper with it, and another is forked.
namespace verdet::formats {
namespace {

struct ProbeRequest {
    Probe read;
    time_t cpu_seconds;
    std::array<char, PATH_MAX> path;
};

enum class ProbeReply : char { none, survived, died };

template <class Message>
bool send_message(int socket, const Message& message) {
    return TEMP_FAILURE_RETRY(::send(socket, &message, sizeof message, MSG_NOSIGNAL)) > 0;
}

template <class Message>
bool receive_message(int socket, Message& message, int flags = 0) {
    return TEMP_FAILURE_RETRY(::recv(socket, &message, sizeof message, flags)) > 0;
}

[[noreturn]] void work_on_probes(int socket) {
    constexpr time_t waits_per_cpu_second = 30;  // A minute for a small file.
    for (ProbeRequest request{}; receive_message(socket, request); ::alarm(0)) {
        // Only processor time condemns a file, so that a slow disk or a busy machine does not.
        const itimerval timer{.it_value = {.tv_sec = request.cpu_seconds}};
        ::setitimer(ITIMER_PROF, &timer, nullptr);
        ::alarm(waits_per_cpu_second * request.cpu_seconds);
        try {
            request.read(request.path.data());
        } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the reader will meet it too, and report it.
        }
        send_message(socket, ProbeReply::survived);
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
    // No handler of the host's may run here.
    const sigset_t none{};
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    // These reach the whole process group. The keeper ends when the program's end of the socket closes.
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGUSR1, SIGUSR2}) std::signal(number, SIG_IGN);

    for (char waiting = 0; receive_message(socket, waiting, MSG_PEEK);) {
        const pid_t worker = ::fork();
        if (worker == 0) work_on_probes(socket);
        int status = 0;
        if (worker < 0 || ::waitpid(worker, &status, 0) < 0 || status == 0 || WTERMSIG(status) == SIGALRM) break;
        send_message(socket, ProbeReply::died);
    }
    ::_exit(0);
}

/// The program's line to its keeper.
class Prober {
public:
    Prober() noexcept { restart(); }
    ~Prober() {
        if (const std::unique_lock idle(mutex_, std::try_to_lock); idle) stop();
    }

    /// `identity` tells files that have been probed already. An empty one is always probed.
    void run(Probe read, const std::filesystem::path& shown, const std::filesystem::path& path, std::uint64_t bytes,
             std::string_view identity) {
        constexpr std::uint64_t least_seconds = 2;
        constexpr std::uint64_t bytes_a_second = 5 << 20;
        ProbeRequest request{read, static_cast<time_t>(least_seconds + bytes / bytes_a_second), {}};
        path.native().copy(request.path.data(), request.path.size() - 1);
        const std::pair key(read, std::hash<std::string_view>()(identity));

        const std::scoped_lock lock(mutex_);
        if (survivors_.contains(key)) return;
        // A forked copy of the host must not take the replies that are meant for its parent.
        ProbeReply reply = owner_ == ::getpid() ? ask(request) : ProbeReply::none;
        if (reply == ProbeReply::none) {
            restart();
            reply = ask(request);
        }
        if (reply == ProbeReply::died) {
            throw FormatError(FormatError::Kind::malformed, shown, Text::tr("Its inner structure is damaged."),
                              Text::tr("Copy the file again, or write it anew."));
        }
        if (!identity.empty()) survivors_.insert(key);
    }

private:
    void stop() {
        // Unlike closing, this is felt even if a forked copy of the host holds the socket too.
        if (owner_ == ::getpid() && keeper_ > 0 && ::shutdown(socket_, SHUT_RDWR) == 0)
            TEMP_FAILURE_RETRY(::waitpid(keeper_, nullptr, 0));
        if (owner_ == ::getpid()) ::close(socket_);
        socket_ = -1;
    }

    void restart() {
        stop();
        std::array<int, 2> ends{};
        if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) return;
        // If a standard stream was closed, its number must not come to mean the socket.
        socket_ = ::fcntl(ends[0], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        ::close(ends[0]);
        owner_ = ::getpid();
        keeper_ = ::fork();
        if (keeper_ == 0) keep_workers(ends[1]);
        ::close(ends[1]);
        worker_is_new_ = true;
    }

    ProbeReply ask(const ProbeRequest& request) {
        // A worker that was killed while idle has left a reply.
        for (ProbeReply stale{}; receive_message(socket_, stale, MSG_DONTWAIT);) worker_is_new_ = true;
        ProbeReply reply = ProbeReply::none;
        if (send_message(socket_, request)) receive_message(socket_, reply);
        const bool was_new = std::exchange(worker_is_new_, reply == ProbeReply::died);
        // An earlier file may have harmed the worker.
        return reply == ProbeReply::died && !was_new ? ask(request) : reply;
    }

    std::mutex mutex_;
    int socket_ = -1;
    pid_t owner_ = -1, keeper_ = -1;
    bool worker_is_new_ = true;
    std::set<std::pair<Probe, std::size_t>> survivors_;  ///< By a hash of their path and stamp.
} prober;

}  // namespace

void probe(Probe read, const InputFile& file) {
    const auto [bytes, modified_ns, status_changed_ns] = file.version()->stamp();
    prober.run(read, file.path(), file.library_path(), file.size(),
               fmt::format("{} {} {} {}", file.path().native(), bytes, modified_ns, status_changed_ns));
}

void probe(Probe read, const std::filesystem::path& folder, std::uint64_t bytes) {
    prober.run(read, folder, std::filesystem::absolute(folder), bytes, {});
}

}  // namespace verdet::formats
