#include <filesystem>

#include "flip98/media/picture_file.hpp"
#include "support/program.hpp"
#include "video/decoding.hpp"

namespace flip98::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view short_effect = "render --effect blocks -p speed=3f --machine ideal";
constexpr std::string_view long_effect = "render --effect shake -p speed=600";

class Video : public CommandLine {
public:
    /// A stand-in for ffmpeg. Gives the environment in which it is found.
    std::string ffmpeg_that(std::string_view does) const {
        permissions(tools.write("ffmpeg", fmt::format("#!/bin/sh\n{}\n", does)), std::filesystem::perms::owner_all);
        return fmt::format("PATH='{}':\"$PATH\"", tools.path().string());
    }

    /// The render fails with this message, and the folder holds only the old output, as it was.
    void expect_old_output_kept(std::string_view command, std::string_view name, std::string_view environment,
                                const std::string& message) {
        folder.write(name, "old");
        EXPECT_EQ(run(fmt::format("{} -o {}", command, name), environment), 1) << name;
        EXPECT_THAT(err, AllOf(HasSubstr(message), HasSubstr(std::string{name})));
        EXPECT_EQ(text_of(folder / name), "old");
        remove(folder / name);
        EXPECT_TRUE(is_empty(folder.path()));
    }

    /// Sends SIGINT to flip98 alone, as soon as it has begun to write.
    std::string interrupting() const {
        const auto script =
            tools.write("interrupt",
                        "(for try in $(seq 3000); do ls -A | grep -q tmp && exec kill -INT $$; sleep 0.02; done) &\n"
                        "exec \"$@\"\n");
        return fmt::format("sh '{}'", script.string());
    }

    ScratchFolder tools;
};

TEST_F(Video, FfmpegDecodesAnApngToTheRawFrames) {
    for (const auto* source : {"--effect veil -p speed=34f", FLIP98_SOURCE_DIR "/examples/text.scn --frames 6",
                               "--effect scroll -p speed=3f --machine uv11,da --frames 5"}) {
        ASSERT_EQ(run(fmt::format("render {} -o a.apng", source)), 0) << err;
        ASSERT_EQ(run(fmt::format("render {} -o -", source)), 0) << err;
        EXPECT_TRUE(decoded(folder / "a.apng", "fps=625000/11077") == out) << source;
    }
}

TEST_F(Video, AWaitOf564FramesLastsTenSecondsInEveryFormat) {
    for (const auto* output : {"a.gif", "a.apng", "a.mp4 --size 64x40"}) {
        ASSERT_EQ(run(fmt::format("render --effect swap -p speed=600f --frames 564 -o {}", output)), 0) << err;
    }
    for (const auto* name : {"a.gif", "a.apng", "a.mp4"}) {
        double seconds = 0;
        for (const double delay : delays_of(folder / name)) seconds += delay;
        EXPECT_NEAR(seconds, 10.0, 0.005) << name;
    }
}

TEST_F(Video, Mp4IsDoubledByDefaultAndTakesAnyName) {
    ASSERT_EQ(run(fmt::format("{} '--output=-pipe:1 $(x); %d.MP4'", short_effect)), 0) << err;
    EXPECT_EQ(err, "");
    rename(folder / "-pipe:1 $(x); %d.MP4", tools / "a.mp4");
    EXPECT_THAT(probed(tools / "a.mp4", "stream=width,height,nb_frames"), ElementsAre("1280", "800", "5"));
    EXPECT_TRUE(is_empty(folder.path()));
}

TEST_F(Video, ScaleAndSizeHoldForStillsAndRawFramesToo) {
    ASSERT_EQ(run(fmt::format("{} --to white --size 1920X1080 -o a.png", short_effect)), 0) << err;
    const Image image = read_image(folder / "a.png");
    ASSERT_EQ(image.dot_count(), 1920 * 1080);
    for (const auto& [x, y, level] :
         {std::array{319, 140, 0}, {320, 139, 0}, {320, 140, 255}, {1599, 939, 255}, {1600, 939, 0}}) {
        EXPECT_EQ(image.colour(y * 1920 + x).red, level) << x << ',' << y;
    }
    ASSERT_EQ(run(fmt::format("{} --scale 2 --frame 1 -o -", short_effect)), 0) << err;
    EXPECT_EQ(out.size(), 4 * frame_bytes);
}

