// Sprites: pictures that stand in front of the rest, and leave it as it was.
#include "flip98/base/error.hpp"
#include "flip98/scene/drawing/animation.hpp"
#include "flip98/scene/drawing/groups.hpp"
#include "flip98/scene/drawing/studio.hpp"
#include "flip98/scene/ramp.hpp"

namespace flip98::drawing {
namespace {

constexpr int sprite_count = 256;

/// The picture that each sprite takes its cels from.
struct SpritePictures {
    std::map<int, Cels> by_number;
};

/// While drawing goes to the hidden page, a change shows with the next #flip.
Effect show_change(Studio& studio) {
    if (studio.target.pages != Pages::hidden) co_await studio.show_sprites();
}

/// Throws an Error if it has never been shown.
const Cels& cels_of(Scene& scene, const CommandValues& values) {
    const auto& pictures = scene.state<SpritePictures>().by_number;
    const auto found = pictures.find(values.number("SPRITE"));
    if (found == pictures.end()) {
        throw Error{"sprite {0} has not been shown; put it on the screen with #sprite {0} PICTURE X,Y",
                    values.number("SPRITE")};
    }
    return found->second;
}

/// Null if it has gone since, which another task or a transition may see to at any wait.
graphics::Pose* pose_of(Scene& scene, const CommandValues& values) {
    cels_of(scene, values);
    graphics::Poses& poses = Studio::of(scene).poses;
    const auto found = poses.find(values.number("SPRITE"));
    return found == poses.end() ? nullptr : &found->second;
}

void wear(graphics::Pose& pose, const Cutting& cel) {
    pose.cel = cel.sheet;
    pose.placement.from = cel.area;
}

Effect show_sprite(Scene& scene, const CommandValues& values) {
    Studio& studio = Studio::of(scene);
    const Cutting& cel = studio.album.cel(values);
    scene.state<SpritePictures>().by_number[values.number("SPRITE")] = studio.album[values.name("PICTURE")];
    studio.poses[values.number("SPRITE")] = {
        cel.sheet,
        {cel.area, point_of(values, "AT", cel.place), mesh_of(values), wave_of(values)},
        rect_of(values, "clip", studio.target.clip)};
    return show_change(studio);
}

Effect change_sprite(Scene& scene, const CommandValues& values) {
    if (graphics::Pose* const pose = pose_of(scene, values)) {
        if (values.has("cel")) wear(*pose, cel_at(cels_of(scene, values), values.number("cel")));
        pose->placement.mesh = mesh_of(values, pose->placement.mesh);
        pose->placement.wave = wave_of(values, pose->placement.wave);
        pose->clip = rect_of(values, "clip", pose->clip);
    }
    return show_change(Studio::of(scene));
}

Effect move_sprite(Scene& scene, const CommandValues& values) {
    const Point to = point_of(values, "TO");
    const graphics::Pose* const first = pose_of(scene, values);
    const Point from = first ? first->placement.at : to;
    for (Ramp ramp{scene.bus(), values.duration("over"), values.choice<Ease>("ease")}; ramp.next();) {
        co_await ramp.due();
        graphics::Pose* const pose = pose_of(scene, values);
        if (pose) pose->placement.at = {ramp.between(from.x, to.x), ramp.between(from.y, to.y)};
        co_await show_change(Studio::of(scene));
    }
}

Effect animate_sprite(Scene& scene, const CommandValues& values) {
    return animate(scene, values, cels_of(scene, values), [&scene, &values](const Cutting& cel) {
        if (graphics::Pose* const pose = pose_of(scene, values)) wear(*pose, cel);
        return show_change(Studio::of(scene));
    });
}

Effect hide_sprites(Scene& scene, const CommandValues& values) {
    Studio& studio = Studio::of(scene);
    if (!values.has("SPRITE")) studio.poses.clear();
    for (const std::int64_t number : values.all("SPRITE")) studio.poses.erase(static_cast<int>(number));
    return show_change(studio);
}

}  // namespace

std::vector<Command> sprite_commands() {
    const CommandArgument sprite = arg::number("SPRITE", 0, sprite_count - 1);
    const Arguments look = joined({{option::cel(), option::wave()}, option::mesh(), {option::rect("clip").named()}});
    return {
        {"#sprite", joined({{sprite, option::picture(), option::point("AT").optional()}, look}),
         "Shows a picture as one of the sprites 0 to 255. Higher numbers are in front", show_sprite, check_drawing},
        {"#sprite_set", joined({{sprite}, look}), "Changes just what is given", change_sprite, check_drawing},
        {"#sprite_move", joined({{sprite, option::point("TO")}, option::ramp()}),
         "Moves a sprite, at once or over a time", move_sprite},
        {"#sprite_animate", joined({{sprite}, option::animation()}), "Shows a sprite's cels in turn, and holds each",
         animate_sprite, check_animation},
        {"#sprite_hide", {sprite.any()}, "Takes these sprites away, or all", hide_sprites},
    };
}

}  // namespace flip98::drawing
