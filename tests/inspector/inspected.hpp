#pragma once

#include "flip98/app/inspector/keys.hpp"
#include "flip98/app/inspector/session.hpp"
#include "support/frames.hpp"
#include "support/scratch.hpp"

namespace flip98::test {

/// A script in a file, open in the inspector.
struct Inspected {
    explicit Inspected(std::string_view script, std::string machine = "xe10", InspectOptions options = {.frame = 0})
        : source{{.script = {.name = folder.write("a.scn", script).string()}, .machine = std::move(machine)}},
          session{source, std::move(options)} {
        session.settle();
    }

    void press(inspector::Chord chord) {
        inspector::press(session, chord);
        session.settle();
    }

    void go_to(Time time) {
        session.paused().go_to(time);
        session.settle();
    }

    const inspector::Timeline& timeline() const { return session.timeline(); }
    const inspector::Step& latest() const { return timeline().state().notes.latest.value(); }  // NOLINT: it throws.

    ScratchFolder folder;
    Source source;
    inspector::Session session;
};

/// Page 0 is blue and page 1 red, and frame 1 tears at line 156.
constexpr std::string_view tearing_script =
    "#fill 0xa8000 16000 0xffff\n#out 0xa6 1\n#fill 0xb0000 16000 0xffff\n#start\n#vsync\n#line 156\n#out 0xa4 1\n";

}  // namespace flip98::test
