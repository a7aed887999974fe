#include "flip98/scene/input.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/base/utf8.hpp"
#include "flip98/effects/values.hpp"

namespace flip98 {
namespace {

constexpr int past_any_wait = std::numeric_limits<int>::max();

}  // namespace

Input::Input(Unattended settings)
    : attended_{false}, key_wait_{settings.key_wait}, answers_{std::move(settings.answers)} {}

Input::Input(Attended settings)
    : attended_{true}, answers_{std::move(settings.answers)}, record_{std::move(settings.replay)} {}

void Input::press(char32_t key) {
    if (!prompt_) return;
    record_.resize(taken_);
    pressed_.push_back(key);
}

void Input::type(std::string_view utf8) {
    while (const std::optional<utf8::Character> character = utf8::first(utf8)) {
        press(character->code);
        utf8.remove_prefix(character->bytes);
    }
}

void Input::open(Prompt prompt) {
    if (prompt_) throw Error{"another command is already waiting for a key; #join it first"};
    // A key wait that was stopped is recorded, so that a replay does not take it for a new one.
    if (unanswered_) take_new(0, past_any_wait);
    prompt.number = ++prompts_;
    prompt_ = prompt;
    const bool is_key = prompt.kind == Prompt::Kind::key;
    questions_ += is_key ? 0 : 1;
    waits_ = is_key ? waits_ + 1 : 0;
    unanswered_ = is_key && !prompt.has_limit;

    // Keys are left over if the script has been edited, and an earlier prompt ended sooner than it did, or has gone.
    const auto rest = record_.begin() + static_cast<std::ptrdiff_t>(taken_);
    record_.erase(rest, std::find_if(rest, record_.end(), [&](Keystroke next) { return order_of(next) >= 0; }));
}

std::optional<char32_t> Input::poll() {
    if (!prompt_) return std::nullopt;
    const Prompt prompt = *prompt_;
    if (taken_ < record_.size() && order_of(record_[taken_]) == 0) {
        if (record_[taken_].frames > prompt.frames) return std::nullopt;
        unanswered_ = false;
        return record_[taken_++].key;
    }
    if (pressed_.empty() && is_new_to_replay() && prompt.frames > 0) return take_new(key::enter, prompt.frames);
    if (pressed_.empty() && is_due()) answer();
    if (pressed_.empty()) return std::nullopt;
    const char32_t pressed = pressed_.front();
    pressed_.pop_front();
    return take_new(pressed, prompt.frames);
}

int Input::order_of(const Keystroke& stroke) const {
    const auto order = std::pair{stroke.question, stroke.wait} <=> std::pair{static_cast<int>(questions_), waits_};
    if (std::is_eq(order)) return 0;
    return std::is_lt(order) ? -1 : 1;
}

char32_t Input::take_new(char32_t key, int frames) {
    unanswered_ = false;
    record_.insert(record_.begin() + static_cast<std::ptrdiff_t>(taken_++),
                   {waits_, frames, key, static_cast<int>(questions_)});
    return key;
}

/// A key wait that has been put into the script before a question that the replay has the answer to.
bool Input::is_new_to_replay() const {
    return unanswered_ && taken_ < record_.size() && std::cmp_greater(record_[taken_].question, questions_);
}

void Input::count_frame() {
    if (prompt_) ++prompt_->frames;
}

void Input::close() {
    prompt_.reset();
    pressed_.clear();
}

bool Input::is_due() const {
    const Prompt prompt = prompt_.value_or(Prompt{});
    const bool is_key = prompt.kind == Prompt::Kind::key;
    const bool ran_out_in_replay = prompt.has_limit && taken_ < record_.size();
    const bool hurried = hurry_ == Hurry::everything || (hurry_ == Hurry::keys && is_key);
    // After one frame, so that a loop round a key wait still takes time.
    if (hurried && !ran_out_in_replay && prompt.frames > 0) return true;
    const bool needs_person = attended_ && (is_key || questions_ > answers_.size());
    return !needs_person && !prompt.has_limit && Frames{prompt.frames} >= std::chrono::round<Frames>(key_wait_);
}

void Input::answer() {
    const Prompt prompt = prompt_.value_or(Prompt{});
    if (prompt.kind == Prompt::Kind::key || questions_ > answers_.size()) {
        press(key::enter);
        return;
    }
    const std::string& given = answers_[questions_ - 1];
    if (prompt.kind == Prompt::Kind::text) {
        type(given);
        press(key::enter);
        return;
    }
    const std::int64_t option = parse_integer(folded(given)).value_or(0);
    if (option < 1 || option > prompt.options) {
        throw Error{"answer {} of --choose must be an option from 1 to {}, not '{}'", questions_, prompt.options,
                    given};
    }
    press(static_cast<char32_t>('0' + option));
}

}  // namespace flip98
