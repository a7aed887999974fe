#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "flip98/gdc/crtc.hpp"
#include "flip98/gdc/gdc.hpp"
#include "flip98/machine/addresses.hpp"
#include "flip98/machine/character_generator.hpp"
#include "flip98/machine/modes.hpp"
#include "flip98/machine/profile.hpp"
#include "flip98/vram/graphics_memory.hpp"
#include "flip98/vram/palette_registers.hpp"
#include "flip98/vram/text_memory.hpp"

namespace flip98 {

/// Something about a port write that its author would want to know.
enum class Remark : std::uint8_t { none, lost_to_full_fifo, egc_byte_write, egc_not_active };

/// The display's chips, and how ports and addresses are wired to them. Nothing here costs time.
class Chips {
public:
    static constexpr int no_plane = -1;

    /// In the start state: 640x400, both layers on and blank.
    Chips(const Equipment& fitted, std::shared_ptr<const CharacterRom> rom);

    Remark out(Port port, std::uint8_t value, Time now);
    Remark out16(Port port, std::uint16_t value, Time now);
    std::uint8_t in(Port port, Time now);

    /// The plane whose window holds this address, if it is open, and the offset in it.
    PlaneAddress locate(Address address) const {
        const auto window = (address.linear() - address::planes[0].linear()) / plane_bytes;
        const auto offset = static_cast<int>(address.linear() % plane_bytes);
        if (window < 3) [[likely]]
            return {static_cast<int>(window), offset};
        return {address.linear() - offset == address::planes[3].linear() && shows_plane_e() ? 3 : no_plane, offset};
    }
    bool shows_plane_e() const { return palette.analog() && equipment.planes == plane_count; }

    /// At any address and alignment.
    std::uint8_t read8(Address address);
    std::uint16_t read16(Address address);
    void write8(Address address, std::uint8_t value);
    void write16(Address address, std::uint16_t value);

    Gdc& gdc_at(Port port) { return port::is_text_gdc(port) ? text_gdc : graphics_gdc; }
    const Gdc& gdc_at(Port port) const { return port::is_text_gdc(port) ? text_gdc : graphics_gdc; }
    /// Of the two layers, the one with the longer back porch starts that many lines down.
    int first_line_of(const Gdc& gdc) const {
        return gdc.sync().back_porch_lines() -
               std::min(text_gdc.sync().back_porch_lines(), graphics_gdc.sync().back_porch_lines());
    }
    Time next_gdc_event() const { return std::min(text_gdc.next_event(), graphics_gdc.next_event()); }
    Time gdcs_quiet_until() const { return std::min(text_gdc.quiet_until(), graphics_gdc.quiet_until()); }
    void run_gdcs_until(Time time);
    void set_gdcs_instant(bool instant);

    Equipment equipment;
    GraphicsMemory graphics;
    PaletteRegisters palette;
    TextMemory text;
    CharacterGenerator characters;
    Gdc text_gdc;
    Gdc graphics_gdc;
    Crtc crtc;
    DisplayModes modes;
    ExtendedModes extended_modes;

private:
    void write_mode_2(std::uint8_t value);
    bool in_glyph_window(Address address) const;
};

}  // namespace flip98
