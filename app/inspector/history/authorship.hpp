#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "flip98/app/inspector/history/footprint.hpp"

namespace flip98::inspector {

/// A line of a script, or an effect. It is small because every dot has one.
struct Author {
    static constexpr unsigned last_name = (1U << 10) - 1;
    static constexpr int last_line = (1 << 21) - 1;

    std::uint32_t name : 10 = 0;  ///< See `Recording::name_of`. 0 is nobody.
    std::int32_t line : 22 = 0;   ///< 0 for an effect.

    friend constexpr bool operator==(Author, Author) = default;
};

/// Who last wrote each word and text cell, and who last changed each dot.
///
/// Writes are known from their addresses. What a charger or the GDC made of them is found by comparing VRAM afterwards.
class Authorship {
public:
    static constexpr int page_dots = 8 * plane_bytes;
    static constexpr std::size_t bytes = sizeof(Author) * 2 * (page_dots + plane_words) + 2 * sizeof(Page);

    /// Before the write. Through a charger it reaches `charged_planes`, a bit for each.
    void note_write(Extent extent, Author author, const Chips& chips, int charged_planes);
    /// After each write to a port of the graphics GDC. `draws` if its latest command is one that draws.
    void note_gdc(bool draws, Author author, const Chips& chips);
    /// Takes in what has been drawn since the last note.
    void settle(const Chips& chips);
    void begin_frame();

    Author writer(int page, int word) const { return writers_[page * plane_words + word]; }
    Author changer(int page, int dot) const { return changers_[page * page_dots + dot]; }
    Author text_writer(int cell) const { return text_writers_[cell]; }
    /// Since `begin_frame`, with a bit for each plane.
    int planes_written(int page, int word) const { return written_[page * plane_words + word]; }

private:
    struct Words {
        int page;
        int first;
        int end;
        Author author;
    };

    void settle_write(const Chips& chips);
    void settle_gdc(const Chips& chips);
    void compare(const Words& words, const Chips& chips);

    std::optional<Words> unsettled_;
    std::optional<Author> drawing_by_gdc_;
    std::vector<Page> seen_ = std::vector<Page>(2);
    std::vector<Author> writers_ = std::vector<Author>(2 * plane_words);
    std::vector<Author> changers_ = std::vector<Author>(2 * page_dots);
    std::vector<Author> text_writers_ = std::vector<Author>(TextMemory::cells);
    std::vector<std::uint8_t> written_ = std::vector<std::uint8_t>(2 * plane_words);
};

}  // namespace flip98::inspector
