// The cutscene dissolve of TH03 to TH05: the EGC's mask register is chosen by the line, and a plain copy comes last.
#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/flip.hpp"
#include "flip98/effects/values.hpp"

namespace flip98 {
namespace {

std::vector<Mask> parse_masks(std::string_view text) {
    std::vector<Mask> masks;
    const std::string lower = folded(text);
    for (const std::string_view step : pieces_of(lower, "/;")) {
        Mask& mask = masks.emplace_back();
        for (const std::string_view digits : pieces_of(step, " ,")) {
            const auto word = digits.size() == 4 ? parse_integer("0x" + std::string{digits}) : std::nullopt;
            if (!word)
                throw Error{"'{}' is not four hexadecimal digits, as in AAAA 5555 / EEEE 7777", digits.substr(0, 20)};
            DotRow& row = mask.rows.emplace_back();
            for (int at = 0; at < row_bytes; at += 2) store(&row[at], swap_bytes(low_word(*word)));
        }
    }
    return masks;
}

Effect mask_dissolve(Flip& flip) {
    const std::vector<Mask> masks = parse_masks(flip.arguments.text("masks"));
    const int count = static_cast<int>(masks.size());

    co_await flip.begin_mixing();
    for (const Beat beat : flip.pace.beats(count + 1)) {
        co_await flip.wait_for(beat);
        for (int step = beat.from; step < beat.to && beat.to <= count; ++step) {
            co_await staged_copy(flip.screen, flip.new_picture(), masks[step], flip.area);
        }
    }
    co_await copy(flip.screen, flip.new_picture(), flip.area);
    co_await flip.finish();
}

}  // namespace

EffectDefinition mask_dissolve_effect() {
    return {.name = "mask_dissolve",
            .summary = "Copies through the EGC's mask register, with a word for each line and a set for each step",
            .run = mask_dissolve,
            .own_parameters =
                {text_parameter(
                     "masks", "0000 1111 0000 4444 / 8888 1111 2222 4444 / AAAA 5555 AAAA 5555 / EEEE 7777 BBBB DDDD",
                     "Hexadecimal words, with / between the steps", [](std::string_view text) { parse_masks(text); }),
                 ease_parameter(), rect_parameter()},
            .default_speed = "30f",
            .technique = "masked copy by the EGC, four-mask dissolve",
            .game = "Touhou 3 to 5 (TH03, TH04, TH05) cutscenes"};
}

}  // namespace flip98
