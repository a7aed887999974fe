#include "flip98/scene/trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/base/utf8.hpp"
#include "flip98/effects/routines/chargers.hpp"
#include "flip98/scene/script.hpp"
#include "flip98/scene/spelling.hpp"

namespace flip98 {
namespace {

constexpr std::size_t longest_shared_line = 100;

/// With an escape for whatever could not stand between a script's quotes.
std::string data_name_for(const std::filesystem::path& script) {
    const std::string stem = script.stem().string();
    std::string name;
    for (std::string_view rest = stem; !rest.empty();) {
        const std::optional<utf8::Character> character = utf8::first(rest);
        const std::string_view bytes = rest.substr(0, character ? character->bytes : 1);
        const bool plain = character && !utf8::is_control(character->code) && narrowed(bytes) != "\"" && bytes != "%";
        for (const char byte : bytes) name += plain ? std::string{byte} : fmt::format("%{:02x}", low_byte(byte));
        rest.remove_prefix(bytes.size());
    }
    return name + ".trace.bin";
}

std::string by_option(Instruction instruction, Instruction usual) {
    return instruction == usual ? "" : fmt::format(" by={}", instruction_names[static_cast<int>(instruction)]);
}

std::string work_line(const Work& work) {
    std::string line = "#work";
    for (std::size_t place = 0; place < work_classes.size(); ++place) {
        if (const int count = work.*work_classes[place]; count != 0)
            line += fmt::format(" {}={}", work_names[place], count);
    }
    return line;
}

/// The writes with which the usual routines begin a job.
struct UsualWrite {
    Port port;
    int value;
    std::string_view meaning;
};
constexpr std::array<UsualWrite, 12> usual_writes{{
    {port::shown_page, 0, "Show page 0"},
    {port::shown_page, 1, "Show page 1"},
    {port::accessed_page, 0, "Draw on page 0"},
    {port::accessed_page, 1, "Draw on page 1"},
    {port::palette_index, 0, "Palette: an index, then its green, red and blue"},
    {port::grcg_mode, chargers::grcg::off, "Chargers off"},
    {port::grcg_mode, chargers::grcg::tile_write, "Charger on: the GRCG writing its tiles, or the EGC"},
    {port::grcg_mode, chargers::grcg::read_modify_write, "GRCG: the data are a mask for its tiles"},
    {port::mode_2, mode_2::unlock, "Unlock; then 05 is EGC on and 04 is off; 06 locks"},
    {port::egc_mode, chargers::egc::copy_vram, "EGC: copy all planes within VRAM"},
    {port::egc_mode, chargers::egc::copy_cpu_data, "EGC: shift and mask the CPU's data"},
    {port::egc_mode, chargers::egc::clear_by_cpu_data, "EGC: clear the dots set in the CPU's data"},
}};

/// What a reader would otherwise have to look up.
std::string comment_on(const op::Out& out, Remark remark) {
    switch (remark) {
        case Remark::lost_to_full_fifo: return "## Lost: the FIFO is full.";
        case Remark::egc_byte_write: return "## A byte write to the EGC, which can hang a real machine.";
        case Remark::egc_not_active: return "## Ignored: the EGC is not on.";
        case Remark::none: break;
    }
    const std::uint8_t value = low_byte(out.value);
    for (const UsualWrite& usual : usual_writes) {
        if (usual.port == out.port && usual.value == out.value) return fmt::format("## {}", usual.meaning);
    }
    if (!port::is_gdc_command(out.port) || Gdc::name_of(value).empty()) return "";
    return fmt::format("## {} GDC: {}", port::is_text_gdc(out.port) ? "Text" : "Graphics", Gdc::name_of(value));
}

}  // namespace

TraceWriter::TraceWriter(const std::filesystem::path& path, std::string_view machine)
    : path_{path}, data_name_{data_name_for(path)}, script_{path} {
    write_line(fmt::format("## A flip98 bus trace. It gives the same frames on the machine {:?}.", machine));
}

void TraceWriter::record(const BusEvent& event) {
    const std::int64_t frame = event.time.time_since_epoch() / Frames{1};
    if (std::exchange(frame_, frame) != frame) {
        write_held();
        write_line(fmt::format("\n## Frame {}, line {}", frame, Beam::at(event.time).line));
    }
    if (const auto* work = std::get_if<Work>(&event.operation)) {
        const Work sum = held_work_ + *work;
        const bool fits =
            std::ranges::all_of(work_classes, [&](auto count) { return sum.*count <= most_instructions; });
        if (held_port_ || !fits) write_held();
        held_work_ = held_work_ + *work;
        return;
    }
    const auto* out = std::get_if<op::Out>(&event.operation);
    const std::string comment = out ? comment_on(*out, event.remark) : "";
    const bool may_share =
        out != nullptr && out->width == Width::byte && !port::is_gdc_command(out->port) && !event.too_early;
    if (may_share && comment.empty() && held_port_ == out->port && held_line_.size() < longest_shared_line) {
        held_line_ += fmt::format(" {:#04x}", out->value);
        return;
    }
    write_held();
    if (!comment.empty()) write_line(comment);
    held_line_ = line_for(event.operation) + (event.too_early ? " nowait" : "");
    if (may_share) {
        held_port_ = out->port;
    } else {
        write_held();
    }
}

void TraceWriter::commit() {
    write_held();
    script_.close();
    if (!data_.empty()) write_file(data_path(), data_);
    script_.commit();
}

std::string TraceWriter::line_for(const Operation& operation) {
    using fmt::format;
    return std::visit(
        Overloaded{
            [&](const op::Out& it) {
                return format("#out{} {:#04x} {:#0{}x}", suffix_of(it.width), it.port.number, it.value,
                              hex_length(it.width));
            },
            [&](const op::In& it) { return format("#read_port {:#04x}", it.port.number); },
            [&](const op::Write& it) {
                return format("#poke{} {:#x} {:#0{}x}{}", suffix_of(it.width), it.address.linear(), it.value,
                              hex_length(it.width), by_option(it.by, Instruction::put));
            },
            [&](const op::Read& it) {
                return format("#read{} {:#x}{}", suffix_of(it.width), it.address.linear(),
                              by_option(it.by, Instruction::get));
            },
            [&](const op::Fill& it) { return format("#fill {:#x} {} {:#06x}", it.to.linear(), it.words, it.value); },
            [&](const op::Move& it) {
                return format("#move {:#x} {:#x} {}{}", it.to.linear(), it.from.linear(), it.words,
                              it.direction == Direction::down ? " down" : "");
            },
            [&](const op::Upload& it) {
                if (it.data.empty()) return work_line({.repeats = 1});
                return format("#upload {:#x} \"{}\" at={} words={}", it.to.linear(), data_name_, offset_of(it.data),
                              it.data.size() / 2);
            },
            [&](const op::Download& it) { return format("#download {:#x} {}", it.from.linear(), it.words); },
            [&](const op::Blend& it) {
                if (it.data.empty()) return std::string{};
                const std::size_t data_at = offset_of(it.data);
                return format("#blend {:#x} \"{}\" {} at={} mask={}", it.at.linear(), data_name_, it.data.size() / 2,
                              data_at, offset_of(it.mask));
            },
            [&](const Work& it) { return work_line(it); },
            [&](const op::Vsync& it) { return it.count == 1 ? "#vsync" : format("#vsync {}", it.count); },
            [&](const op::Line& it) { return format("#line {}", it.line); },
            [&](const op::GdcWait&) { return std::string{"#gdc_wait"}; },
            [&](const op::Start&) { return std::string{"\n#start"}; },
        },
        operation);
}

/// The same bytes are stored once.
std::size_t TraceWriter::offset_of(std::span<const std::uint8_t> data) {
    const std::size_t hash = std::hash<std::string_view>{}(as_text(data));
    for (auto [known, end] = offsets_by_hash_.equal_range(hash); known != end; ++known) {
        if (as_text(data_).substr(known->second).starts_with(as_text(data))) return known->second;
    }
    offsets_by_hash_.emplace(hash, data_.size());
    data_.insert(data_.end(), data.begin(), data.end());
    return data_.size() - data.size();
}

void TraceWriter::write_line(std::string_view line) {
    script_bytes_ += line.size() + 1;
    if (std::max(script_bytes_, data_.size()) > Script::most_bytes) {
        throw Error{"{}: the trace would pass {} MiB, the limit for a script; trace a shorter run", path_.string(),
                    Script::most_bytes / mebibyte};
    }
    script_.write(line);
    script_.write("\n");
}

void TraceWriter::write_held() {
    if (!held_line_.empty()) write_line(std::exchange(held_line_, {}));
    if (held_work_ != Work{}) write_line(work_line(std::exchange(held_work_, {})));
    held_port_.reset();
}

}  // namespace flip98
