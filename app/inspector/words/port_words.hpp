#pragma once

#include <string>

#include "flip98/app/inspector/history/notes.hpp"

namespace flip98::inspector {

/// The part of `plain_words` that is for ports.
std::string port_words(const op::Out& out, const Circumstances& now);
std::string port_words(const op::In& in);

}  // namespace flip98::inspector
