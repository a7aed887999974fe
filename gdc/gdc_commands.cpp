// What each GDC command and parameter does as it leaves the FIFO.
#include <algorithm>
#include <optional>

#include "flip98/gdc/gdc.hpp"

namespace flip98 {
namespace {

constexpr std::uint8_t reset_2 = 0x01;
constexpr std::uint8_t reset_3 = 0x09;
constexpr std::uint8_t stop_2 = 0x05;
constexpr std::uint8_t start_2 = 0x6B;

template <std::size_t Size>
void put(std::array<std::uint8_t, Size>& bytes, int index, std::uint8_t byte) {
    if (index < static_cast<int>(Size)) bytes[index] = byte;
}

std::optional<Figure::Shape> shape_of(int type, bool by_gchrd) {
    using Shape = Figure::Shape;
    switch (type | (by_gchrd ? 1 : 0)) {
        case 0x00: return Shape::dots;
        case 0x08: return Shape::line;
        case 0x20: return Shape::arc;
        case 0x40: return Shape::rectangle;
        case 0x10 | 1: return Shape::character;
        case 0x90 | 1: return Shape::slanted_character;
        default: return std::nullopt;
    }
}

}  // namespace

Gdc::Command Gdc::decode(std::uint8_t code) {
    const bool valid_transfer = bits<4, 3>(code) != 1;
    if ((code & 0xE4) == 0x20 && valid_transfer) return Command::wdat;
    if ((code & 0xE4) == 0xA0 && valid_transfer) return Command::rdat;
    if ((code & 0xF0) == gdc_command::scroll) return Command::pram;
    switch (code) {
        case gdc_command::reset:
        case reset_2:
        case reset_3: return Command::reset;
        case gdc_command::sync_and_stop:
        case gdc_command::sync_and_start: return Command::sync;
        case gdc_command::start:
        case start_2: return Command::start;
        case gdc_command::stop:
        case stop_2: return Command::stop;
        case gdc_command::zoom: return Command::zoom;
        case gdc_command::pitch: return Command::pitch;
        case gdc_command::csrw: return Command::csrw;
        case gdc_command::mask: return Command::mask;
        case gdc_command::csrform: return Command::csrform;
        case gdc_command::figs: return Command::figs;
        case gdc_command::gchrd: return Command::gchrd;
        case gdc_command::figd: return Command::figd;
        case gdc_command::lpen: return Command::lpen;
        case gdc_command::csrr: return Command::csrr;
        default: return Command::none;
    }
}

Gdc::Command Gdc::known(std::uint8_t code) const {
    const bool needs_7220a = code == reset_2 || code == reset_3;
    return needs_7220a && model_ == GdcModel::upd7220 ? Command::none : decode(code);
}

std::string_view Gdc::name_of(std::uint8_t code) {
    static constexpr std::array names{"",     "RESET", "SYNC", "START", "STOP", "ZOOM",  "PITCH", "CSRFORM", "SCROLL",
                                      "CSRW", "CSRR",  "MASK", "FIGS",  "FIGD", "GCHRD", "WDAT",  "RDAT",    "LPEN"};
    const bool writes_pattern = decode(code) == Command::pram && bit(code, 3);
    return writes_pattern ? "TEXTW" : names[static_cast<int>(decode(code))];
}

void Gdc::begin_command(std::uint8_t code, bool can_draw) {
    code_ = code;
    command_ = known(code);
    parameters_taken_ = 0;
    const bool draws = command_ >= Command::figd && command_ <= Command::rdat;
    if (draws && !can_draw) command_ = Command::none;

    const auto reply = [&](std::initializer_list<int> bytes) {
        fifo_.turn(true);
        for (const int byte : bytes) fifo_.push({.byte = low_byte(byte)});
    };
    const int address = cursor_.address.value;
    switch (command_) {
        case Command::reset: displaying_ = code == reset_3; break;
        case Command::sync: displaying_ = bit(code, 0); break;
        case Command::start: displaying_ = true; break;
        case Command::stop: displaying_ = false; break;
        case Command::figs: figure_format_.reset_values(false); break;
        case Command::figd:
        case Command::gchrd: begin_figure(command_); break;
        case Command::wdat: write_mode_ = static_cast<WriteMode>(bits<1, 0>(code)); break;
        case Command::csrr: reply({address, address >> 8, address >> 16, cursor_.mask, cursor_.mask >> 8}); break;
        case Command::lpen: reply({0, 0, 0}); break;
        case Command::rdat:
            reply({});
            begin_job(Job::read_words, Figure::Shape::dots);
            break;
        default: break;
    }
}

void Gdc::take_parameter(std::uint8_t byte) {
    const int index = parameters_taken_;
    parameters_taken_ = command_ == Command::wdat ? 1 - index : std::min(index + 1, Fifo::capacity);
    const auto pitch_of = [&](int low) { return low | (model_ == GdcModel::upd7220a ? sync_.pitch_high() : 0); };
    switch (command_) {
        case Command::reset:
        case Command::sync:
            put(sync_.raw, index, byte);
            if (index == 1 || index == 4) pitch_ = pitch_of(low_byte(sync_.active_words()));
            break;
        case Command::zoom:
            if (index == 0) zoom_ = bits<3, 0>(byte) + 1;
            break;
        case Command::pitch:
            if (index == 0) pitch_ = pitch_of(byte);
            break;
        case Command::mask:
            if (index == 0) cursor_.mask = make_word(byte, high_byte(cursor_.mask));
            if (index == 1) cursor_.mask = make_word(low_byte(cursor_.mask), byte);
            break;
        case Command::csrform: put(row_format_.raw, index, byte); break;
        case Command::pram: put(ram_, bits<3, 0>(code_) + index, byte); break;
        case Command::figs: put(figure_format_.raw, index, byte); break;
        case Command::csrw: take_cursor_byte(index, byte); break;
        case Command::wdat: take_write_data(index, byte); break;
        default: break;
    }
}

/// The address, low byte first; then 7-4: dot, 3: WG, 1-0: the address's top bits.
void Gdc::take_cursor_byte(int index, std::uint8_t byte) {
    if (index > 2) return;
    const int field = index == 2 ? 0x03 : 0xFF;
    cursor_.address.value = select(field << 8 * index, byte << 8 * index, cursor_.address.value);
    if (index == 2) {
        cursor_.mask = low_word(1 << bits<7, 4>(byte));
        whole_words_ = bit(byte, 3) && model_ == GdcModel::upd7220a;
    }
}

void Gdc::take_write_data(int index, std::uint8_t byte) {
    const bool by_words = transferred_bits() == 0xFFFF;
    write_data_ = make_word(by_words && index == 1 ? low_byte(write_data_) : byte, byte);
    if (by_words && index == 0) return;
    if (!whole_words_) write_data_ = bit(write_data_, 0) ? 0xFFFF : 0;
    begin_job(Job::write_words, Figure::Shape::dots);
}

void Gdc::begin_figure(Command command) {
    if (const auto shape = shape_of(figure_format_.type(), command == Command::gchrd)) {
        begin_job(Job::figure, *shape);
    } else {
        figure_format_.reset_values(true);
    }
}

void Gdc::begin_job(Job job, Figure::Shape shape) {
    job_ = job;
    job_cycles_done_ = 0;
    figure_ = Figure{shape, figure_format_, ram_, zoom_, pitch_};
    if (job == Job::read_words) {  // RDAT moves DC words where everything else moves DC + 1.
        Cursor unused;
        std::array<Stroke, 1> dropped{};
        figure_.run(unused, 1, dropped, false);
    }
    if (!working()) figure_format_.reset_values(true);
}

/// Bits 4-3 of WDAT and RDAT choose the word, its low byte or its high byte.
std::uint16_t Gdc::transferred_bits() const {
    static constexpr std::array<std::uint16_t, 4> by_type{0xFFFF, 0xFFFF, 0x00FF, 0xFF00};
    return by_type[bits<4, 3>(code_)];
}

}  // namespace flip98
