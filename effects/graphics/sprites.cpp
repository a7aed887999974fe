#include "flip98/effects/graphics/sprites.hpp"

#include <bit>
#include <bitset>

namespace flip98::graphics {
namespace {

/// For each word of each plane in main memory: copying it, and merging a sprite's dots into it.
constexpr Work copied_word{.loads = 1, .stores = 1};
constexpr Work merged_word{.registers = 3, .loads = 3, .stores = 1};

/// Those that a rectangle on the screen touches in each of its rows.
std::uint64_t words_across(Rect area) {
    const std::uint64_t one = 1;
    return (one << divide_up(area.x + area.width, dots_per_word)) - (one << area.x / dots_per_word);
}

void mark(std::span<std::uint64_t> rows, Rect area) {
    for (std::uint64_t& row : rows.subspan(area.y, area.height)) row |= words_across(area);
}

bool any_marked(std::span<const std::uint64_t> rows, Rect area) {
    return std::ranges::any_of(rows.subspan(area.y, area.height),
                               [&](std::uint64_t row) { return (row & words_across(area)) != 0; });
}

/// Calls `action(x, width)`, in dots, for each run of words.
template <typename Action>
void for_word_runs(std::uint64_t words, Action action) {
    for_each_bit_run(words, [&](int first, int count) { action(first * dots_per_word, count * dots_per_word); });
}

}  // namespace

/// The covered words stay where they are in VRAM, which is elsewhere on the screen. Any that are out of sight are
/// drawn afresh before they come back.
void SpritePage::follow(const Canvas& canvas) {
    if (canvas.origin == origin_) return;
    Canvas before = canvas;
    before.origin = std::exchange(origin_, canvas.origin);
    std::bitset<plane_words> in_vram;
    for (int y = 0; y < screen_height; ++y) {
        for (std::uint64_t words = covered_[y]; words != 0; words &= words - 1) {
            in_vram[before.vram_dot(0, y) / dots_per_word + std::countr_zero(words)] = true;
        }
    }
    for (int y = 0; y < screen_height; ++y) {
        const int first = canvas.vram_dot(0, y) / dots_per_word;
        covered_[y] = 0;
        for (int word = 0; word < row_words; ++word) covered_[y] |= std::uint64_t{in_vram[first + word]} << word;
    }
    standing_.clear();
    lifted_ = true;
}

/// The words of the sprites that have come, gone or changed.
SpritePage::Words SpritePage::changes(const Poses& wanted) const {
    Words words{};
    const auto mark_missing = [&](const Poses& these, const Poses& from) {
        for (const auto& [depth, pose] : these) {
            const auto other = from.find(depth);
            if (other == from.end() || other->second != pose) mark(words, pose.bounds());
        }
    };
    mark_missing(standing_, wanted);
    mark_missing(wanted, standing_);
    return words;
}

void SpritePage::fetch_background(const Canvas& canvas, int y, std::uint64_t words) {
    for_word_runs(words, [&](int x, int width) {
        const int offset = canvas.vram_dot(x, y) / 8;
        canvas.bus().work(Pen::next_row * canvas.screen.planes());
        for (int plane = 0; plane < canvas.screen.planes(); ++plane) {
            canvas.bus().download(address::planes[plane] + offset, background_.plane(plane).subspan(offset, width / 8));
        }
    });
}

void SpritePage::compose(const Canvas& canvas, int y, std::uint64_t words, std::span<const Pose* const> poses) {
    const int planes = canvas.screen.planes();
    const int start = canvas.vram_dot(0, y) / 8;
    for (int plane = 0; plane < planes; ++plane) {
        std::copy_n(&background_.plane(plane)[start], row_bytes, line_.plane(plane).begin());
    }
    Work work = copied_word * std::popcount(words);
    for (const Pose* const pose : poses) {
        const Rect area = intersection(pose->bounds(), {0, y, screen_width, 1});
        if ((words_across(area) & words) == 0) continue;
        const CelRow cel_row{canvas, *pose->cel, pose->placement, area};
        const MaskedRow& row = cel_row.dots();
        for (int plane = 0; plane < planes && row.words() > 0; ++plane) {
            std::uint8_t* const dots = &line_.plane(plane)[2 * row.first_word - start];
            for (int at = 0; at < 2 * row.words(); ++at)
                dots[at] = select(row.mask[at], row.planes[plane][at], dots[at]);
        }
        work = work + merged_word * row.words();
    }
    canvas.bus().work(work * planes);
}

Effect SpritePage::update(Canvas canvas, const Poses& wanted) {
    follow(canvas);
    if (!std::exchange(lifted_, false) && standing_ == wanted) co_return;
    const Words changed = changes(wanted);
    standing_ = wanted;
    Words to_cover{};
    std::vector<const Pose*> poses;
    for (const auto& [depth, pose] : standing_) {
        mark(to_cover, pose.bounds());
        poses.push_back(&pose);
    }

    canvas.enter();
    Pen pen{canvas.screen, Method::cpu};
    for (int y = 0; y < screen_height; ++y) {
        const std::uint64_t stale = (covered_[y] ^ to_cover[y]) | (changed[y] & to_cover[y]);
        if (stale == 0) continue;
        fetch_background(canvas, y, stale & ~covered_[y]);
        compose(canvas, y, stale, poses);
        for_word_runs(stale, [&](int x, int width) { pen.copy(line_, x, canvas.vram_dot(x, y), width); });
        covered_[y] = to_cover[y];
        co_await canvas.bus().give_way();
    }
    canvas.leave();
}

Effect SpritePage::lift(Canvas canvas, Rect area) {
    follow(canvas);
    area = intersection(area, whole_screen);
    if (!any_marked(covered_, area)) co_return;
    canvas.clip = widened_to_words(area);
    co_await erase_from_copy(canvas, {});
    forget(canvas, area);
}

void SpritePage::forget(const Canvas& canvas, Rect area) {
    follow(canvas);
    area = intersection(area, whole_screen);
    for (std::uint64_t& row : std::span{covered_}.subspan(area.y, area.height)) {
        lifted_ = lifted_ || (row & words_across(area)) != 0;
        row &= ~words_across(area);
    }
}

Effect SpritePage::erase_from_copy(Canvas copy, Mesh mesh) {
    follow(copy);
    const Rect area = copy.visible(whole_screen);
    if (covered_ == Words{}) co_return;
    copy.enter();
    Pen pen{copy.screen, Method::cpu};
    for (int y = area.y; y < area.y + area.height; ++y) {
        for_word_runs(covered_[y] & words_across(area), [&](int x, int width) {
            const Rect run = intersection(area, {x, y, width, 1});
            RowMask mask{copy.vram_dot(run.x, y), run.width};
            mask.keep(mesh.row(y));
            MaskedRow row{.first_word = mask.first_word(), .mask = mask.bytes()};
            for (int plane = 0; plane < plane_count; ++plane) {
                row.planes[plane] = background_.plane(plane).subspan(2 * row.first_word, row.mask.size());
            }
            pen.draw(row);
        });
        co_await copy.bus().give_way();
    }
    copy.leave();
}

}  // namespace flip98::graphics
