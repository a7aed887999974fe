#include "flip98/machine/pixel_table.hpp"
#include "support/frames.hpp"
#include "support/scratch.hpp"

namespace flip98::test {
namespace {

void colours_1_and_2_on_the_pages(Bus bus) {
    out(bus, 0xA6, {1});
    fill_page(bus, 2);
    out(bus, 0xA6, {0});
    fill_page(bus, 1);
}

TEST(Beam, AFlipAsLine156BeginsTearsThereAndOneInBlankingDoesNot) {
    for (const char* const model : {"ideal", "xe10", "uv11"}) {
        Pc98 pc98{model};
        colours_1_and_2_on_the_pages(pc98.bus);
        pc98.machine.run_until(Beam{});
        pc98.bus.block(pc98.bus.line(156));
        out(pc98.bus, 0xA4, {1});
        const Frame& torn = pc98.machine.finish_frame();
        EXPECT_EQ(torn.index_at(639, 155), 1) << model;
        EXPECT_EQ(torn.index_at(0, 156), 2) << model;

        out(pc98.bus, 0xA4, {0});
        EXPECT_TRUE(same(pixels_of(pc98.machine.finish_frame()), Pixels(640 * 400, shown_as({.blue = 15})))) << model;
    }
}

TEST(Beam, APaletteWriteInBlankingColoursOnlyTheLinesBelow) {
    Pc98 pc98;
    pc98.machine.run_until(Beam{.line = 199, .dot = 640});
    out(pc98.bus, 0xAC, {0x0F});
    const Frame& frame = pc98.machine.finish_frame();
    EXPECT_EQ(frame.at(639, 199), Rgb444{});
    EXPECT_EQ(frame.at(0, 200), Rgb444{.red = 15});
    EXPECT_EQ(frame.palettes().size(), 2U);
}

TEST(Beam, FramesComeAt56Point423Hertz) { EXPECT_NEAR(1 / in_seconds(Frames{1}), 56.423, 0.0005); }

TEST(Machine, ACopyIsASnapshot) {
    Pc98 pc98{"xe10"};
    fill_page(pc98.bus, 3);
    Pc98 snapshot{pc98.machine};
    fill_page(pc98.bus, 4);
    EXPECT_EQ(snapshot.index_in_vram(0, 0), 3);
    fill_page(snapshot.bus, 4);
    EXPECT_EQ(snapshot.bus.now(), pc98.bus.now());
    EXPECT_EQ(digest_of(snapshot.machine.finish_frame()), digest_of(pc98.machine.finish_frame()));
}

TEST(Modes, TwoHundredLinesAndBackLeaveEverythingAsItWas) {
    Pc98 pc98;
    pc98.bus.write8(Address{0xA8000}, 0x80);
    pc98.bus.write8(Address{0xA8000} + 199 * 80, 0x40);
    pc98.bus.write8(Address{0xA8000} + 200 * 80, 0x20);
    pc98.bus.write8(Address{0xA2000} + 2 * 90, 0x45);
    const Pixels before = pixels_of(pc98.next_frame());

    gdc(pc98.bus, 0xA0, 0x4B, {0x01});
    out(pc98.bus, 0x68, {0x09});
    const Frame& frame = pc98.next_frame();
    EXPECT_EQ(frame.index_at(0, 0), 1);
    EXPECT_EQ(frame.index_at(0, 1), 16);
    EXPECT_EQ(frame.index_at(1, 398), 1);
    for (int y = 0; y < 400; ++y) ASSERT_NE(frame.index_at(2, y), 1);
    for (int y = 15; y <= 32; ++y) EXPECT_EQ(frame.index_at(80, y) == 18, y >= 16 && y < 32);

    gdc(pc98.bus, 0xA0, 0x4B, {0x00});
    out(pc98.bus, 0x68, {0x08});
    EXPECT_TRUE(same(pixels_of(pc98.next_frame()), before));
}

TEST(Modes, MonochromeKeepsThePalettesGreenBitAndTakesTheAttributesColour) {
    Pc98 pc98;
    out(pc98.bus, 0x6A, {0x00});
    out(pc98.bus, 0x68, {0x03});
    pc98.bus.write8(Address{0xA8000}, 0x80);
    pc98.bus.write8(Address{0xB8000}, 0x40);
    pc98.bus.write8(Address{0xA2000}, 0x41);
    EXPECT_EQ(pc98.next_frame().at(0, 0), Rgb444{});
    EXPECT_EQ(pc98.next_frame().at(1, 0), Rgb444{.red = 15});
    out(pc98.bus, 0xAA, {0x45});
    gdc(pc98.bus, 0x60, 0x0C);
    EXPECT_EQ(pc98.next_frame().at(0, 0), (Rgb444{15, 15, 15}));
}

TEST(Modes, UnwiredPortsAndAddressesReadFF) {
    Pc98 pc98;
    for (const int port : {0x68, 0x6A, 0x7C, 0x4A0}) EXPECT_EQ(pc98.bus.in(Port{low_word(port)}), 0xFF);
    for (const unsigned address : {0xA2001U, 0xA5000U, 0xC0000U, 0xFFFFFU})
        EXPECT_EQ(pc98.bus.read8(Address{address}), 0xFF);
    out(pc98.bus, 0xAA, {0xF3});
    EXPECT_EQ(pc98.bus.in(Port{0xAA}), 0x03);
}

TEST(Frame, GivesThePixelsOfThePlainLookUpAtAnyPitch) {
    Random random{4};
    Pc98 pc98;
    scribble_on_page(pc98.bus, random);
    pc98.bus.upload(Address{0xA2000} + 800, random.bytes(1600));
    for (int line = 1; line < 400; line += random.between(1, 60)) {
        pc98.bus.block(pc98.bus.line(line));
        for (const int port : {0xA8, 0xAA, 0xAC, 0xAE}) out(pc98.bus, port, {random.byte()});
    }
    const Frame& frame = pc98.machine.finish_frame();
    constexpr int pitch = 2567;
    std::vector<std::uint8_t> bytes(400 * pitch);
    frame.to_rgba(bytes, pitch);
    for (int dot = 0; dot < 640 * 400; ++dot) {
        const auto pixel = load<std::uint32_t>(&bytes[dot / 640 * pitch + dot % 640 * 4]);
        ASSERT_EQ(pixel, shown_as(frame.at(dot % 640, dot / 640))) << "dot " << dot;
    }
    EXPECT_EQ(bytes[pitch - 1], 0);

    std::vector<std::uint8_t> without_avx2(bytes.size());
    paint_by_table(frame, without_avx2.data(), pitch);
    EXPECT_TRUE(without_avx2 == bytes);
}

TEST(Frame, RefusesABufferThatIsTooSmall) {
    std::vector<std::uint8_t> bytes(Frame::rgba_bytes - 1);
    EXPECT_THAT(error_of([&] { Frame{}.to_rgba(bytes); }), testing::HasSubstr("does not fit"));
}

}  // namespace
}  // namespace flip98::test
