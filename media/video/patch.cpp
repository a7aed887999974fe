#include "flip98/media/video/patch.hpp"

#include <array>
#include <cstring>
#include <utility>

namespace flip98 {
namespace {

/// A stand-in for a dictionary coder, whose output grows with the runs of dots that it has not met before.
class Novelty {
public:
    int of(std::span<const ColourCode> dots) {
        int count = 0;
        for (std::size_t at = 0; at + 8 <= dots.size(); at += 8) {
            std::array<std::uint64_t, 2> run{};
            std::memcpy(run.data(), &dots[at], sizeof run);
            const std::uint64_t hash = run[0] * 0x9E37'79B9'7F4A'7C15 + run[1] * 0xC2B2'AE3D'27D4'EB4F;
            const auto mark = static_cast<std::uint32_t>(hash >> 20);
            count += std::exchange(seen_[hash >> 52], mark) != mark ? 1 : 0;
        }
        return count;
    }

private:
    std::array<std::uint32_t, 4096> seen_{};
};

void hide_unchanged(const ColourCode* __restrict before, const ColourCode* __restrict after,
                    std::span<ColourCode> patch) {
    for (std::size_t x = 0; x < patch.size(); ++x) patch[x] = before[x] == after[x] ? see_through : after[x];
}

}  // namespace

Canvas see_through_patch(const Canvas& before, const Canvas& after, Rect area) {
    Canvas patch{{area.width, area.height}};
    Novelty with_holes;
    Novelty without_holes;
    int gain = 0;
    for (int y = 0; y < area.height; ++y) {
        const auto dots = after.row(area.y + y).subspan(area.x, area.width);
        hide_unchanged(&before.row(area.y + y)[area.x], dots.data(), patch.row(y));
        gain += without_holes.of(dots) - with_holes.of(patch.row(y));
    }
    return gain >= 0 ? std::move(patch) : after.cropped(area);
}

}  // namespace flip98
