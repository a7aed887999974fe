#include <iostream>

#include "flip98/app/commands/commands.hpp"
#include "flip98/app/interrupt.hpp"
#include "flip98/app/reports/timing_page.hpp"
#include "flip98/app/reports/timing_tables.hpp"
#include "flip98/base/files.hpp"
#include "flip98/base/text.hpp"

namespace flip98 {
namespace {

class TimeCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.summary("Say how long a source takes on each machine, and whether it holds 56 frames a second");
        source_.declare(options);
        options.flag("--csv", as_csv_, "As CSV");
        options.flag("--json", as_json_, "As a JSON array").excludes("--csv");
        options.flag("--per-frame", per_frame_, "List every frame");
        options.number("--reserve", reserve_, 0, 99, "The percentage of each frame to leave for a music driver");
        options.text("-o,--output", output_, "OUT",
                     "An .html report with film strips and charts, or a .csv or .json file");
        options.example("time --effect tv --machine uv11,da,xe10 -o report.html", "Three machines, with film strips");
        options.example("time --effect dot_fade -p method=cpu,grcg,egc --machine da", "Three ways to reach VRAM");
    }

    int run() override {
        source_.require_named();
        const std::string kind = folded(std::filesystem::path{output_}.extension().string());
        if (!output_.empty() && kind != ".html" && kind != ".htm" && kind != ".csv" && kind != ".json") {
            throw Error{"{}: the output must be an .html, .csv or .json file", output_};
        }
        const Comparison comparison = compare(source_, reserve_);
        if (!output_.empty()) write(comparison, kind);
        if (as_csv_) std::cout << timing_csv(comparison, per_frame_);
        if (as_json_) std::cout << timing_json(comparison, per_frame_);
        if (!as_csv_ && !as_json_)
            std::cout << timing_text(comparison, per_frame_ && kind != ".csv" && kind != ".json");
        std::cout << std::flush;
        for (const TimedRun& run : comparison.runs) {
            for (const std::string& warning : run.warnings) std::cerr << warning << " (on " << run.label() << ")\n";
        }
        for (const std::string& refusal : comparison.refusals) std::cerr << "flip98: " << refusal << '\n';
        return 0;
    }

private:
    void write(const Comparison& comparison, std::string_view kind) const {
        for (const TimedRun& run : comparison.runs) protect_inputs(run.source->files(), output_);
        std::string text;
        if (kind == ".csv") text = timing_csv(comparison, per_frame_);
        if (kind == ".json") text = timing_json(comparison, per_frame_);
        if (kind.starts_with(".htm")) text = timing_page(comparison);
        catch_interrupts();
        write_file(output_, text);
    }

    SourceOptions source_;
    bool as_csv_ = false;
    bool as_json_ = false;
    bool per_frame_ = false;
    int reserve_ = 0;
    std::string output_;
};

}  // namespace

std::unique_ptr<Subcommand> time_command() { return std::make_unique<TimeCommand>(); }

}  // namespace flip98
