// Off-screen pictures: naming them, and putting them on the screen.
#include "flip98/base/error.hpp"
#include "flip98/effects/graphics/dissolves.hpp"
#include "flip98/effects/palette_plan.hpp"
#include "flip98/media/sprite.hpp"
#include "flip98/scene/drawing/animation.hpp"
#include "flip98/scene/drawing/groups.hpp"
#include "flip98/scene/drawing/palette.hpp"
#include "flip98/scene/drawing/studio.hpp"
#include "flip98/scene/picture_files.hpp"

namespace flip98::drawing {
namespace {

using graphics::Cel;

Image stored_image(const SceneFile& file) { return file.image(); }

struct Sheet {
    std::shared_ptr<const Cel> cel;
    Point place;
    /// How many the file has, if some are lost.
    std::optional<int> source_colours{};
};

Cel cel_of(Sprite sprite) {
    Cel cel{std::move(sprite.picture)};
    if (sprite.mask.empty()) return cel;
    cel.shape.emplace(cel.picture.width(), cel.picture.height());
    std::ranges::copy(sprite.mask, cel.shape->bytes().begin());
    return cel;
}

Sheet sheet_of(const Image& image, const ColourRules& rules) {
    Sprite sprite = to_sprite(image, rules);
    const Point place = sprite.place.value_or(Point{});
    const std::optional<int> colours = sprite.lost_colours() ? std::optional{sprite.source_colours} : std::nullopt;
    return {std::make_shared<const Cel>(cel_of(std::move(sprite))), place, colours};
}

Sheet plain_sheet(const SceneFile& file) { return sheet_of(file.image().as_shown(), {}); }

/// The key is an index of the file's own, so it is applied before the colours are matched.
Sheet prepared_sheet(Scene& scene, const CommandValues& values) {
    const SceneFile& file = values.file("FILE");
    const bool as_stored = values.has("stored");
    const bool holds_all = scene.screen.colours() == palette_size;
    const auto made = [&](const ColourRules& rules) {
        const Image& image = file.as<stored_image>();
        return sheet_of(as_stored ? image : image.as_shown(), rules);
    };
    Sheet sheet = as_stored ? made({}) : file.as<plain_sheet>();
    if (sheet.source_colours && !values.has("match")) warn_of_lost_colours(scene, file, *sheet.source_colours);
    if (!as_stored && holds_all && !values.has("key") && !values.has("match")) return sheet;

    Cel cel = *sheet.cel;
    constexpr int cost_of_reducing = 100;
    const int passes = as_stored || values.has("match") ? cost_of_reducing : 1;
    Studio::of(scene).count_work({0, 0, cel.picture.width(), passes * cel.picture.height()});
    if (values.has("key")) {
        graphics::Stencil shape = graphics::Stencil::keyed(cel.picture, values.number("key"));
        if (cel.shape) combine_bytes(shape.bytes(), cel.shape->bytes().data(), shape.bytes().data(), std::bit_and{});
        cel.shape = std::move(shape);
    }
    if (values.has("match")) {
        const std::span colours = std::span{scene.screen.palette()}.first(scene.screen.colours());
        cel.picture = made(ColourRules::imposing(colours)).cel->picture;
    }
    if (!holds_all) cel.picture = as_held_by(scene.screen.equipment(), cel.picture);
    return {Studio::of(scene).album.keep(std::move(cel)), sheet.place};
}

void check_grid(const CommandValues& values, Rect whole) {
    if (!values.has("grid")) return;
    const Point size = point_of(values, "grid");
    if (whole.width % size.x != 0 || whole.height % size.y != 0 || is_empty(whole)) {
        throw Error{"{}x{} dots do not divide into cels of {}x{}; grid= is the width and height of one cel",
                    whole.width, whole.height, size.x, size.y};
    }
    const std::size_t count = static_cast<std::size_t>(whole.width / size.x) * (whole.height / size.y);
    if (count > most_cels)
        throw Error{"a picture has at most {} cels, not {}; grid= is the width and height of one cel", most_cels,
                    count};
}

/// Row by row. All go to the place of the whole.
Cels divided(const Cutting& whole, const CommandValues& values) {
    if (!values.has("grid")) return {whole};
    check_grid(values, whole.area);
    const Point size = point_of(values, "grid");
    Cels cels;
    for (int y = 0; y < whole.area.height; y += size.y) {
        for (int x = 0; x < whole.area.width; x += size.x) {
            cels.emplace_back(whole.part({x, y, size.x, size.y})).place = whole.place;
        }
    }
    return cels;
}

void name_picture(Scene& scene, const CommandValues& values) {
    const Sheet sheet = prepared_sheet(scene, values);
    Studio::of(scene).album.define(values.name("NAME"), divided({sheet.cel, sheet.cel->whole(), sheet.place}, values));
}

void check_picture(const CommandValues& values) {
    if (!values.has("stored")) check_grid(values, values.file("FILE").as<plain_sheet>().cel->whole());
}

void name_part(Scene& scene, const CommandValues& values) {
    Album& album = Studio::of(scene).album;
    album.define(values.name("NAME"), divided(album.cel(values).part(rect_of(values, "AREA")), values));
}

void name_cels(Scene& scene, const CommandValues& values) {
    Album& album = Studio::of(scene).album;
    Cels all;
    for (const std::int64_t name : values.all("PICTURE")) {
        const Cels& cels = album[values.name_of(name)];
        if (all.size() <= most_cels) all.insert(all.end(), cels.begin(), cels.end());
    }
    album.define(values.name("NAME"), std::move(all));
}

Effect grab(Scene& scene, const CommandValues& values) {
    Studio& studio = Studio::of(scene);
    const Pages usual = studio.target.pages == Pages::hidden ? Pages::hidden : Pages::shown;
    const auto side = static_cast<graphics::Side>(values.number_if_given("page").value_or(static_cast<int>(usual)));
    const Rect area = rect_of(values, "AREA");
    graphics::SavedArea saved;
    co_await studio.lift_sprites(side, area);
    co_await saved.save(studio.canvas(side), area);
    if (side == graphics::Side::shown) co_await studio.show_sprites();
    studio.count_work(saved.area());
    Cel words = saved.words();
    words.picture.palette = scene.screen.palette();
    const Cutting cutting{studio.album.keep(std::move(words)), saved.within_words(), {saved.area().x, saved.area().y}};
    studio.album.define(values.name("NAME"), Cels{cutting});
}

Cutting chosen_part(Scene& scene, const CommandValues& values) {
    const Cutting& cel = Studio::of(scene).album.cel(values);
    Cutting part = values.has("from") ? cel.part(rect_of(values, "from")) : cel;
    part.place = point_of(values, "AT", part.place);
    return part;
}

Effect put_picture(Scene& scene, const CommandValues& values) {
    Studio& studio = Studio::of(scene);
    const Cutting part = chosen_part(scene, values);
    if (values.has("palette")) set_colours(scene, part.palette());
    return studio.put(studio.target_for(values), part, {{}, part.place, mesh_of(values), wave_of(values)});
}

Effect animate_picture(Scene& scene, const CommandValues& values) {
    Studio& studio = Studio::of(scene);
    return animate(scene, values, studio.album[values.name("PICTURE")],
                   [&studio, &values, target = studio.target_for(values)](const Cutting& cel) {
                       return studio.put(target, cel, {{}, point_of(values, "AT", cel.place)});
                   });
}

Effect dissolve_with(Scene& scene, const CommandValues& values, std::function<Effect(graphics::Mesh)> draw) {
    const std::array meshes{graphics::dither_meshes(values.number("steps")), graphics::cutscene_meshes(),
                            graphics::text_box_meshes()};
    return graphics::dissolve(scene.bus(), meshes[values.number("masks")], values.duration("each"), std::move(draw));
}

Effect dissolve_picture(Scene& scene, const CommandValues& values) {
    Studio& studio = Studio::of(scene);
    return dissolve_with(scene, values,
                         [&studio, part = chosen_part(scene, values), target = studio.target_for(values)](
                             graphics::Mesh mesh) { return studio.put(target, part, {{}, part.place, mesh}); });
}

Effect dissolve_page(Scene& scene, const CommandValues& values) {
    Studio& studio = Studio::of(scene);
    return dissolve_with(scene, values,
                         [&studio, area = rect_of(values, "AREA", studio.target.clip)](graphics::Mesh mesh) {
                             return studio.copy_page(graphics::Side::shown, area, mesh);
                         });
}

void check_dissolve(const CommandValues& values) {
    check_drawing(values);
    if (values.has("steps") && values.number("masks") != 0)
        throw Error{"these masks are always four; leave steps= out, or write masks=dither"};
}

void check_page_dissolve(const CommandValues& values) {
    check_dissolve(values);
    require_second_page(values);
}

}  // namespace

std::vector<Command> cel_commands() {
    const CommandArgument grid = arg::number("grid", 1, largest_image_side).named().list("W,H", 2, 2);
    const Arguments placed{option::picture(), option::point("AT").optional()};
    const Arguments chosen{option::cel(), option::rect("from").named()};
    const auto masks = [](std::string_view usual) {
        return Arguments{arg::choice("masks", {"dither", "cutscene", "text_box"}).named(usual),
                         arg::number("steps", 1, 63).named("15"), option::each("2f")};
    };
    return {
        {"#picture",
         {option::new_picture(), arg::file<plain_sheet>("FILE"), grid, option::entry("key").named(), arg::flag("match"),
          arg::flag("stored")},
         "Names an off-screen picture of any size. `grid` divides it into cels, and the index `key` is transparent",
         name_picture,
         check_picture},
        {"#part",
         {option::new_picture(), option::picture(), option::rect("AREA"), option::cel(), grid},
         "Names a rectangle of a picture",
         name_part,
         check_drawing},
        {"#cels",
         {option::new_picture(), option::picture().repeated()},
         "Names a picture that has the cels of all these, each with its palette",
         name_cels},
        {"#grab",
         {option::new_picture(), option::rect("AREA").optional(), arg::choice("page", {"shown", "hidden"}).named()},
         "Saves a rectangle of the screen as a picture. #put with no place restores it",
         grab,
         check_drawing},
        {"#put", joined({placed, chosen, {arg::flag("palette"), option::wave()}, option::mesh(), option::target()}),
         "Draws a picture at any dot, with its palette if asked", put_picture, check_drawing},
        {"#animate", joined({placed, option::animation(), option::target()}),
         "Draws a picture's cels over each other in turn, and holds each", animate_picture, check_animation},
        {"#dissolve", joined({placed, chosen, masks("dither"), option::target()}),
         "Brings a picture in over what is there, through masks that are each held", dissolve_picture, check_dissolve},
        {"#dissolve_page", joined({{option::rect("AREA").optional()}, masks("text_box")}),
         "The same for a rectangle of the hidden page", dissolve_page, check_page_dissolve},
    };
}

}  // namespace flip98::drawing
