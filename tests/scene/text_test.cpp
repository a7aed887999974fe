#include <fmt/ranges.h>

#include "flip98/effects/graphics/text.hpp"
#include "scene/scripts.hpp"

namespace flip98::test {
namespace {

class Typing : public Scripts {
public:
    /// A screen with these lines put straight onto it, 20 dots apart.
    static Pixels screen_with(const Strings& lines, Point at = {16, 16}, graphics::TextStyle style = {}) {
        Stage stage{find_profile("ideal")};
        style.leading = 4;
        stage.queue_routine("", [&](Screen& screen) {
            return graphics::put_text(screen, graphics::spell(fmt::format("{}", fmt::join(lines, "\n"))), at, style);
        });
        return pixels_of(all_frames(stage).back());
    }

    testing::AssertionResult ends_with(std::string_view script, const Strings& lines) {
        return same(pixels_of(last_frame(script)), screen_with(lines));
    }

    void answer(Strings answers, Duration key_wait = Frames{3}) {
        input = std::make_shared<Input>(Input::Unattended{key_wait, std::move(answers)});
    }
};

TEST_F(Typing, ALetterComesAfterEachWait) {
    const auto frames = run("#set_text_wait 3f\nA漢\n#print {frame()}", "ideal");
    EXPECT_TRUE(same(pixels_of(frames[2]), screen_with({"A"})));
    EXPECT_TRUE(same(pixels_of(frames[3]), screen_with({"A漢"})));
    EXPECT_THAT(printed, ElementsAre("6"));
    EXPECT_EQ(output("#set_text_wait 100\n0123456789\n#print {frame()}"), "56");
}

TEST_F(Typing, LinesKeepWideSpacesAndLoseIndentsAndComments) {
    EXPECT_TRUE(ends_with("#set n = 2\n\t one # {n} \"x\" #world ## remark\n\n　あ\n#text \"\"\n#text \"#1\"",
                          {"one # 2 \"x\" #world", "　あ", "", "#1"}));
}

TEST_F(Typing, TheSettingsPlaceAndShapeTheText) {
    const Frame frame = last_frame(
        "#set_text_area 100 50 112 300\n#set_font_size 32 weight=bold\n#set_text_color 2 shadow=blue\nabc defg");
    EXPECT_TRUE(
        same(pixels_of(frame), screen_with({"abc", "defg"}, {100, 50},
                                           {.colour = 2, .weight = graphics::Weight::bold, .size = 2, .shadow = 1})));
    EXPECT_THAT(read("#set_text_area 100 0 600 16\n#set_font_size 24\n#set_text_color 16")->errors(),
                ElementsAre(error("1:1", "width"), error("2:1", "16, 32"), error("3:17", "or a colour")));
}

TEST_F(Typing, AColourThatThePaletteLacksTakesAFreeEntry) {
    EXPECT_TRUE(ends_with("#g_load black\n#g_copy\nHello", {"Hello"}));
}

TEST_F(Typing, APageRestoresWhatWasUnderTheText) {
    const std::string picture =
        "#g_load harbour\n#g_copy\n#set_text_color white shadow=black\n#set_font_size 16 weight=black\n";
    EXPECT_EQ(digests(picture + "Wavy gjpq\n港#page").back(), digests(picture).back());
    EXPECT_TRUE(ends_with("one\ntwo＃ＰＡＧＥ\nthree #w\nfour", {"three", "four"}));
    EXPECT_TRUE(ends_with("one\n#clear_text\ntwo", {"two"}));
}

TEST_F(Typing, APanelStaysFromPageToPage) {
    const std::string picture = "#g_load red\n#g_copy\n#set_text_area 100 100 200 50 panel=100\n";
    const Frame frame = last_frame(picture + "one#page");
    EXPECT_EQ(frame.at(92, 92), Rgb444{});
    EXPECT_EQ(frame.at(307, 157), Rgb444{});
    EXPECT_EQ(frame.at(308, 157), (Rgb444{15, 0, 0}));
    EXPECT_TRUE(same(pixels_of(last_frame(picture + "one#page\ntwo\n#clear_text")), pixels_of(last_frame(picture))));
}

TEST_F(Typing, AFullAreaTurnsThePage) {
    EXPECT_TRUE(ends_with("#set_text_area 16 16 608 36\none\ntwo\nthree", {"three"}));
    EXPECT_EQ(save_points.size(), 1U);
}

TEST_F(Typing, TheCursorBlinksForTheStatedTime) {
    const auto frames = digests("#set_text_wait 0\nA#w\n#print {frame()}");
    EXPECT_THAT(printed, ElementsAre("56"));
    EXPECT_NE(frames[0], frames[16]);
    EXPECT_EQ(frames[0], frames[32]);
    EXPECT_EQ(frames[16], frames.back());

    EXPECT_EQ(digests("#wait nocursor").front(), digests("").front());
    EXPECT_EQ(output("#wait 100f\n#print {frame()}"), "100");
    EXPECT_THAT(failure("#w\n#start"), error("1:1", "before #start"));
}

TEST_F(Typing, PausesDuringAFadeAndRestartsAtTheTopLeft) {
    EXPECT_TRUE(ends_with("one\ntwo\n#fade_out speed=2f\nthree", {"three"}));
    EXPECT_TRUE(ends_with("#background\n#vsync 3\n#fade_out speed=20f\n#end\nabcdef\n#print {frame()}", {"cdef"}));
    EXPECT_THAT(printed, ElementsAre("31"));
    EXPECT_TRUE(ends_with("one\n#shake speed=2f\ntwo", {"one", "two"}));
}

TEST_F(Typing, FlagsAndTheSaveModeCanBeShown) {
    EXPECT_TRUE(ends_with(
        "#flag_on 1 key\n#flag_off 1\n#disp_flag\n#disp_flag key 2\n#save_point_mode manual\n#disp_save_point_mode",
        {"Flags: 1=off key=on", "Flags: key=on 2=off", "Save points: manual"}));
}

TEST_F(Typing, ACharacterThatTheFontLacksIsAnErrorWithItsPlace) {
    EXPECT_THAT(read("café ① 한\n#set_str s \"{1}a😀\"\n#print 한\n#select3 a x b x c\n#label x")->errors(),
                ElementsAre(error("1:8", "U+D55C"), error("2:17", "U+1F600"), error("4:1", "no label")));
}

constexpr std::string_view questions = R"(Who?
#set_str name Nobody
#text_input name "Name: " length=4
#select3 "Go left" left "Go right" right Stay stay
#label left
#print left
#label right
#print right
#label stay
#print {name}
Bye, {name}#w
#sp
)";

TEST_F(Typing, WithNobodyThereAnswersComeFromTheList) {
    EXPECT_EQ(output(questions), "left right Nobody");
    answer({"あnn", "２"});
    EXPECT_TRUE(ends_with(questions, {"Bye, あnn"}));
    EXPECT_THAT(printed, ElementsAre("right", "あnn"));

    answer({"Annabel", "3"});
    EXPECT_EQ(output(questions), "Anna");
    EXPECT_THAT(warnings, ElementsAre(error("3:1", "cut to 4")));
    answer({"Ann", "4"});
    EXPECT_THAT(failure(questions), error("4:1", "answer 2 of --choose must be an option from 1 to 3"));
}

TEST_F(Typing, WhatAPersonPressedReplaysToTheSameFrames) {
    const auto person = std::make_shared<Input>(Input::Attended{});
    input = person;
    const auto stage = begin(questions, "uv11");
    std::u32string keys = {'B', 'x', key::backspace, 'o', key::enter, key::up, key::up, key::enter, 'z'};
    person->press('!');
    std::vector<std::size_t> seen;
    while (!stage->done() && seen.size() < 1000) {
        seen.push_back(digest_of(stage->next_frame()));
        if (!person->prompt() || seen.size() % 7 != 0) continue;
        person->press(keys.front());
        keys.erase(0, 1);
    }
    EXPECT_THAT(printed, ElementsAre("right", "Bo"));
    EXPECT_EQ(person->record().size(), 9U);

    input = std::make_shared<Input>(Input::Attended{.replay = person->record()});
    EXPECT_EQ(digests(questions, "uv11"), seen);
    input = std::make_shared<Input>(Input::Attended{.replay = person->record()});
    EXPECT_EQ(output(fmt::format("#vsync 50\n{}", questions), "xe10"), "right Bo");
}

TEST_F(Typing, AnswersOutlastPagesThatArePutInOrTakenOut) {
    const auto first = std::make_shared<Input>(Input::Unattended{Frames{3}, {"Bo", "2"}});
    input = first;
    output(fmt::format("#page\n{}", questions));
    for (const char* const pages : {"", "#page\n#page\n#page\n"}) {
        input = std::make_shared<Input>(Input::Attended{.replay = first->record()});
        const auto stage = begin(fmt::format("{}{}", pages, questions));
        EXPECT_TRUE(stage->skip_effect(500));
        EXPECT_THAT(printed, ElementsAre("right", "Bo"));
    }
}

TEST_F(Typing, AWaitThatWasStoppedIsSoAgainInAReplay) {
    constexpr std::string_view script = "#background t\n#w\n#print key\n#end\n#vsync 9\n#stop t\n#text_input a";
    const auto first = std::make_shared<Input>(Input::Unattended{});
    input = first;
    const auto seen = digests(script);
    input = std::make_shared<Input>(Input::Attended{.replay = first->record()});
    EXPECT_EQ(digests(script), seen);
    EXPECT_THAT(printed, IsEmpty());
}

TEST_F(Typing, AWaitThatRanOutDoesSoAgainInAHurriedReplay) {
    input = std::make_shared<Input>(Input::Attended{.replay = {{2, 5, key::enter}}});
    input->hurry(Input::Hurry::everything);
    EXPECT_EQ(output("#repeat 3\n#wait 20f\n#print {frame()}\n#end"), "20 25 26");
}

TEST_F(Typing, APersonIsWaitedForUnlessTheHostHurries) {
    const auto person = std::make_shared<Input>(Input::Attended{.replay = {{1, 500, key::enter}}});
    input = person;
    const auto stage = begin("#w\n#w\n#select3 a x b x\n#label x");
    const auto prompt_after = [&](int frames) {
        for (; frames > 0; --frames) stage->next_frame();
        return person->prompt().value_or(Prompt{}).number;
    };
    EXPECT_EQ(prompt_after(100), 1);
    person->type(" ");
    EXPECT_EQ(prompt_after(100), 2);
    EXPECT_THAT(person->record(), ElementsAre(Keystroke{1, 100, ' '}));
    person->hurry(Input::Hurry::keys);
    EXPECT_EQ(prompt_after(100), 3);
    person->hurry(Input::Hurry::everything);
    EXPECT_EQ(prompt_after(20), 0);
    EXPECT_THAT(labels, ElementsAre("x"));
}

}  // namespace
}  // namespace flip98::test
