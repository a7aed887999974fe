#include "flip98/effects/graphics/sprites.hpp"

#include <set>

namespace flip98::graphics {
namespace {

bool same_rect(Rect a, Rect b) { return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height; }

bool same_pose(const Pose& a, const Pose& b) {
    const Placement& first = a.placement;
    const Placement& second = b.placement;
    return a.cel == b.cel && same_rect(a.clip, b.clip) && same_rect(first.from, second.from) && first.at == second.at &&
           first.mesh == second.mesh && first.wave == second.wave;
}

}  // namespace

/// From the back to the front.
std::vector<int> SpritePage::disturbed(const Canvas& canvas, const Poses& wanted) const {
    std::set<int> depths;
    for (const auto& [depth, sprite] : standing_) depths.insert(depth);
    for (const auto& [depth, pose] : wanted) depths.insert(depth);

    std::vector<int> result;
    std::vector<Rect> stirred;
    const auto is_stirred = [&](Rect area) {
        return std::ranges::any_of(stirred, [&](Rect other) { return !is_empty(intersection(area, other)); });
    };
    for (const int depth : depths) {
        const auto was = standing_.find(depth);
        const auto is = wanted.find(depth);
        const bool stays = was != standing_.end() && is != wanted.end() && was->second.origin == canvas.origin &&
                           same_pose(was->second.pose, is->second);
        if (stays && !is_stirred(was->second.background.area())) continue;
        result.push_back(depth);
        if (was != standing_.end()) stirred.push_back(was->second.background.area());
        if (is != wanted.end() && !stays)
            stirred.push_back(intersection(is->second.placement.bounds(), is->second.clip));
    }
    return result;
}

Effect SpritePage::update(Canvas canvas, const Poses& wanted) {
    canvas.clip = whole_screen;
    const std::vector<int> depths = disturbed(canvas, wanted);
    for (auto depth = depths.rbegin(); depth != depths.rend(); ++depth) {
        const auto sprite = standing_.find(*depth);
        if (sprite == standing_.end()) continue;
        Canvas as_it_was = canvas;
        as_it_was.origin = sprite->second.origin;
        co_await sprite->second.background.restore(as_it_was);
        if (!wanted.contains(*depth)) standing_.erase(sprite);
    }
    for (const int depth : depths) {
        const auto pose = wanted.find(depth);
        if (pose == wanted.end()) continue;
        Standing& sprite = standing_[depth];
        sprite.pose = pose->second;
        sprite.origin = canvas.origin;
        const Canvas clipped = canvas.within(sprite.pose.clip);
        co_await sprite.background.save(clipped, sprite.pose.placement.bounds());
        co_await put(clipped, *sprite.pose.cel, sprite.pose.placement);
    }
}

Effect SpritePage::lift(Canvas canvas, Rect area) {
    Poses staying;
    for (const auto& [depth, sprite] : standing_) {
        if (is_empty(intersection(sprite.background.area(), area))) staying.emplace(depth, sprite.pose);
    }
    if (staying.size() < standing_.size()) co_await update(canvas, staying);
}

Effect SpritePage::erase_from_copy(Canvas copy, Mesh mesh) const {
    for (auto sprite = standing_.rbegin(); sprite != standing_.rend(); ++sprite) {
        co_await sprite->second.background.restore(copy, mesh);
    }
}

}  // namespace flip98::graphics
