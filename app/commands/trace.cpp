#include <iostream>

#include "flip98/app/commands/commands.hpp"
#include "flip98/app/interrupt.hpp"
#include "flip98/app/source.hpp"
#include "flip98/base/text.hpp"
#include "flip98/scene/trace.hpp"

namespace flip98 {
namespace {

class TraceCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.summary("Write what a source does on the bus, as a script");
        source_.declare(options);
        options.text("-o,--output", output_, "FLAT.scn", "The script to write").required();
        options.example("trace --effect scroll -o scroll.scn", "Every port write and VRAM access of an effect");
    }

    int run() override {
        source_.require_named();
        const Source source{source_};
        if (source.machines().size() > 1) throw UsageError{"a trace is of one machine: give --machine one name"};
        if (!folded(output_).ends_with(".scn")) throw Error{"{}: a trace must be a .scn file", output_};
        catch_interrupts();
        TraceWriter writer{output_, source_.machine};
        protect_inputs(source.files(), output_);
        protect_inputs(source.files(), writer.data_path());

        const auto stage = source.stage(source.machines()[0], printing_host(std::cout), &writer);
        while (!stage->done()) {
            stage->next_frame();
            stop_if_interrupted(output_);
        }
        writer.commit();
        return 0;
    }

private:
    SourceOptions source_;
    std::string output_;
};

}  // namespace

std::unique_ptr<Subcommand> trace_command() { return std::make_unique<TraceCommand>(); }

}  // namespace flip98
