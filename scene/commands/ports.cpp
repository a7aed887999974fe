// A trace has millions of these, so they ask for their arguments by place.
#include "flip98/base/error.hpp"
#include "flip98/scene/commands/groups.hpp"
#include "flip98/scene/scene.hpp"
#include "flip98/scene/spelling.hpp"

namespace flip98 {
namespace ports {
namespace {

using Values = CommandValues;

/// A bulk operation costs the host about as much as one command for so many words.
constexpr int words_to_a_command = 64;

Port port_of(const Values& values) { return Port{low_word(values.number(0))}; }
Address address_of(const Values& values, int place = 0) {
    return Address{static_cast<std::uint32_t>(values.number(place))};
}

/// Without a count of words, the rest of the file.
std::span<const std::uint8_t> part_of_file(const Values& values, std::size_t first, std::optional<int> words) {
    const std::span<const std::uint8_t> file = values.file(1).bytes();
    const std::size_t size = file.size();
    const std::size_t bytes = words ? static_cast<std::size_t>(2 * *words) : size - std::min(first, size);
    if (first + bytes > size) throw Error{"the file has only {} bytes, and this needs {}", size, first + bytes};
    if (bytes % 2 != 0) throw Error{"{} bytes are not whole words; add a byte to the file, or give words=", bytes};
    if (bytes / 2 > Bus::most_words)
        throw Error{"{} bytes are more than one instruction moves; give at= and words=", bytes};
    return file.subspan(first, bytes);
}

template <Width Size>
void check_out(const Values& values) {
    for (const std::int64_t value : values.all(1)) {
        require_hardware(values.script.machine(), {port_of(values), low_word(value), Size});
    }
}

template <Width Size>
Effect out(Scene& scene, const Values& values) {
    const Bus bus = scene.bus();
    scene.note_write(port_of(values));
    for (const std::int64_t value : values.all(1)) {
        const op::Out write{port_of(values), low_word(value), Size};
        for (Time start; !values.has(2) && (start = bus.earliest_access(write)) > bus.now();) {
            co_await scene.tasks.spin_until(start);
        }
        perform(bus, write);
        co_await bus.give_way();
    }
}

template <bool Prints>
Effect in(Scene& scene, const Values& values) {
    const Bus bus = scene.bus();
    const op::In read{port_of(values)};
    for (Time start; !values.has(1) && (start = bus.earliest_access(read)) > bus.now();) {
        co_await scene.tasks.spin_until(start);
    }
    const std::uint8_t value = bus.in(read.port);
    if (Prints) scene.host.print(fmt::format("in {:#06x} = {:#04x}", read.port.number, value));
}

template <Width Size>
void poke(Scene& scene, const Values& values) {
    Address at = address_of(values);
    for (const std::int64_t value : values.all(1)) {
        perform(scene.bus(), op::Write{at, static_cast<std::uint32_t>(value), Size, values.choice<Instruction>(2)});
        at = at + static_cast<int>(Size);
    }
}

template <Width Size, bool Prints>
void peek(Scene& scene, const Values& values) {
    const Address at = address_of(values);
    const std::uint32_t value = perform(scene.bus(), op::Read{at, Size, values.choice<Instruction>(1)}).value;
    if (!Prints) return;
    scene.host.print(fmt::format("peek{} {:#07x} = {:#0{}x}", suffix_of(Size), at.linear(), value, hex_length(Size)));
}

void in_bulk(Scene& scene, const Operation& operation, std::size_t words) {
    scene.watchdog.count(static_cast<std::int64_t>(words) / words_to_a_command);
    perform(scene.bus(), operation);
}

void fill(Scene& scene, const Values& values) {
    in_bulk(scene, op::Fill{address_of(values), values.number(1), low_word(values.number(2))}, values.number(1));
}

void move(Scene& scene, const Values& values) {
    const Direction direction = values.has(3) ? Direction::down : Direction::up;
    in_bulk(scene, op::Move{address_of(values), address_of(values, 1), values.number(2), direction}, values.number(2));
}

op::Upload upload_of(const Values& values) {
    return {address_of(values), part_of_file(values, values.number(2), values.number_if_given(3))};
}

void upload(Scene& scene, const Values& values) {
    const op::Upload operation = upload_of(values);
    in_bulk(scene, operation, operation.data.size() / 2);
}

void download(Scene& scene, const Values& values) {
    in_bulk(scene, op::Download{address_of(values), values.number(1)}, values.number(1));
}

op::Blend blend_of(const Values& values) {
    const int words = values.number(2);
    const int first = values.number(3);
    return {address_of(values), part_of_file(values, first, words),
            part_of_file(values, values.number_if_given(4).value_or(first + 2 * words), words)};
}

void blend(Scene& scene, const Values& values) { in_bulk(scene, blend_of(values), values.number(2)); }

void work(Scene& scene, const Values& values) {
    Work amount;
    for (int place = 0; place < std::ssize(work_classes); ++place) amount.*work_classes[place] = values.number(place);
    scene.bus().work(amount);
}

Effect gdc_wait(Scene& scene, const Values& /*values*/) { co_await scene.bus().gdc_wait(); }

std::vector<CommandArgument> work_arguments() {
    std::vector<CommandArgument> arguments;
    arguments.reserve(work_names.size());
    for (const std::string_view name : work_names) arguments.push_back(arg::number(name, 0, most_instructions).named());
    return arguments;
}

CommandArgument by(std::string_view usual) {
    return arg::choice("by", {instruction_names.begin(), instruction_names.end()}).named(usual);
}

}  // namespace
}  // namespace ports

std::vector<Command> port_commands() {
    using enum Width;
    const auto unsigned_number = [](std::string_view name, std::int64_t highest) {
        return arg::number(name, 0, highest);
    };
    const CommandArgument port = unsigned_number("PORT", 0xFFFF);
    const CommandArgument linear = unsigned_number("ADDR", Address::highest);
    const CommandArgument bytes = unsigned_number("BYTE", 0xFF).repeated();
    const CommandArgument one_word = unsigned_number("WORD", 0xFFFF);
    const CommandArgument count = unsigned_number("WORDS", Bus::most_words);
    const CommandArgument nowait = arg::flag("nowait");
    const CommandArgument offset = unsigned_number("at", limits::script_bytes).named();
    const CommandArgument put = ports::by("put");
    const CommandArgument get = ports::by("get");
    return {
        {"#out",
         {port, bytes, nowait},
         "Writes each byte to the port. At a GDC each waits for FIFO room",
         ports::out<byte>,
         ports::check_out<byte>},
        {"#outw", {port, one_word, nowait}, "Writes 16 bits to the port", ports::out<word>, ports::check_out<word>},
        {"#in", {port, nowait}, "Reads the port and prints it. A GDC's data are waited for", ports::in<true>},
        {"#read_port", {port, nowait}, "As #in, without printing", ports::in<false>},
        {"#poke", {linear, bytes, put}, "Writes bytes at rising addresses", ports::poke<byte>},
        {"#pokew", {linear, one_word.repeated(), put}, "Writes words", ports::poke<word>},
        {"#poked",
         {linear, unsigned_number("DWORD", 0xFFFF'FFFF).repeated(), put},
         "Writes double words",
         ports::poke<dword>},
        {"#peek", {linear, get}, "Reads a byte and prints it", ports::peek<byte, true>},
        {"#peekw", {linear, get}, "Reads a word and prints it", ports::peek<word, true>},
        {"#peekd", {linear, get}, "Reads a double word and prints it", ports::peek<dword, true>},
        {"#read", {linear, get}, "As #peek, without printing", ports::peek<byte, false>},
        {"#readw", {linear, get}, "As #peekw, without printing", ports::peek<word, false>},
        {"#readd", {linear, get}, "As #peekd, without printing", ports::peek<dword, false>},
        {"#fill", {linear, count, unsigned_number("VALUE", 0xFFFF)}, "REP STOSW", ports::fill},
        {"#move",
         {unsigned_number("DST", Address::highest), unsigned_number("SRC", Address::highest), count, arg::flag("down")},
         "REP MOVSW within VRAM. The addresses are those of the first word moved",
         ports::move},
        {"#upload",
         {linear, arg::file("FILE"), offset, unsigned_number("words", Bus::most_words).named()},
         "REP MOVSW from a file, or from its byte `at` on",
         ports::upload,
         [](const CommandValues& values) { ports::upload_of(values); }},
        {"#download", {linear, count}, "REP MOVSW to main memory, where nothing keeps it", ports::download},
        {"#blend",
         {linear, arg::file("FILE"), count, offset, unsigned_number("mask", limits::script_bytes).named()},
         "A masked row by AND and OR. By default the mask follows the data in the file",
         ports::blend,
         [](const CommandValues& values) { ports::blend_of(values); }},
        {"#work", ports::work_arguments(), "Declares CPU work, as counts of instructions", ports::work},
        {"#gdc_wait", {}, "Waits until both GDCs have nothing left to do", ports::gdc_wait},
    };
}

}  // namespace flip98
