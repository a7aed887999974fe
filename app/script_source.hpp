#pragma once

#include <memory>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "flip98/app/options.hpp"
#include "flip98/scene/host.hpp"
#include "flip98/scene/runner.hpp"

namespace flip98 {

struct ScriptOptions {
    std::string name;

    void declare(Options& options);
};

/// A script with its files, read once.
class ScriptSource {
public:
    ScriptSource(const ScriptOptions& options, std::span<const Profile> machines);

    /// The stage's machine is one of those given above. Throws an Error if the script cannot run on it.
    void queue(Stage& stage, const Host& host) const;
    std::vector<std::filesystem::path> files() const;

private:
    struct ForMachine {
        std::string machine;
        std::shared_ptr<const Script> script;
    };

    std::vector<ForMachine> scripts_;
};

/// For commands that wait for nobody: what a script prints goes to `lines`.
Host printing_host(std::ostream& lines);

}  // namespace flip98
