// The built program, run as a user would.
#pragma once

#include <sys/wait.h>

#include <cstdlib>

#include "flip98/base/files.hpp"
#include "support/scratch.hpp"

namespace flip98::test {

constexpr std::size_t frame_bytes = 1'024'000;

inline std::string text_of(const std::filesystem::path& path) {
    return std::string{as_text(read_file(path, 256 * mebibyte))};
}

class CommandLine : public testing::Test {
public:
    /// In the scratch folder. Gives the exit status.
    int run(std::string_view arguments, std::string_view environment = "") {
        const int status =
            std::system(fmt::format("cd '{}' && env {} '{}' {} >'{}' 2>'{}'", folder.path().string(), environment,
                                    FLIP98_PROGRAM, arguments, (streams / "out").string(), (streams / "err").string())
                            .c_str());
        out = text_of(streams / "out");
        err = text_of(streams / "err");
        return WEXITSTATUS(status);
    }

    /// Whether a page of docs/ has what the command prints.
    testing::AssertionResult manual_has(std::string_view page, std::string_view command) {
        if (run(command) == 0 &&
            text_of(fmt::format(FLIP98_SOURCE_DIR "/docs/{}", page)).find(out) != std::string::npos) {
            return testing::AssertionSuccess();
        }
        return testing::AssertionFailure() << "paste the output of 'flip98 " << command << "' into docs/" << page;
    }

    ScratchFolder folder;
    ScratchFolder streams;
    std::string out;
    std::string err;
};

}  // namespace flip98::test
