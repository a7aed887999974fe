// The start state, and the wiring of memory to the CPU and to the graphics GDC.
#include "flip98/machine/chips.hpp"

namespace flip98 {
namespace {

/// The GDC has the leftmost dot in bit 0 of a word, and the CPU in bit 7: each byte is reversed where it stands.
constexpr auto mirror_images = [] {
    std::array<std::uint8_t, 256> bytes{};
    for (int byte = 0; byte < 256; ++byte) bytes[byte] = mirrored(low_byte(byte));
    return bytes;
}();
constexpr std::uint16_t mirrored_bytes(std::uint16_t word) {
    return make_word(mirror_images[low_byte(word)], mirror_images[high_byte(word)]);
}
static_assert(mirrored_bytes(0x0201) == 0x4080);

/// The accessed page as the graphics GDC sees it: planes E, B, R and G one after the other.
class GraphicsGdcWiring final : public DrawingMemory {
public:
    GraphicsGdcWiring(GraphicsMemory& memory, const Equipment& equipment) : memory_{memory}, equipment_{equipment} {}

    std::uint16_t read(WordAddress address) override {
        const PlaneAddress at = locate(address);
        Page& page = memory_.accessed();
        return at.plane < equipment_.planes ? mirrored_bytes(page.at<std::uint16_t>(at.plane, at.offset)) : 0xFFFF;
    }

    void write(const Drawing& drawing) override {
        using enum WriteMode;
        if (charged()) {
            write_charged(drawing);
            return;
        }
        switch (drawing.mode) {
            case replace: write_plainly<replace>(drawing); break;
            case complement: write_plainly<complement>(drawing); break;
            case clear: write_plainly<clear>(drawing); break;
            case set: write_plainly<set>(drawing); break;
        }
    }

    bool takes_dots_together() const override { return memory_.route() != GraphicsMemory::Route::egc; }

private:
    bool charged() const {
        return equipment_.charger == Charger::egc && memory_.route() != GraphicsMemory::Route::plain;
    }

    void write_charged(const Drawing& drawing) {
        for (const Stroke& stroke : drawing.strokes) {
            const auto dots = low_word(stroke.mask & drawing.data.value_or(stroke.pattern));
            const bool is_blank = !drawing.data && (stroke.mask == 0 ? stroke.pattern : dots) == 0;
            if (!is_blank) memory_.write(locate({stroke.word}), mirrored_bytes(dots));
        }
    }

    template <WriteMode Mode>
    void write_plainly(const Drawing drawing) {
        Page& page = memory_.accessed();
        for (const Stroke stroke : drawing.strokes) {
            const PlaneAddress at = locate({stroke.word});
            const std::uint16_t pattern = drawing.data.value_or(stroke.pattern);
            const bool is_even = low_word(pattern + 1) <= 1;  // As nearly all are: 0000 or FFFF.
            auto& dots = page.at<std::uint16_t>(at.plane, at.offset);
            dots = written(Mode, dots, mirrored_bytes(stroke.mask), is_even ? pattern : mirrored_bytes(pattern));
        }
    }

    static PlaneAddress locate(WordAddress address) {
        return {bits<15, 14>(address.value - plane_words), 2 * bits<13, 0>(address.value)};
    }

    GraphicsMemory& memory_;
    const Equipment& equipment_;
};

void send(Gdc& gdc, std::uint8_t command, std::span<const std::uint8_t> parameters) {
    gdc.write_command(command, Time{});
    for (const std::uint8_t byte : parameters) gdc.write_parameter(byte, Time{});
    gdc.run_until(Time{}, nullptr);
}

bool in_text(Address address) { return address.linear() - address::text.linear() < TextMemory::bytes; }
int text_offset(Address address) { return static_cast<int>(address.linear() - address::text.linear()); }

}  // namespace

Chips::Chips(const Equipment& fitted, std::shared_ptr<const CharacterRom> rom)
    : equipment{fitted}, characters{std::move(rom)}, text_gdc{fitted.gdc}, graphics_gdc{fitted.gdc} {
    palette.select_analog(fitted.analog_palette);

    // The BIOS's values.
    using Three = std::array<std::uint8_t, 3>;
    constexpr std::array<std::uint8_t, 4> one_partition{0x00, 0x00, 0xF0, 0x3F};
    set_gdcs_instant(true);
    send(text_gdc, gdc_command::sync_and_start, bios_sync::text);
    send(text_gdc, gdc_command::csrform, Three{0x0F, 0x00, 0x7B});
    send(text_gdc, gdc_command::scroll, one_partition);
    send(graphics_gdc, gdc_command::sync_and_start, bios_sync::graphics);
    send(graphics_gdc, gdc_command::csrform, Three{0x00, 0x00, 0x01});
    send(graphics_gdc, gdc_command::scroll, one_partition);
}

bool Chips::in_glyph_window(Address address) const {
    return equipment.charger == Charger::egc && address.linear() - address::glyph_window.linear() < 0x1000;
}

std::uint8_t Chips::read8(Address address) {
    if (const PlaneAddress at = locate(address); at.plane != no_plane) return graphics.read<std::uint8_t>(at);
    if (in_text(address)) return text.read(text_offset(address));
    return in_glyph_window(address) ? characters.read_window(text_offset(address)) : 0xFF;
}

void Chips::write8(Address address, std::uint8_t value) {
    if (const PlaneAddress at = locate(address); at.plane != no_plane) {
        graphics.write(at, value);
    } else if (in_text(address)) {
        text.write(text_offset(address), value, modes.memory_switches_writable());
    } else if (in_glyph_window(address)) {
        characters.write_window(text_offset(address), value);
    }
}

std::uint16_t Chips::read16(Address address) {
    const PlaneAddress at = locate(address);
    if (at.plane != no_plane && !address.odd()) return graphics.read<std::uint16_t>(at);
    const int first = graphics.high_byte_first() ? 1 : 0;
    std::array<std::uint8_t, 2> bytes{};
    for (const int half : {first, 1 - first}) bytes[half] = read8(address + half);
    return make_word(bytes[0], bytes[1]);
}

void Chips::write16(Address address, std::uint16_t value) {
    const PlaneAddress at = locate(address);
    if (at.plane != no_plane && !address.odd()) {
        graphics.write(at, value);
        return;
    }
    const int first = graphics.high_byte_first() ? 1 : 0;
    for (const int half : {first, 1 - first}) write8(address + half, low_byte(value >> 8 * half));
}

void Chips::run_gdcs_until(Time time) {
    GraphicsGdcWiring wiring{graphics, equipment};
    graphics_gdc.run_until(time, &wiring);
    text_gdc.run_until(time, nullptr);
}

void Chips::set_gdcs_instant(bool instant) {
    text_gdc.set_instant(instant);
    graphics_gdc.set_instant(instant);
}

}  // namespace flip98
