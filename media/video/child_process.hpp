#pragma once

#include <sys/types.h>

#include <cstddef>
#include <cstdio>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace flip98 {

/// It is called again and again during a long wait, and may throw to end it.
using WhileWaiting = std::function<void()>;

/// A pipe into another program.
class Pipe {
public:
    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    /// Gives false if the reader has gone.
    bool write(std::span<const std::byte> bytes, const WhileWaiting& while_waiting = [] {}) const;
    /// The reader meets the end.
    void close();

private:
    friend class ChildProcess;

    int reading_end_ = -1;
    int writing_end_ = -1;
};

/// A program from the PATH, started with no shell. It is killed if nobody has waited for it.
class ChildProcess {
public:
    /// It reads `input` as its standard input, and `second_input` as descriptor 3. Throws std::system_error.
    ChildProcess(std::vector<std::string> arguments, Pipe& input, Pipe& second_input);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    struct Ending {
        bool succeeded;
        /// How it ended, and the first lines that it printed.
        std::string account;
    };
    Ending wait(const WhileWaiting& while_waiting);

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> messages_;
    pid_t id_ = 0;
};

}  // namespace flip98
