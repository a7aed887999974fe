#include "flip98/media/video/child_process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>
#include <utility>

extern char** environ;  // NOLINT(readability-redundant-declaration): POSIX has it in no header.

namespace flip98 {
namespace {

void close_descriptor(int& descriptor) {
    if (descriptor >= 0) ::close(std::exchange(descriptor, -1));
}

/// While it lives, a write by this thread to a closed pipe fails, rather than ending the program.
class QuietBrokenPipe {
public:
    QuietBrokenPipe() {
        sigemptyset(&broken_pipe_);
        sigaddset(&broken_pipe_, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &broken_pipe_, &earlier_);
    }
    QuietBrokenPipe(const QuietBrokenPipe&) = delete;
    QuietBrokenPipe& operator=(const QuietBrokenPipe&) = delete;
    ~QuietBrokenPipe() {
        sigset_t pending{};
        sigpending(&pending);
        if (int taken = 0; sigismember(&pending, SIGPIPE) == 1) sigwait(&broken_pipe_, &taken);
        pthread_sigmask(SIG_SETMASK, &earlier_, nullptr);
    }

private:
    sigset_t broken_pipe_{};
    sigset_t earlier_{};
};

}  // namespace

Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::system_error{errno, std::generic_category(), "pipe"};
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    reading_end_ = ends[0];
    writing_end_ = ends[1];
    fcntl(writing_end_, F_SETFL, O_NONBLOCK);
#ifdef F_SETPIPE_SZ
    fcntl(writing_end_, F_SETPIPE_SZ, 1 << 20);  // Far fewer task switches for a frame.
#endif
}

Pipe::~Pipe() {
    close_descriptor(reading_end_);
    close();
}

bool Pipe::write(std::span<const std::byte> bytes, const WhileWaiting& while_waiting) const {
    const QuietBrokenPipe quiet;
    while (!bytes.empty()) {
        const ssize_t written = ::write(writing_end_, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes = bytes.subspan(written);
            continue;
        }
        if (errno != EAGAIN) return false;
        pollfd room{.fd = writing_end_, .events = POLLOUT};
        poll(&room, 1, 100);
        while_waiting();
    }
    return true;
}

void Pipe::close() { close_descriptor(writing_end_); }

ChildProcess::ChildProcess(std::vector<std::string> arguments, Pipe& input, Pipe& second_input)
    : messages_{std::tmpfile(), std::fclose} {
    if (!messages_) throw std::system_error{errno, std::generic_category(), "no temporary file for its messages"};
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input.reading_end_, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(messages_.get()), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(messages_.get()), STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, second_input.reading_end_, 3);
    const int error = posix_spawnp(&id_, words.front(), &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error{error, std::generic_category()};
    close_descriptor(input.reading_end_);
    close_descriptor(second_input.reading_end_);
}

ChildProcess::~ChildProcess() {
    if (id_ == 0) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

ChildProcess::Ending ChildProcess::wait(const WhileWaiting& while_waiting) {
    int status = -1;
    while (id_ != 0 && waitpid(id_, &status, WNOHANG) == 0) {
        while_waiting();
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    id_ = 0;

    std::string account = WIFSIGNALED(status) ? fmt::format("was ended by a signal ({})", strsignal(WTERMSIG(status)))
                                              : fmt::format("ended with status {}", WEXITSTATUS(status));
    constexpr int most_lines = 3;
    std::array<char, 256> line{};
    std::fseek(messages_.get(), 0, SEEK_SET);
    for (int count = 0; count < most_lines && std::fgets(line.data(), line.size(), messages_.get()); ++count) {
        account += (count == 0 ? ": " : "; ") + std::string{line.data(), std::strcspn(line.data(), "\r\n")};
    }
    return {status == 0, account};
}

}  // namespace flip98
