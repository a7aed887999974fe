#include "flip98/base/files.hpp"
#include "flip98/roms/content.hpp"
#include "support/frames.hpp"
#include "support/scratch.hpp"

namespace flip98::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

// Format 1. Every later release must read this text.
constexpr std::string_view own_profile = R"(format = 1
[display]
pages = 1
planes = 3
palette = "analog"
charger = "grcg"
gdc = "uPD7220"
gdc_mhz = 2.5
[cpu]
type = 286
mhz = 10
fetch_ns = 64
[bus]
read_ns = 675
write_ns = 1110
rmw_write_ns = 1195
port_ns = 1250
)";

std::string edited(std::string_view from, std::string_view to) {
    std::string text{own_profile};
    return text.replace(text.find(from), from.size(), to);
}

TEST(Profile, ReadsAFileOfTheUsersOwn) {
    const ScratchFolder folder;
    const Profile profile = find_profile(folder.write("u2.toml", own_profile).string());
    EXPECT_EQ(profile.name, "u2");
    EXPECT_EQ(profile.cpu, CpuType::i286);
    EXPECT_EQ(profile.mhz, 10);
    EXPECT_EQ(profile.figures.wait_port, 1250);
    EXPECT_EQ(profile.figures.second_read, 675);
    EXPECT_EQ(profile.figures.posting, 0);
    EXPECT_EQ(profile.uncertainty, 2);
    EXPECT_EQ(profile.equipment.charger, Charger::grcg);
    EXPECT_FALSE(profile.measured);
}

// Format 2. Every later release must read these lines too.
TEST(Profile, AValueMaySayWhereItComesFrom) {
    std::string text =
        edited("format = 1",
               "format = 2\nother_names = [\"PC-9801U2\"]\nuncertainty = { value = 1.5, estimated = \"a guess\" }");
    text += "visible_factor = { value = 1.1, Measured = \"my probe\" }\n";
    const Profile profile = parse_profile(text, "a.toml");
    EXPECT_EQ(profile.figures.visible_factor, 1.1);
    EXPECT_EQ(profile.provenance.at("visible_factor").evidence, Evidence::measured);
    EXPECT_EQ(profile.provenance.at("visible_factor").from, "my probe");
    EXPECT_EQ(profile.uncertainty, 1.5);
    EXPECT_TRUE(profile.is_called("pc9801 u2"));
    EXPECT_FALSE(profile.is_called("PC-9801"));
}

TEST(Profile, EveryBuiltInValueSaysWhereItComesFromAndIsWrittenAsItWasRead) {
    for (const BuiltInFile& file : built_in_profiles()) {
        const Profile machine = find_profile(file.name);
        EXPECT_EQ(profile_text(machine), as_text(file.bytes));
        if (machine.cpu == CpuType::ideal) continue;
        EXPECT_EQ(machine.provenance.size(), cost_keys.size() + 9) << file.name;
    }
}

TEST(Profile, AMachineWhoseDisplayWasNeverTimedIsAnEstimate) {
    EXPECT_EQ(find_profile("PC-9801UV11").evidence(), "estimated");
    EXPECT_EQ(find_profile("uv11").uncertainty, 2);
    EXPECT_EQ(find_profile("da").evidence(), "estimated");
    EXPECT_EQ(find_profile("da").uncertainty, 1.25);
    EXPECT_EQ(find_profile("da").provenance.at("write_ns").evidence, Evidence::estimated);
    EXPECT_EQ(find_profile("xe10").provenance.at("write_ns").evidence, Evidence::measured);
}

TEST(Profile, ReadsWhatEditorsAndInputMethodsLeave) {
    EXPECT_EQ(parse_profile("\uFEFF" + edited("mhz = 10\n", "MHz　＝　２０\r\n\r\n"), "a").mhz, 20);
}

TEST(Profile, ErrorsGiveTheLineAndTheMend) {
    const auto error = [](std::string_view from, std::string_view to) {
        return error_of([&] { parse_profile(edited(from, to), "a.toml"); });
    };
    EXPECT_THAT(error("read_ns", "raed_ns"), AllOf(HasSubstr("a.toml:14:"), HasSubstr("did you mean 'read_ns'")));
    EXPECT_THAT(error("mhz = 10", "mhz = 0"), AllOf(HasSubstr("a.toml:11:"), HasSubstr("from 1 to 10000")));
    EXPECT_THAT(error("mhz = 10", "mhz = nan"), HasSubstr("from 1 to 10000"));
    EXPECT_THAT(error("port_ns = 1250", ""), HasSubstr("'port_ns' is missing"));
    EXPECT_THAT(error("\"grcg\"", "\"grgc\""), HasSubstr("did you mean 'grcg'"));
    EXPECT_THAT(error("675", "{ value = 675 }"), AllOf(HasSubstr("a.toml:14:"), HasSubstr("needs one of")));
    EXPECT_THAT(error("675", "{ value = 675, mesured = \"x\" }"), HasSubstr("did you mean 'measured'"));
    EXPECT_THAT(error("675", "{ value = -1, measured = \"x\" }"),
                AllOf(HasSubstr("a.toml:14:"), HasSubstr("'read_ns'")));
    EXPECT_THAT(error("[bus]", "[bus"), HasSubstr("a.toml:13:"));
    EXPECT_THAT(error("format = 1", "format = 3\nnew_key = 1"), HasSubstr("newer flip98"));
    EXPECT_THAT(error_of([] { find_profile("uv1"); }), HasSubstr("did you mean 'uv11'"));
}

TEST(Profile, AskingAPortForMissingHardwareIsAnError) {
    for (const auto& [model, port, value, missing] :
         {std::tuple{"uv11", 0x4A0, 0, "no EGC"}, std::tuple{"vm2", 0x6A, 0x05, "no EGC"},
          std::tuple{"uv11", 0x6A, 0x83, "no 5 MHz"}, std::tuple{"pc9801", 0x7C, 0x80, "no GRCG"},
          std::tuple{"pc9801", 0xA6, 1, "no second page"}, std::tuple{"pc9801", 0x6A, 0x01, "no analog palette"}}) {
        Pc98 pc98{model};
        const op::Out write{Port{low_word(port)}, low_word(value), Width::byte};
        EXPECT_THAT(error_of([&] { (void)perform(pc98.bus, write); }), AllOf(HasSubstr(model), HasSubstr(missing)));
    }
}

TEST(Profile, TheFirstPc9801HasThreePlanesOfDigitalColour) {
    Pc98 pc98{"pc9801"};
    fill_page(pc98.bus, 13);
    EXPECT_EQ(pc98.bus.read8(Address{0xE0000}), 0xFF);
    EXPECT_EQ(pc98.next_frame().at(0, 0), (Rgb444{.green = 15, .blue = 15}));
}

TEST(Profiles, TablesNestedWithoutEndAreRefused) {
    std::string key;
    for (int depth = 0; depth < 32000; ++depth) key += "a.";
    EXPECT_THAT(error_of([&] { parse_profile(key + "a = 1", "deep.toml"); }), HasSubstr("full stops"));
}

}  // namespace
}  // namespace flip98::test
