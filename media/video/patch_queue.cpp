#include "flip98/media/video/patch_queue.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "flip98/media/video/patch.hpp"

namespace flip98 {
namespace {

/// Enough to keep the cores busy, and few enough to hold memory down.
std::size_t most_in_flight(Size output) {
    static const int cores = static_cast<int>(std::thread::hardware_concurrency());
    constexpr int dots_in_flight = 4'000'000;
    return std::max(2, std::min({cores + 2, 8, dots_in_flight / (output.width * output.height)}));
}

Canvas enlarged(Canvas patch, int scale) {
    return scale == 1 ? std::move(patch) : Placement{patch.size(), {.scale = scale}}.placed(patch);
}

}  // namespace

void PatchQueue::add(const Canvas& picture, int delay, bool allow_holes) {
    const std::optional<Rect> area = latest_ ? changed_area(*latest_, picture) : picture.whole();
    if (!area) {
        prolong(delay);
        return;
    }
    while (queue_.size() >= most_in_flight(placement_.output())) write_oldest();

    const bool first = !latest_;
    const auto before = std::exchange(latest_, std::make_shared<const Canvas>(picture));
    const auto pack = [this, before, after = latest_, area = *area, allow_holes] {
        if (!before) return format_.pack(placement_.placed(*after));
        Canvas patch = allow_holes ? see_through_patch(*before, *after, area) : after->cropped(area);
        return format_.pack(enlarged(std::move(patch), placement_.scale()));
    };
    const Size output = placement_.output();
    queue_.push_back({.packed = std::async(std::launch::async, pack),
                      .area = first ? Rect{0, 0, output.width, output.height} : placement_.place_of(*area),
                      .corner = picture.cropped({0, 0, 1, 1}),
                      .delay = delay});
}

void PatchQueue::finish() {
    while (!queue_.empty()) write_oldest();
}

void PatchQueue::write_oldest() {
    Entry entry = std::move(queue_.front());
    queue_.pop_front();
    // Equal shares, because browsers stretch a very short delay.
    for (std::int64_t shares = (entry.delay - 1) / format_.longest_delay + 1; shares > 0; --shares) {
        const auto delay = static_cast<int>(entry.delay / shares);
        entry.delay -= delay;
        if (entry.packed.valid()) {
            format_.write(entry.packed.get(), entry.area, delay);
        } else {
            const Rect place = placement_.place_of(entry.corner.whole());
            format_.write(format_.pack(entry.corner), {place.x, place.y, 1, 1}, delay);
        }
    }
}

}  // namespace flip98
