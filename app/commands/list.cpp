#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "flip98/app/listing.hpp"
#include "flip98/app/options.hpp"
#include "flip98/base/text.hpp"

namespace flip98 {
namespace {

class ListCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.summary("List what there is to choose from");
        options.text("WHAT", subject_, "", fmt::format("{}", fmt::join(names_of(list_subjects()), ", "))).required();
        options.texts("WORDS", query_.words, "", "Only those that have all these words");
        options.texts("--presets", query_.preset_files, "FILE", "Presets of your own");
        options.flag("--json", as_json_, "As a JSON array");
    }

    int run() override {
        const std::vector<ListSubject> subjects = list_subjects();
        const auto found = std::ranges::find(subjects, folded(subject_), &ListSubject::name);
        if (found == subjects.end()) throw Error{"{}", unknown_name("list", subject_, names_of(subjects))};
        const Listing listing = found->list(query_);
        std::cout << (as_json_ ? listing.json.dump(2) + '\n' : as_markdown(listing.rows));
        return 0;
    }

private:
    std::string subject_;
    ListQuery query_;
    bool as_json_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> list_command() { return std::make_unique<ListCommand>(); }

}  // namespace flip98
