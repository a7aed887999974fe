#include "flip98/scene/drawing/album.hpp"

#include "flip98/base/error.hpp"

namespace flip98::drawing {

Cutting Cutting::part(Rect within) const {
    if (within.x < 0 || within.y < 0 || within.x + within.width > area.width ||
        within.y + within.height > area.height) {
        throw Error{"{},{},{},{} reaches outside the picture, which is {}x{}; write X,Y,WIDTH,HEIGHT",
                    within.x,
                    within.y,
                    within.width,
                    within.height,
                    area.width,
                    area.height};
    }
    return {sheet,
            {area.x + within.x, area.y + within.y, within.width, within.height},
            {place.x + within.x, place.y + within.y}};
}

void Album::charge(std::size_t bytes) {
    if (*bytes_ + bytes > most_bytes) {
        throw Error{
            "the script's own pictures would pass the limit of {} MiB; use a name again once its picture is done with",
            most_bytes / mebibyte};
    }
    *bytes_ += bytes;
}

void Album::define(Name name, Cels cels) {
    if (cels.size() > most_cels) throw Error{"a picture has at most {} cels, not {}", most_cels, cels.size()};
    charge(cels.size() * sizeof(Cutting));
    const Cels replaced = std::exchange(pictures_[name.number], std::move(cels));
    *bytes_ -= replaced.size() * sizeof(Cutting);
}

const Cels& Album::operator[](Name name) const {
    const auto found = pictures_.find(name.number);
    if (found == pictures_.end()) {
        throw Error{"the picture '{}' is used before it is made; move the line that names it further up", name.text};
    }
    return found->second;
}

const Cutting& Album::cel(const CommandValues& values) const {
    return cel_at((*this)[values.name("PICTURE")], values.number("cel"));
}

std::shared_ptr<const graphics::Cel> Album::keep(graphics::Cel sheet) {
    const std::size_t size = (plane_count + 1) * sheet.picture.plane(0).size();
    charge(size);
    return {new graphics::Cel{std::move(sheet)}, [size, bytes = bytes_](const graphics::Cel* kept) {
                *bytes -= size;
                delete kept;
            }};
}

const Cutting& cel_at(const Cels& cels, std::int64_t number) {
    if (number < std::ssize(cels)) return cels[number];
    if (cels.size() == 1) throw Error{"there is no cel {}: this picture is one cel; divide it with grid=W,H", number};
    throw Error{"there is no cel {}: this picture has cels 0 to {}", number, cels.size() - 1};
}

namespace option {
CommandArgument picture() { return arg::name("PICTURE", kind::picture); }
CommandArgument new_picture() { return arg::new_name("NAME", kind::picture); }
CommandArgument cel() { return arg::number("cel", 0, most_cels - 1).named(); }
}  // namespace option

}  // namespace flip98::drawing
