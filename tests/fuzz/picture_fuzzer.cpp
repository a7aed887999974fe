// Any bytes give a picture or an Error. FLIP98_FUZZ_FORMAT, such as "mag", keeps a run to one decoder.
#include <algorithm>
#include <cstdlib>

#include "flip98/base/error.hpp"
#include "flip98/media/picture_file.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace flip98;
    static const char* const format = std::getenv("FLIP98_FUZZ_FORMAT");
    try {
        const Image image = decode_image({data, size}, "fuzz", {.format = format ? format : ""});
        if (!image.indexed() || image.palette().size() > palette_size || image.dot_count() > 4096) return 0;
        const Picture picture = reduce_colours(image).picture;
        if (!std::ranges::equal(decode_image(encode_mag(picture, image.placing), "").bytes(), image.bytes()))
            std::abort();
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
