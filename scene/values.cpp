#include "flip98/scene/values.hpp"

#include <algorithm>
#include <stdexcept>

#include "flip98/base/error.hpp"
#include "flip98/scene/commands.hpp"
#include "flip98/scene/language/evaluator.hpp"
#include "flip98/scene/script.hpp"

namespace flip98 {

std::vector<std::string> CommandValues::texts(Key key) const {
    std::vector<std::string> texts;
    for (const std::int64_t value : all(key)) texts.push_back(texts_[value]);
    return texts;
}

Rgb444 CommandValues::colour_of(std::int64_t value) { return flip98::colour_of(low_word(value)); }

Name CommandValues::name_of(std::int64_t value) const {
    return {static_cast<int>(value), script.program().symbols[value].name};
}

const SceneFile& CommandValues::file_of(std::int64_t value) const { return script.named_files()[value]; }

std::optional<Rgb444> CommandValues::colour_instead(Key key) const {
    const std::int64_t value = wide_number(key);
    return value < 0 ? std::optional{colour_of(~value)} : std::nullopt;
}

const SceneFile& CommandValues::find_file(const std::string& name) const {
    const language::Program& program = script.program();
    return script.named_files().find(program.sources[program.source_at(address_)].folder, name);
}

int CommandValues::find(std::string_view name) const {
    const auto& arguments = command_->arguments;
    const auto found = std::ranges::find(arguments, name, &CommandArgument::name);
    if (found == arguments.end()) {
        throw std::logic_error{fmt::format("{} reads an argument '{}' that it does not declare", command_->name, name)};
    }
    return static_cast<int>(found - arguments.begin());
}

std::size_t CommandValues::load(std::size_t address, Scene* scene) {
    using namespace language;
    const Program& program = script.program();
    CodeReader code{program.code, address};
    const Header header = code.header();
    command_ = &all_commands()[header.command];
    arguments_ = command_->arguments.data();
    block_ = header.block;
    address_ = address;
    std::fill_n(spans_.begin(), command_->arguments.size(), Span{});
    numbers_.clear();
    texts_.clear();

    Item item = code.item();
    for (; !item.is_end(); item = code.item()) {
        const CommandArgument& argument = arguments_[item.place()];
        std::int64_t value = 0;
        if (item.is_constant()) {
            value = code.number();
        } else if (argument.type == CommandArgument::Type::text || argument.type == CommandArgument::Type::setting) {
            value = std::ssize(texts_);
            texts_.push_back(evaluate_text(code, scene));
        } else {
            value = evaluate(code, scene);
            if (!argument.admits(value)) throw Error{"{}", argument.refusal(value)};
        }
        Span& span = spans_[item.place()];
        if (span.count++ == 0) span.first = static_cast<std::uint32_t>(numbers_.size());
        numbers_.push_back(value);
    }
    vary_ = item == Item::end(true);
    return code.address();
}

}  // namespace flip98
