#include "flip98/scene/language/evaluator.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "flip98/base/error.hpp"
#include "flip98/scene/language/operations.hpp"
#include "flip98/scene/scene.hpp"

namespace flip98::language {
namespace {

/// Each level of nesting holds at most the arguments of one function.
using Stack = std::array<std::int64_t, 4 * limits::nesting>;

std::int64_t run_operations(CodeReader& code, Scene* scene, std::string& text) {
    Stack stack;  // NOLINT(cppcoreguidelines-init-variables): clearing it would cost more than most expressions do.
    std::int64_t* top = stack.data();
    *top = 0;
    while (true) {
        switch (code.op()) {
            case Op::end: return *top;
            case Op::constant: *++top = code.number(); break;
            case Op::global: *++top = scene->variables.get(code.small_number()); break;
            case Op::element: *top = scene->variables.get(code.small_number(), *top); break;
            case Op::local: *++top = scene->flow().local(code.small_number()); break;
            case Op::store_global: scene->variables.set(code.small_number(), 0, *top); break;
            case Op::store_element:
                --top;
                scene->variables.set(code.small_number(), top[0], top[1]);
                break;
            case Op::store_local: scene->flow().local(code.small_number()) = *top; break;
            case Op::binary:
                --top;
                *top = operators()[code.number()].apply(top[0], top[1]);
                break;
            case Op::function: {
                const Function& function = functions()[code.number()];
                top -= function.arity() - 1;
                *top = function.apply(scene, top);
                if (!function.pure) scene->watchdog.note_change();
                break;
            }
            case Op::scale: {
                const std::int64_t unit = code.number();
                const std::int64_t most = std::numeric_limits<std::int64_t>::max() / unit;
                *top = std::clamp(*top, -most, most) * unit;
                break;
            }
            case Op::same_globals: {
                const int first = code.small_number();
                *++top = scene->variables.same(first, code.small_number()) ? 1 : 0;
                break;
            }
            case Op::skip: code.skip_if(true); break;
            case Op::skip_if_zero: code.skip_if(*top-- == 0); break;
            case Op::append_text: text += code.text(); break;
            case Op::append_number: text += std::to_string(*top--); break;
            case Op::append_global:
                text += scene->variables.text(code.small_number());
                if (text.size() > limits::text_bytes)
                    throw Error{"a text may have at most {} bytes", limits::text_bytes};
                break;
            case Op::negate: *top = static_cast<std::int64_t>(-static_cast<std::uint64_t>(*top)); break;
            case Op::invert: *top = ~*top; break;
            case Op::is_zero: *top = *top == 0 ? 1 : 0; break;
            case Op::duplicate:
                top[1] = top[0];
                ++top;
                break;
        }
    }
}

}  // namespace

std::int64_t evaluate(CodeReader& code, Scene* scene) {
    std::string no_text;
    return run_operations(code, scene, no_text);
}

std::string evaluate_text(CodeReader& code, Scene* scene) {
    std::string text;
    run_operations(code, scene, text);
    return text;
}

}  // namespace flip98::language
