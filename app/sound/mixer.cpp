#include "flip98/app/sound/mixer.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace flip98 {

void Mixer::add(const SoundCue& cue, const Sound& sound) {
    std::vector<Passage>& passages = channels_.at(cue.channel);
    if (cue.action == SoundCue::Action::play) {
        passages.push_back(playing(cue, sound));
        return;
    }
    const Samples now = in_samples(cue.time.time_since_epoch());
    const Samples fade = in_samples(cue.fade);
    if (passages.empty() || passages.back().silent_from <= now + fade) return;  // A stop never prolongs a fade.
    Passage fading = passages.back();
    fading.start = now;
    fading.fade_out = {now, fade, fading.fade_out.level_at(now), 0};
    fading.silent_from = now + fade;
    passages.push_back(std::move(fading));
}

Mixer::Passage Mixer::playing(const SoundCue& cue, const Sound& sound) {
    const Samples now = in_samples(cue.time.time_since_epoch());
    const Samples loop_start = in_samples(cue.loop_start.value_or(Duration{}));
    const Samples loop_end = cue.loop_end ? std::min(in_samples(*cue.loop_end), sound.length()) : sound.end;
    const bool loops = cue.loop_start && loop_start < loop_end;
    return {.start = now,
            .sound = sound,
            .beginning = now - in_samples(cue.offset),
            .loop_start = loop_start,
            .end = loops ? loop_end : sound.length(),
            .loops = loops,
            .volume = Fade::full * cue.volume / SoundCue::full_volume,
            .fade_in = {now, in_samples(cue.fade), 0, Fade::full}};
}

void Mixer::mix(Samples start, std::span<StereoSample> out) const {
    const Samples end = start + Samples{std::ssize(out)};
    std::vector<std::array<std::int64_t, 2>> sums(out.size());
    for (const std::vector<Passage>& passages : channels_) {
        auto passage = std::ranges::upper_bound(passages, start, {}, &Passage::start);
        if (passage != passages.begin()) --passage;
        for (; passage != passages.end() && passage->start < end; ++passage) {
            const Samples from = std::max(start, passage->start);
            const Samples to =
                std::min({end, passage->silent_from, passage + 1 == passages.end() ? end : passage[1].start});
            if (from < to) passage->add_to(std::span{sums}.subspan((from - start).count(), (to - from).count()), from);
        }
    }
    const auto clipped = [](std::int64_t sum) {
        return static_cast<std::int16_t>(std::clamp<std::int64_t>(sum / Fade::full, INT16_MIN, INT16_MAX));
    };
    for (std::size_t at = 0; at < out.size(); ++at) out[at] = {clipped(sums[at][0]), clipped(sums[at][1])};
}

std::int64_t Mixer::Fade::level_at(Samples moment) const {
    return moment >= start + length ? last : first + (last - first) * (moment - start) / length;
}

void Mixer::Passage::add_to(std::span<std::array<std::int64_t, 2>> sums, Samples from) const {
    Samples place = from - beginning;
    for (auto& [left, right] : sums) {
        if (place >= end) {
            if (!loops) return;
            place = loop_start + (place - end) % (end - loop_start);
        }
        const std::int64_t level =
            volume * fade_in.level_at(from) * fade_out.level_at(from) / (Fade::full * Fade::full);
        const StereoSample sample = sound.samples[place.count()];
        left += level * sample.left;
        right += level * sample.right;
        ++place;
        ++from;
    }
}

std::optional<std::string> cue_problem(const SoundCue& cue, const Sound& sound) {
    const Duration latest = std::max(cue.offset, cue.loop_start.value_or(Duration{}));
    if (sound.samples.empty() || in_samples(latest) < sound.end) return std::nullopt;
    return fmt::format("{}: it lasts {:.3f} s, so it cannot start or loop from {:.3f} s", cue.file->name,
                       std::chrono::duration<double>{sound.end}.count(), in_seconds(latest));
}

}  // namespace flip98
