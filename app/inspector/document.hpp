#pragma once

#include <memory>
#include <string>

#include "flip98/app/inspector/history/timeline.hpp"
#include "flip98/app/inspector/inspect.hpp"
#include "flip98/app/inspector/script_text.hpp"
#include "flip98/app/source.hpp"

namespace flip98::inspector {

/// A source as it was read, and a run of it on its first machine.
struct Document {
    /// Throws an Error if it cannot run there.
    Document(std::shared_ptr<const Source> read, const InspectOptions& options);

    const Profile& machine() const { return source->machines().front(); }
    /// The script or the effect, and the machine.
    std::string title() const;
    /// "line 12", "other.scn line 3", or an effect's name.
    std::string name_of(Author author) const;
    /// Empty for an effect.
    std::string_view line_of(Author author) const;

    std::shared_ptr<const Source> source;
    ScriptText text;
    Timeline timeline;
};

}  // namespace flip98::inspector
