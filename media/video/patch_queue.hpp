#pragma once

#include <deque>
#include <functional>
#include <future>
#include <memory>

#include "flip98/media/video/colour_table.hpp"
#include "flip98/media/video/placement.hpp"

namespace flip98 {

/// The part of a frame that differs from the one before, as a file format stores it.
struct PackedPatch {
    Bytes bytes;
    bool has_holes = false;  ///< Whether any dot is `see_through`.
};

/// What GIF and APNG share. It merges equal frames, cuts each other one down to what has changed, packs those patches
/// on all cores, and hands them on in order, holding only a few at a time.
class PatchQueue {
public:
    struct Format {
        /// In the format's own unit of time. A patch that lasts longer is followed by some that change nothing.
        int longest_delay;
        /// It runs on other threads.
        std::function<PackedPatch(const Canvas& patch)> pack;
        std::function<void(const PackedPatch& patch, Rect area, int delay)> write;
    };

    PatchQueue(Placement placement, Format format) : placement_{placement}, format_{std::move(format)} {}

    bool is_latest(const Canvas& picture) const { return latest_ && *latest_ == picture; }
    /// Shows the latest picture for longer.
    void prolong(int delay) { queue_.back().delay += delay; }
    void add(const Canvas& picture, int delay, bool allow_holes);
    void finish();

private:
    struct Entry {
        std::future<PackedPatch> packed;
        Rect area;
        Canvas corner;  ///< The picture's first dot, for a patch that changes nothing.
        std::int64_t delay;
    };

    void write_oldest();

    Placement placement_;
    Format format_;
    std::shared_ptr<const Canvas> latest_;
    std::deque<Entry> queue_;  ///< Last, so that its threads end before what they use.
};

}  // namespace flip98
