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
    EXPECT_EQ(profile.cpu_clock, std::chrono::nanoseconds{100});
    EXPECT_EQ(profile.wait_port, std::chrono::nanoseconds{1250});
    EXPECT_EQ(profile.equipment.charger, Charger::grcg);
    EXPECT_FALSE(profile.measured);
}

TEST(Profile, ReadsWhatEditorsAndInputMethodsLeave) {
    EXPECT_EQ(parse_profile("\uFEFF" + edited("mhz = 10\n", "MHz　＝　２０\r\n\r\n"), "a").cpu_clock,
              std::chrono::nanoseconds{50});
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
    EXPECT_THAT(error("[bus]", "[bus"), HasSubstr("a.toml:13:"));
    EXPECT_THAT(error("format = 1", "format = 2\nnew_key = 1"), HasSubstr("newer flip98"));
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

}  // namespace
}  // namespace flip98::test
