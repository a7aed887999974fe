// A checked script is kept as bytes, which take less room than its text and need no second reading.
//
//     command    = header item... end
//     item       = a constant, or operations in postfix order up to Op::end
//
// Numbers take seven bits a byte, with the sign in the lowest.
#pragma once

#include <cstdint>
#include <string_view>

#include "flip98/base/bits.hpp"
#include "flip98/base/files.hpp"

namespace flip98::language {

enum class Op : std::uint8_t {
    end,
    // Followed by a number: the value, a variable's symbol, a local's slot, or a place in `operators` or `functions`.
    constant,
    global,
    element,
    local,
    store_global,
    store_element,
    store_local,
    binary,
    function,
    scale,  ///< Multiplies by a unit, and stays at the largest number rather than wrap.
    append_global,
    // Followed by the symbols of two variables.
    same_globals,
    // Followed by a distance, in four bytes.
    skip,
    skip_if_zero,
    // Followed by a length and that many bytes.
    append_text,
    // Alone.
    append_number,
    negate,
    invert,
    is_zero,
    duplicate,
};

struct Header {
    int command;
    int line;
    int column;
    int block;
};

/// Says which argument the next value is for.
struct Item {
    std::uint8_t tag;

    static constexpr Item of(std::size_t place, bool constant) { return {low_byte(place << 1 | (constant ? 1 : 0))}; }
    static constexpr Item end(bool values_vary) { return {low_byte(values_vary ? 0xFF : 0xFE)}; }

    constexpr bool is_end() const { return tag >= 0xFE; }
    constexpr bool is_constant() const { return (tag & 1) != 0; }
    constexpr int place() const { return tag >> 1; }

    friend constexpr bool operator==(Item, Item) = default;
};

class CodeWriter {
public:
    explicit CodeWriter(Bytes& code) : code_{code} {}

    const Bytes& code() const { return code_; }
    std::size_t address() const { return code_.size(); }
    void drop_from(std::size_t address) { code_.resize(address); }

    void number(std::int64_t value) {
        std::uint64_t rest = static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63);
        for (; rest >= 0x80; rest >>= 7) code_.push_back(low_byte(rest | 0x80));
        code_.push_back(low_byte(rest));
    }
    void header(const Header& header) {
        // Most commands have no block, and spend no byte on it.
        number(header.block == 0 ? header.command : ~header.command);
        number(header.line);
        number(header.column);
        if (header.block != 0) number(header.block);
    }
    void item(Item item) { code_.push_back(item.tag); }
    void op(Op op) { code_.push_back(static_cast<std::uint8_t>(op)); }
    void op(Op code, std::int64_t operand) {
        op(code);
        number(operand);
    }
    void text(std::string_view text) {
        op(Op::append_text, std::ssize(text));
        code_.insert(code_.end(), text.begin(), text.end());
    }

    /// Gives what `land` needs to make the skip end there.
    std::size_t skip(Op kind) {
        op(kind);
        code_.resize(code_.size() + sizeof(std::uint32_t));
        return code_.size();
    }
    void land(std::size_t skip) {
        store(&code_[skip - sizeof(std::uint32_t)], static_cast<std::uint32_t>(code_.size() - skip));
    }

private:
    Bytes& code_;
};

class CodeReader {
public:
    CodeReader(const Bytes& code, std::size_t address) : first_{code.data()}, next_{first_ + address} {}

    std::size_t address() const { return next_ - first_; }

    std::int64_t number() {
        std::uint64_t bits = 0;
        for (int shift = 0;; shift += 7) {
            bits |= std::uint64_t{*next_ & 0x7FU} << shift;
            if (*next_++ < 0x80) return static_cast<std::int64_t>(bits >> 1 ^ -(bits & 1));
        }
    }
    int small_number() { return static_cast<int>(number()); }
    Header header() {
        const int command = small_number();
        return {command < 0 ? ~command : command, small_number(), small_number(), command < 0 ? small_number() : 0};
    }
    Item item() { return {*next_++}; }
    Op op() { return static_cast<Op>(*next_++); }
    std::string_view text() {
        const auto length = static_cast<std::size_t>(number());
        next_ += length;
        return as_text({next_ - length, length});
    }
    void skip_if(bool taken) { next_ += sizeof(std::uint32_t) + (taken ? load<std::uint32_t>(next_) : 0); }

private:
    const std::uint8_t* first_;
    const std::uint8_t* next_;
};

}  // namespace flip98::language
