#include "flip98/base/error.hpp"
#include "flip98/scene/commands/groups.hpp"
#include "flip98/scene/scene.hpp"

namespace flip98 {
namespace sounds {
namespace {

using Values = CommandValues;

struct Music {
    /// When the file's first moment was, or would have been.
    std::optional<Time> beginning;
};

std::shared_ptr<const SoundFile> sound_of(const SceneFile& file) { return file.sound(); }

/// What comes before #start happens at time 0.
Time cue_time(const Scene& scene) { return scene.bus().loading() ? Time{} : scene.bus().now(); }

void check_play(const Values& values) {
    if (!values.has("loop_end")) return;
    if (values.duration("loop_end") <= std::max(values.duration("loop_start"), values.duration("from"))) {
        throw Error{"loop_end must be later than loop_start and from"};
    }
}

void play(Scene& scene, const Values& values) {
    SoundCue cue{.time = cue_time(scene),
                 .channel = values.number("channel"),
                 .fade = values.duration("fade"),
                 .file = values.file("FILE").sound(),
                 .offset = values.duration("from"),
                 .volume = values.number("volume")};
    if (values.has("loop") || values.has("loop_start") || values.has("loop_end"))
        cue.loop_start = values.duration("loop_start");
    if (values.has("loop_end")) cue.loop_end = values.duration("loop_end");
    if (cue.channel == SoundCue::music_channel) scene.state<Music>().beginning = cue.time - cue.offset;
    scene.host.sound(cue);
}

void stop_channel(Scene& scene, int channel, Duration fade) {
    scene.host.sound({SoundCue::Action::stop, cue_time(scene), channel, fade});
}

void stop_music(Scene& scene, const Values& values) {
    stop_channel(scene, SoundCue::music_channel, values.duration("fade"));
}

void stop_effects(Scene& scene, const Values& values) {
    const std::optional<int> only = values.number_if_given("channel");
    for (int channel = only.value_or(1); channel <= only.value_or(SoundCue::channels - 1); ++channel) {
        stop_channel(scene, channel, values.duration("fade"));
    }
}

Effect wait_music(Scene& scene, const Values& values) {
    const std::optional<Time> beginning = scene.state<Music>().beginning;
    if (!beginning)
        throw Error{"no music has been started; play some first, with #play_mp3 or with channel=0 after #play_wav"};
    const Time due = *beginning + values.duration("TIME");
    if (const Duration late = scene.bus().now() - due; late >= Frames{1}) {
        scene.warn(fmt::format("the music passed this point {:.3f} s ago on the machine '{}'", in_seconds(late),
                               scene.bus().profile().name));
    }
    return scene.pause_until(due);
}

std::vector<Command> commands() {
    const auto time = [](std::string_view name) { return arg::duration(name, std::chrono::seconds{1}); };
    CommandArgument fade = time("fade").named();
    fade.highest_bare = 60;
    const CommandArgument channel = arg::number("channel", 0, SoundCue::channels - 1);
    const auto playing = [&](std::string_view name, std::string_view usual_channel, std::string_view help) {
        return Command{name,
                       {arg::file<sound_of>("FILE"), channel.named(usual_channel),
                        arg::number("volume", 0, SoundCue::full_volume).named("100"), fade, time("from").named(),
                        arg::flag("loop"), time("loop_start").named(), time("loop_end").named()},
                       help,
                       play,
                       check_play};
    };
    return {
        playing(
            "#play_wav", "1",
            "Plays a sound effect, on one of the channels 1 to 8. `from` and the loop points are times in the file"),
        playing("#play_mp3", "0", "Plays music, which is channel 0"),
        playing("#play_ogg", "0", "The same"),
        playing("#play_midi", "0", "The same"),
        {"#stop_wav",
         {channel.named(), fade},
         "Stops one channel, or all the sound effects. The script does not wait for the fade",
         stop_effects},
        {"#stop_mp3", {fade}, "Stops the music", stop_music},
        {"#stop_ogg", {fade}, "The same", stop_music},
        {"#stop_midi", {fade}, "The same", stop_music},
        {"#wait_music",
         {time("TIME")},
         "Waits until the music is that far into its file, counting on through loops. Warns if it is past that",
         wait_music},
    };
}

}  // namespace
}  // namespace sounds

std::vector<Command> sound_commands() { return sounds::commands(); }

}  // namespace flip98
