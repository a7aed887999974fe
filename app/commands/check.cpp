#include <iostream>

#include "flip98/app/options.hpp"
#include "flip98/scene/script.hpp"

namespace flip98 {
namespace {

class CheckCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.summary("Report every error in a script, without running it");
        options.text("SCRIPT", script_, "", "A .scn script").required();
        options.text("--machine", machine_, "NAME", "The machine that it is meant for").shows_default();
    }

    int run() override {
        const Script script{script_, find_profile(machine_)};
        for (const std::string& error : script.errors()) std::cerr << error << '\n';
        return script.errors().empty() ? 0 : 1;
    }

private:
    std::string script_;
    std::string machine_{default_machine};
};

}  // namespace

std::unique_ptr<Subcommand> check_command() { return std::make_unique<CheckCommand>(); }

}  // namespace flip98
