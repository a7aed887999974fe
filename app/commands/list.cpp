#include <fmt/ranges.h>

#include <algorithm>
#include <iostream>

#include "flip98/app/commands/commands.hpp"
#include "flip98/app/effect_source.hpp"
#include "flip98/app/listing.hpp"
#include "flip98/app/options.hpp"
#include "flip98/base/text.hpp"

namespace flip98 {
namespace {

class ListCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.summary("List what there is to choose from");
        options.text("WHAT", subject_, "", fmt::format("{}", fmt::join(names_of(list_subjects), ", "))).required();
        options.texts("WORDS", query_.words, "", "Only those that have all these words");
        declare_presets(options, preset_files_);
        options.flag("--json", as_json_, "As a JSON array");
        options.example("list presets iris", "Search by word, game or technique");
        options.example("list machines --json", "For another program");
    }

    int run() override {
        load_presets(preset_files_);
        const auto* const found = std::ranges::find(list_subjects, folded(subject_), &ListSubject::name);
        if (found == list_subjects.end()) throw Error{"{}", unknown_name("list", subject_, names_of(list_subjects))};
        const Listing listing = found->list(query_);
        std::cout << (as_json_ ? listing.json.dump(2) + '\n' : as_markdown(listing.rows));
        return 0;
    }

private:
    std::string subject_;
    ListQuery query_;
    std::vector<std::string> preset_files_;
    bool as_json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> list_command() { return std::make_unique<ListCommand>(); }

}  // namespace flip98
