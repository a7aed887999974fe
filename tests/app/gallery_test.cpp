#include <unistd.h>

#include "support/program.hpp"

namespace flip98::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Gallery : public CommandLine {
public:
    Gallery() {
        folder.write("it's.toml",
                     "[zz_one]\neffect = 'wipe_up'\nsummary = '<b>bold</b>'\nspeed = '3f'\nmethod = 'egc'\n"
                     "[zz_two]\neffect = 'fade'\nspeed = '3f'\n");
    }

    int write_gallery() { return run(R"(gallery zz_ -o out --presets "it's.toml" --to red)"); }
};

TEST_F(Gallery, HasAPreviewACommandAndCostsAndKeepsUsersTextAsText) {
    ASSERT_EQ(write_gallery(), 0) << err;
    const std::string page = text_of(folder / "out/index.html");
    EXPECT_THAT(page, HasSubstr("--effect zz_one --to red --presets &#39;it&#39;\\&#39;&#39;s.toml&#39;"));
    EXPECT_THAT(page, Not(HasSubstr("<b>")));
    EXPECT_THAT(page, HasSubstr("has no EGC"));
    EXPECT_THAT(page, testing::ContainsRegex("Xe10, measured<td>0.0[56] s"));
    EXPECT_TRUE(text_of(folder / "out/previews/zz_two.gif").starts_with("GIF89a"));
}

TEST_F(Gallery, ReplacesItselfButNoOtherPage) {
    ASSERT_EQ(write_gallery(), 0);
    EXPECT_EQ(write_gallery(), 0);
    folder.write("out/index.html", "mine");
    EXPECT_EQ(write_gallery(), 1);
    EXPECT_EQ(text_of(folder / "out/index.html"), "mine");
}

TEST_F(Gallery, LoadsItsPreviewsAndSearchesInChromium) {
    if (std::system("command -v chromium >/dev/null") != 0) GTEST_SKIP() << "chromium is not on the PATH";
    ASSERT_EQ(write_gallery(), 0);
    folder.write("out/probe.html", text_of(folder / "out/index.html") + R"(<script>
        addEventListener('load', async () => {
          const images = [...document.images];
          await Promise.all(images.map(image => image.decode()));
          search.value = 'ＢＯＬＤ';
          search.dispatchEvent(new Event('input'));
          document.title = images.map(image => image.naturalWidth) + ' ' + document.querySelector('output').value;
        });</script>)");
    const std::string command = fmt::format(
        "cd '{}' && chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync --user-data-dir=profile {} --virtual-time-budget=5000 "
        "--dump-dom out/probe.html >dom.html 2>/dev/null",
        folder.path().string(), geteuid() == 0 ? "--no-sandbox" : "");
    ASSERT_EQ(std::system(command.c_str()), 0);
    EXPECT_THAT(text_of(folder / "dom.html"), HasSubstr("<title>320,320 1 shown</title>"));
}

}  // namespace
}  // namespace flip98::test
