#include "flip98/scene/commands.hpp"

#include "flip98/base/error.hpp"
#include "flip98/machine/bus.hpp"
#include "flip98/scene/script.hpp"

namespace flip98 {
namespace {

using Type = CommandArgument::Type;
using Use = CommandArgument::Use;
using Values = CommandValues;
using Statements = std::vector<Statement>;

constexpr CommandArgument number(std::string_view name, std::int64_t highest, Use use = Use::required) {
    return {name, Type::number, use, highest};
}
constexpr CommandArgument flag(std::string_view name) { return {name, Type::flag, Use::named}; }

constexpr CommandArgument port_number = number("PORT", 0xFFFF);
constexpr CommandArgument linear = number("ADDR", Address::highest);
constexpr CommandArgument word_count = number("WORDS", Bus::most_words);
constexpr CommandArgument data_file{"FILE", Type::file};
constexpr CommandArgument by{"by", Type::instruction, Use::named};
constexpr CommandArgument nowait = flag("nowait");
constexpr CommandArgument file_offset = number("at", Script::most_bytes, Use::named);
constexpr CommandArgument file_words = number("words", Bus::most_words, Use::named);

Port port_of(const Values& values) { return Port{low_word(values.number(0))}; }
Address address_of(const Values& values, int place = 0) {
    return Address{static_cast<std::uint32_t>(values.number(place))};
}
Instruction instruction_of(const Values& values, int place, Instruction otherwise) {
    return static_cast<Instruction>(values.number(place, static_cast<int>(otherwise)));
}

/// Without a count of words, the rest of the file.
std::span<const std::uint8_t> part_of_file(const Values& values, std::size_t first, std::optional<std::int64_t> words) {
    const std::size_t size = values.file.size();
    const std::size_t bytes = words ? static_cast<std::size_t>(2 * *words) : size - std::min(first, size);
    if (first + bytes > size) throw Error{"the file has only {} bytes, and this needs {}", size, first + bytes};
    if (bytes % 2 != 0) throw Error{"{} bytes are not whole words; add a byte to the file, or give words=", bytes};
    if (bytes / 2 > Bus::most_words)
        throw Error{"{} bytes are more than one instruction moves; give at= and words=", bytes};
    return values.file.subspan(first, bytes);
}

void out(const Values& values, Statements& statements) {
    for (const std::int64_t byte : values.repeated) {
        statements.push_back({op::Out{port_of(values), low_byte(byte), Width::byte}, false, !values.given[2]});
    }
}

void out_word(const Values& values, Statements& statements) {
    statements.push_back({op::Out{port_of(values), low_word(values.number(1)), Width::word}, false, !values.given[2]});
}

template <bool Prints>
void in(const Values& values, Statements& statements) {
    statements.push_back({op::In{port_of(values)}, Prints, !values.given[1]});
}

template <Width Size>
void poke(const Values& values, Statements& statements) {
    Address at = address_of(values);
    for (const std::int64_t value : values.repeated) {
        statements.push_back(
            {op::Write{at, static_cast<std::uint32_t>(value), Size, instruction_of(values, 2, Instruction::put)}});
        at = at + static_cast<int>(Size);
    }
}

template <Width Size, bool Prints>
void peek(const Values& values, Statements& statements) {
    statements.push_back({op::Read{address_of(values), Size, instruction_of(values, 1, Instruction::get)}, Prints});
}

void fill(const Values& values, Statements& statements) {
    statements.push_back({op::Fill{address_of(values), values.number(1), low_word(values.number(2))}});
}

void move(const Values& values, Statements& statements) {
    const Direction direction = values.given[3] ? Direction::down : Direction::up;
    statements.push_back({op::Move{address_of(values), address_of(values, 1), values.number(2), direction}});
}

void upload(const Values& values, Statements& statements) {
    statements.push_back({op::Upload{address_of(values), part_of_file(values, values.number(2), values.given[3])}});
}

void download(const Values& values, Statements& statements) {
    statements.push_back({op::Download{address_of(values), values.number(1)}});
}

void blend(const Values& values, Statements& statements) {
    const int words = values.number(2);
    const int first = values.number(3);
    statements.push_back({op::Blend{address_of(values), part_of_file(values, first, words),
                                    part_of_file(values, values.number(4, first + 2 * words), words)}});
}

void work(const Values& values, Statements& statements) {
    Work amount;
    for (int place = 0; place < std::ssize(work_classes); ++place) amount.*work_classes[place] = values.number(place);
    statements.push_back({amount});
}

void vsync(const Values& values, Statements& statements) { statements.push_back({op::Vsync{values.number(0, 1)}}); }
void line(const Values& values, Statements& statements) { statements.push_back({op::Line{values.number(0)}}); }

template <typename Kind>
void plain(const Values& /*values*/, Statements& statements) {
    statements.push_back({Kind{}});
}

std::vector<CommandArgument> work_arguments() {
    std::vector<CommandArgument> arguments;
    arguments.reserve(work_names.size());
    for (const std::string_view name : work_names) arguments.push_back(number(name, most_instructions, Use::named));
    return arguments;
}

}  // namespace

std::string Command::usage() const {
    std::string text{name};
    for (const CommandArgument& argument : arguments) {
        const std::string_view value = argument.type == Type::number ? "=N" : "=INSTRUCTION";
        switch (argument.use) {
            case Use::required: text += fmt::format(" {}", argument.name); break;
            case Use::optional: text += fmt::format(" [{}]", argument.name); break;
            case Use::repeated: text += fmt::format(" {}...", argument.name); break;
            case Use::named:
                text += fmt::format(" [{}{}]", argument.name, argument.type == Type::flag ? "" : value);
                break;
        }
    }
    return text;
}

const std::vector<Command>& script_commands() {
    constexpr CommandArgument bytes = number("BYTE", 0xFF, Use::repeated);
    static const std::vector<Command> commands{
        {"#out", {port_number, bytes, nowait}, "Writes each byte to the port. At a GDC each waits for FIFO room", out},
        {"#outw", {port_number, number("WORD", 0xFFFF), nowait}, "Writes 16 bits to the port", out_word},
        {"#in", {port_number, nowait}, "Reads the port and prints it. A GDC's data are waited for", in<true>},
        {"#read_port", {port_number, nowait}, "As #in, without printing", in<false>},
        {"#poke", {linear, bytes, by}, "Writes bytes at rising addresses", poke<Width::byte>},
        {"#pokew", {linear, number("WORD", 0xFFFF, Use::repeated), by}, "Writes words", poke<Width::word>},
        {"#poked",
         {linear, number("DWORD", 0xFFFF'FFFF, Use::repeated), by},
         "Writes double words",
         poke<Width::dword>},
        {"#peek", {linear, by}, "Reads a byte and prints it", peek<Width::byte, true>},
        {"#peekw", {linear, by}, "Reads a word and prints it", peek<Width::word, true>},
        {"#peekd", {linear, by}, "Reads a double word and prints it", peek<Width::dword, true>},
        {"#read", {linear, by}, "As #peek, without printing", peek<Width::byte, false>},
        {"#readw", {linear, by}, "As #peekw, without printing", peek<Width::word, false>},
        {"#readd", {linear, by}, "As #peekd, without printing", peek<Width::dword, false>},
        {"#fill", {linear, word_count, number("VALUE", 0xFFFF)}, "REP STOSW", fill},
        {"#move",
         {number("DST", Address::highest), number("SRC", Address::highest), word_count, flag("down")},
         "REP MOVSW within VRAM. The addresses are those of the first word moved",
         move},
        {"#upload",
         {linear, data_file, file_offset, file_words},
         "REP MOVSW from a file, or from its byte `at` on",
         upload},
        {"#download", {linear, word_count}, "REP MOVSW to main memory, where nothing keeps it", download},
        {"#blend",
         {linear, data_file, word_count, file_offset, number("mask", Script::most_bytes, Use::named)},
         "A masked row by AND and OR. By default the mask follows the data in the file",
         blend},
        {"#work", work_arguments(), "Declares CPU work, as counts of instructions", work},
        {"#vsync",
         {number("N", Script::longest / Frames{1}, Use::optional)},
         "Waits for the start of vertical sync, N times",
         vsync},
        {"#line", {number("LINE", raster::lines - 1)}, "Waits until that scan line next begins", line},
        {"#gdc_wait", {}, "Waits until both GDCs have nothing left to do", plain<op::GdcWait>},
        {"#start", {}, "Time 0. What comes before it is neither timed nor recorded", plain<op::Start>},
    };
    return commands;
}

}  // namespace flip98
