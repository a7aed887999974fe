#include "flip98/app/sound/queue_feeder.hpp"

#include <algorithm>
#include <cmath>

namespace flip98 {
namespace {

constexpr int soft_edge = 128;

StereoSample between(StereoSample a, StereoSample b, std::int64_t part, std::int64_t whole) {
    const auto level = [&](int from, int to) { return static_cast<std::int16_t>(from + (to - from) * part / whole); };
    return {level(a.left, b.left), level(a.right, b.right)};
}

std::vector<StereoSample> mixed_stretch(const Mixer& mixer, Samples start, Samples length) {
    std::vector<StereoSample> samples(length.count());
    mixer.mix(start, samples);
    return samples;
}

/// The first and the last stay as they are, so that the pieces join.
std::vector<StereoSample> stretched(const std::vector<StereoSample>& samples, std::int64_t count) {
    std::vector<StereoSample> result(count, samples.back());
    for (std::int64_t at = 0; at + 1 < count; ++at) {
        const auto [before, part] = std::div(at * (std::ssize(samples) - 1), count - 1);
        result[at] = between(samples[before], samples[before + 1], part, count - 1);
    }
    return result;
}

}  // namespace

QueueFeeder::Feed QueueFeeder::feed(const Mixer& mixer, Samples until, Samples queued) {
    if (fed_until_ == until) return {};
    if (!fed_until_ || until < *fed_until_ || queued == Samples::zero() || queued + until - *fed_until_ > most_queued) {
        return start_afresh(mixer, until);
    }
    const Samples length = until - *fed_until_;
    const std::vector<StereoSample> samples = mixed_stretch(mixer, *fed_until_, length);
    fed_until_ = until;

    // A card takes its sound in bursts, so only the average tells of drift.
    usual_queued_ += (static_cast<double>(queued.count()) - usual_queued_) / 32;
    const double shortfall = 1 - usual_queued_ / static_cast<double>(cushion.count());
    const double stretch = 1 + std::clamp(0.025 * shortfall, -0.01, 0.01);
    return {.samples = stretched(samples, std::lround(stretch * static_cast<double>(length.count())))};
}

QueueFeeder::Feed QueueFeeder::start_afresh(const Mixer& mixer, Samples until) {
    const Samples start = until - in_samples(Frames{1});
    std::vector<StereoSample> samples = mixed_stretch(mixer, start, until - start);
    if (start > Samples::zero()) {
        for (int at = 0; at < soft_edge; ++at) samples[at] = between({}, samples[at], at, soft_edge);
    }
    samples.insert(samples.begin(), cushion.count(), StereoSample{});
    fed_until_ = until;
    usual_queued_ = static_cast<double>(cushion.count());
    return {.drops_queue = true, .samples = std::move(samples)};
}

QueueFeeder::Feed QueueFeeder::pause(const Mixer& mixer) {
    if (!fed_until_) return {};
    std::vector<StereoSample> samples = mixed_stretch(mixer, *fed_until_, Samples{soft_edge});
    for (int at = 0; at < soft_edge; ++at) samples[at] = between(samples[at], {}, at, soft_edge);
    forget();
    return {.samples = std::move(samples)};
}

}  // namespace flip98
