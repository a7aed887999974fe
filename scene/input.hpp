// Keys for a script that asks for them. Each is recorded by the prompt that it answered and the frames that the prompt
// had waited, so a record replays exactly, and still makes sense after the script's timing has been edited. Key waits
// are counted apart from questions, which are choices and text prompts, so that answers outlast a change of pages.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "flip98/gdc/raster.hpp"

namespace flip98 {

/// Any other key is the character that it types. A digit picks that option of a choice.
namespace key {
constexpr char32_t backspace = 0x08;
constexpr char32_t down = 0x0A;
constexpr char32_t up = 0x0B;
constexpr char32_t enter = 0x0D;
}  // namespace key

/// What a script is waiting for.
struct Prompt {
    enum class Kind : std::uint8_t { key, choice, text };

    Kind kind = Kind::key;
    int options = 0;  ///< Of a choice.
    /// The script goes on by itself after a time. Where nobody is there, it is left to.
    bool has_limit = false;
    int number = 0;  ///< From 1, in the order of the run.
    int frames = 0;  ///< How long it has waited.
};

struct Keystroke {
    /// Which key wait since the last question, from 1, or 0 for that question itself.
    int wait;
    int frames;
    char32_t key;
    int question = 0;  ///< From 1, or 0 before the first.

    friend bool operator==(const Keystroke&, const Keystroke&) = default;
};

class Input {
public:
    static constexpr std::chrono::seconds usual_key_wait{1};

    /// Nobody is there: each prompt is answered after `key_wait`.
    struct Unattended {
        Duration key_wait = usual_key_wait;
        /// For the choices and text prompts in turn: an option's number, or what to type. When they run out, a choice
        /// takes its first option and a text stays as it is.
        std::vector<std::string> answers;
    };
    /// A person is there, once `replay` has been given back. Prompts that have one of `answers` need no person.
    struct Attended {
        std::vector<Keystroke> replay;
        std::vector<std::string> answers;
    };

    explicit Input(Unattended settings);
    explicit Input(Attended settings);

    // For the host.

    /// The prompt that is open, if any. A window takes typed text only while that is of the kind `text`.
    std::optional<Prompt> prompt() const { return prompt_; }
    /// Does nothing unless a prompt is open. It drops what is left of the replay: the person has taken over.
    void press(char32_t key);
    /// Presses each character.
    void type(std::string_view utf8);

    enum class Hurry : std::uint8_t { nothing, keys, everything };
    /// Has key waits, or all prompts, answered after one frame where the replay has no answer. That is recorded too.
    void hurry(Hurry what) { hurry_ = what; }

    /// All that the script has taken, followed by what is left of the replay.
    const std::vector<Keystroke>& record() const { return record_; }
    /// The first of those, which it has taken.
    std::vector<Keystroke> taken() const {
        return {record_.begin(), record_.begin() + static_cast<std::ptrdiff_t>(taken_)};
    }
    bool attended() const { return attended_; }

    // For the script.

    void open(Prompt prompt);
    /// The next key of this frame. Throws an Error if one of the answers is no option of the choice.
    std::optional<char32_t> poll();
    void count_frame();
    void close();

private:
    /// Negative if the keystroke is for an earlier prompt than the latest, and 0 if it is for that.
    int order_of(const Keystroke& stroke) const;
    char32_t take_new(char32_t key, int frames);
    bool is_new_to_replay() const;
    bool is_due() const;
    void answer();

    bool attended_;
    Duration key_wait_ = usual_key_wait;
    std::vector<std::string> answers_;
    Hurry hurry_ = Hurry::nothing;

    std::optional<Prompt> prompt_;
    int prompts_ = 0;
    std::size_t questions_ = 0;  ///< The prompts so far that were no key waits.
    int waits_ = 0;              ///< The key waits since the last of those.
    bool unanswered_ = false;    ///< The latest prompt is a key wait without a limit, and has had no key.
    std::deque<char32_t> pressed_;
    std::vector<Keystroke> record_;
    std::size_t taken_ = 0;
};

}  // namespace flip98
