#include "flip98/app/interrupt.hpp"

#include <csignal>

#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

volatile std::sig_atomic_t interrupted = 0;

}  // namespace

void catch_interrupts() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, a closed terminal stays ignored.
        if (std::signal(signal, [](int) { interrupted = 1; }) == SIG_IGN && signal == SIGHUP)
            std::signal(signal, SIG_IGN);
    }
    std::signal(SIGCHLD, SIG_DFL);  // If a launcher has it ignored, how ffmpeg ended cannot be learnt.
    // A limit on file size or a closed pipe then fails a write, as a full disk does.
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
}

void stop_if_interrupted(std::string_view output) {
    if (interrupted != 0) throw Error{"interrupted; {} was not written", output};
}

}  // namespace flip98
