#include "flip98/app/inspector/document.hpp"

#include "flip98/base/text.hpp"

namespace flip98::inspector {
namespace {

Subject subject_of(const Source& source, const InspectOptions& options) {
    Subject subject{
        [&source](const Profile& machine, const Host& host, BusLog* log) { return source.stage(machine, host, log); },
        source.machines().front()};
    if (options.attended && source.script()) {
        subject.attended_input = [&source, keys = options.keys] { return source.script()->attended_input(keys); };
        subject.attended_until = options.frame.value_or(0);
    }
    return subject;
}

std::string without_folder(const std::string& file) { return std::filesystem::path{file}.filename().string(); }

}  // namespace

Document::Document(std::shared_ptr<const Source> read, const InspectOptions& options)
    : source{std::move(read)},
      text{source->script() ? &source->script()->script() : nullptr},
      timeline{subject_of(*source, options)} {}

std::string Document::title() const {
    const SourceOptions& options = source->options();
    const std::string name = options.script.name.empty() ? options.effect.name : without_folder(options.script.name);
    return fmt::format("{} on {}", name.empty() ? "the tour" : name, machine().short_title());
}

std::string Document::name_of(Author author) const {
    const std::string& name = timeline.recording().name_of(author);
    const int line = author.line;
    if (line == 0) return name;
    return name == text.first_file() ? fmt::format("line {}", line)
                                     : fmt::format("{} line {}", without_folder(name), line);
}

std::string_view Document::line_of(Author author) const {
    return author.line == 0 ? "" : trimmed(text.line(timeline.recording().name_of(author), author.line));
}

}  // namespace flip98::inspector
