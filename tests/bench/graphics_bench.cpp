// The graphics routines, drawing on the hidden page. The scan-out of the frames that pass meanwhile is included.
#include "bench/workloads.hpp"
#include "flip98/effects/graphics/pages.hpp"
#include "flip98/effects/graphics/shapes.hpp"
#include "flip98/effects/graphics/sprites.hpp"
#include "flip98/effects/graphics/text.hpp"
#include "support/hardware.hpp"

namespace flip98::bench {
namespace {

using namespace graphics;

struct Studio {
    Machine machine{find_profile("xe10")};
    Screen screen{Bus{machine}, {}};
    Canvas canvas{screen, Side::hidden};
    test::Random random{1};
    SpritePage sprites;
    Poses poses;

    void run(Effect effect) {
        RunningEffect running{std::move(effect)};
        while (running.resume()) {
            while (!machine.advance({})) machine.take_frame();
        }
    }

    std::shared_ptr<const Cel> noise(int width, int height) {
        Picture picture{width, height};
        for (int plane = 0; plane < plane_count; ++plane) {
            std::ranges::copy(random.bytes(picture.plane(plane).size()), picture.plane(plane).begin());
        }
        return std::make_shared<const Cel>(Cel{picture, Stencil::keyed(picture, 0)});
    }
};

/// `prepare(studio)` gives the work to time.
template <typename Prepare>
Workload in_studio(std::string name, Prepare prepare) {
    return {std::move(name), 0, [prepare] {
                const auto studio = std::make_shared<Studio>();
                return std::function<int()>{[studio, work = prepare(*studio)] {
                    studio->run(work());
                    return 1;
                }};
            }};
}

Workload text_page(std::string name, std::string_view line, TextStyle style) {
    return in_studio(std::move(name), [=](Studio& studio) {
        std::string page;
        for (int row = 0; row < 25; ++row) page.append(line).append(line).append("\n");
        return [&studio, style, text = spell(page)] { return put_text(studio.canvas, text, {3, 0}, style); };
    });
}

Workload moving_sprites(std::string name, int count, int size) {
    return in_studio(std::move(name), [=](Studio& studio) {
        return [&studio, count, cel = studio.noise(size, size)] {
            for (int depth = 0; depth < count; ++depth) {
                studio.poses[depth] = {cel,
                                       {cel->whole(), {studio.random.between(0, 400), studio.random.between(0, 200)}}};
            }
            return studio.sprites.update(studio.canvas, studio.poses);
        };
    });
}

std::vector<Workload> graphics_workloads() {
    constexpr std::string_view latin = "The quick brown fox jumps over a lazy do";
    constexpr std::string_view kanji = "色は匂へど散りぬるを我が世誰ぞ常ならむ。";
    return {
        text_page("Text: a screen of 2000 letters", latin, {}),
        text_page("Text: a screen of 1000 kanji", kanji, {}),
        text_page("Text: the same, bold with a shadow", kanji, {.weight = Weight::bold, .shadow = 1}),
        moving_sprites("Sprites: 50 of 32x32 moved", 50, 32),
        moving_sprites("Sprites: one of 200x200 moved", 1, 200),
        in_studio("Shapes: a disc of radius 96",
                  [](Studio& studio) { return [&] { return paint(studio.canvas, disc({321, 200}, 96), {5}); }; }),
        in_studio("Pages: a whole copy", [](Studio& studio) { return [&] { return copy_page(studio.canvas); }; }),
        in_studio("Pages: a whole copy through a mesh",
                  [](Studio& studio) { return [&] { return copy_page(studio.canvas, Mesh::dither(1, 2)); }; }),
    };
}

const Topic graphics_topic{graphics_workloads};

}  // namespace
}  // namespace flip98::bench