TEST_F(Video, WrongSizesAreExplained) {
    for (const auto& [options, message] : {std::pair{"--size big -o a.gif", "as in 1920x1080"},
                                           {"--size 320x200 -o a.gif", "does not fit in 320x200"},
                                           {"--size 1920x1080 --scale 3 -o a.mp4", "does not fit"},
                                           {"--size 1281x800 -o a.mp4", "must be even"},
                                           {"--size 1920x1080 --fill -o a.apng", "only for .mp4"},
                                           {"-o a.avi", ".gif, .apng or .mp4"}}) {
        EXPECT_NE(run(fmt::format("{} {}", short_effect, options)), 0);
        EXPECT_THAT(err, HasSubstr(message));
    }
    EXPECT_TRUE(is_empty(folder.path()));
}

TEST_F(Video, AScriptsLinesArePrintedOnce) {
    folder.write("a.scn", "#in 0xa4\n");
    ASSERT_EQ(run("render a.scn -o a.apng"), 0) << err;
    EXPECT_EQ(out, "in 0x00a4 = 0x00\n");
}

TEST_F(Video, AClipNeverReplacesAnInput) {
    ASSERT_EQ(run(fmt::format("{} --frames 1 -o a.gif", short_effect)), 0) << err;
    const std::string before = text_of(folder / "a.gif");
    create_symlink(folder / "a.gif", folder / "link.gif");
    for (const auto* options : {"--from a.gif -o ./a.gif", "--to link.gif -o a.gif"}) {
        EXPECT_EQ(run(fmt::format("{} {}", short_effect, options)), 1);
        EXPECT_THAT(err, HasSubstr("input"));
    }
    EXPECT_TRUE(text_of(folder / "a.gif") == before);
}

TEST_F(Video, AMissingOrDyingFfmpegKeepsTheOldOutput) {
    expect_old_output_kept(short_effect, "a.mp4", "PATH=/nowhere", "apt install ffmpeg");
    expect_old_output_kept(short_effect, "a.mp4", ffmpeg_that("echo Unknown encoder >&2; exit 1"), "Unknown encoder");
    expect_old_output_kept(short_effect, "a.mp4", ffmpeg_that("head -c 2000000 >/dev/null; kill -9 $$"), "signal");
    expect_old_output_kept(short_effect, "a.mp4", ffmpeg_that("cat >/dev/null; exit 3"), "status 3");
    expect_old_output_kept(short_effect, "a.mp4", ffmpeg_that("cat >/dev/null"), "cannot write it");
}

TEST_F(Video, RunningOutOfRoomKeepsTheOldOutput) {
    for (const auto* name : {"a.gif", "a.apng", "a.mp4"}) {
        expect_old_output_kept(short_effect, name, "prlimit --fsize=4096", "cannot write it");
    }
}

TEST_F(Video, CtrlCKeepsTheOldOutput) {
    const std::string command = fmt::format("{} --frames 2000", long_effect);
    for (const auto* name : {"a.gif", "a.mp4"}) expect_old_output_kept(command, name, interrupting(), "interrupted");
    expect_old_output_kept(short_effect, "a.mp4", ffmpeg_that("exec sleep 60") + ' ' + interrupting(), "interrupted");
}

TEST_F(Video, AProgressBarShowsOnlyOnATerminal) {
    const std::string slow = ffmpeg_that("sleep 0.6; cat >/dev/null; for last; do :; done; echo x >\"${last#file:}\"");
    ASSERT_EQ(run(fmt::format("{} -o a.mp4", short_effect), slow), 0) << err;
    EXPECT_EQ(err, "");
    const std::string screen = output_of(fmt::format("env {} script -qec \"'{}' {} -o '{}'\" /dev/null </dev/null",
                                                     slow, FLIP98_PROGRAM, short_effect, (folder / "a.mp4").string()));
    EXPECT_THAT(screen, AllOf(HasSubstr("Writing [######"), testing::EndsWith("\r\x1b[K")));
}

}  // namespace
}  // namespace flip98::test
