#include "flip98/app/reports/timing_tables.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "flip98/app/version.hpp"
#include "flip98/base/csv.hpp"

namespace flip98 {
namespace {

using Record = nlohmann::ordered_json;

/// To the microsecond, which is far finer than the model is.
double seconds(Duration duration) { return std::round(in_seconds(duration) * 1e6) / 1e6; }
double milliseconds(Duration duration) { return std::round(in_seconds(duration) * 1e6) / 1e3; }

Record record_of(const Comparison& comparison, const TimedRun& run) {
    const Usage total = run.timing.total();
    return {{"machine", run.machine.name},
            {"setting", run.setting},
            {"seconds", seconds(run.timing.duration)},
            {"frames", std::ssize(run.timing.frames)},
            {"busy_seconds", seconds(total.busy())},
            {"waiting_seconds", seconds(total.waiting)},
            {"cpu_seconds", seconds(total.cpu)},
            {"vram_seconds", seconds(total.vram)},
            {"port_seconds", seconds(total.ports)},
            {"missed_vsyncs", total.missed_vsyncs},
            {"vram_reads", total.vram_reads},
            {"vram_writes", total.vram_writes},
            {"port_reads", total.port_reads},
            {"port_writes", total.port_writes},
            {"worst_frame", run.timing.worst_frame()},
            {"worst_frame_ms", milliseconds(run.timing.worst_load())},
            {"budget_ms", milliseconds(comparison.budget())},
            {"headroom_ms", milliseconds(comparison.headroom(run))},
            {"verdict", name_of(comparison.verdict(run))},
            {"evidence", run.machine.evidence()},
            {"uncertainty", run.machine.uncertainty},
            {"model", run.machine.title},
            {"source", comparison.title},
            {"version", version()}};
}

/// A frame's figures, named once for the table, the CSV and the JSON.
constexpr std::array<std::string_view, 11> frame_columns{"frame",      "load_ms",     "busy_ms",    "cpu_ms",
                                                         "vram_ms",    "port_ms",     "waiting_ms", "missed_vsyncs",
                                                         "vram_reads", "vram_writes", "port_writes"};

Row frame_cells(const Timing& timing, std::size_t number) {
    const FrameTiming& frame = timing.frames[number];
    Row cells{std::to_string(number)};
    for (const Duration time : {frame.load, frame.busy(), frame.cpu, frame.vram, frame.ports, frame.waiting}) {
        cells.push_back(fmt::format("{:.3f}", milliseconds(time)));
    }
    for (const auto count : {frame.missed_vsyncs, frame.vram_reads, frame.vram_writes, frame.port_writes}) {
        cells.push_back(std::to_string(count));
    }
    return cells;
}

std::vector<Row> frame_table(const Comparison& comparison) {
    const auto between = [](Row row, const auto& cells, std::string_view last) {
        row.insert(row.end(), cells.begin(), cells.end());
        row.emplace_back(last);
        return row;
    };
    std::vector<Row> rows{between({"machine", "setting"}, frame_columns, "evidence")};
    for (const TimedRun& run : comparison.runs) {
        for (std::size_t number = 0; number < run.timing.frames.size(); ++number) {
            rows.push_back(
                between({run.machine.name, run.setting}, frame_cells(run.timing, number), run.machine.evidence()));
        }
    }
    return rows;
}

std::vector<Row> record_table(const Comparison& comparison) {
    std::vector<Row> rows(1);
    for (const TimedRun& run : comparison.runs) {
        const Record record = record_of(comparison, run);
        rows.emplace_back();
        for (const auto& [key, value] : record.items()) {
            if (rows.size() == 2) rows[0].push_back(key);
            rows.back().push_back(value.is_string() ? value.get<std::string>() : value.dump());
        }
    }
    return rows;
}

}  // namespace

std::vector<Row> cost_table(const Comparison& comparison) {
    std::vector<Row> rows{{"Machine", "Seconds", "Frames", "Busy", "Waiting", "Missed syncs", "VRAM reads",
                           "VRAM writes", "Port writes", "Evidence"}};
    const auto in_s = [](Duration duration) { return fmt::format("{:.3f}", in_seconds(duration)); };
    for (const TimedRun& run : comparison.runs) {
        const Usage total = run.timing.total();
        rows.push_back({run.label(), in_s(run.timing.duration), std::to_string(run.timing.frames.size()),
                        in_s(total.busy()), in_s(total.waiting), std::to_string(total.missed_vsyncs),
                        std::to_string(total.vram_reads), std::to_string(total.vram_writes),
                        std::to_string(total.port_writes), run.machine.trust()});
    }
    return rows;
}

std::vector<Row> verdict_table(const Comparison& comparison) {
    std::vector<Row> rows{
        {"Machine", "Worst frame", "Takes, ms", "Could be, ms", "Headroom, ms", "56 frames a second"}};
    for (const TimedRun& run : comparison.runs) {
        const double load = milliseconds(run.timing.worst_load());
        rows.push_back({run.label(), std::to_string(run.timing.worst_frame()), fmt::format("{:.1f}", load),
                        fmt::format("{:.1f} to {:.1f}", load / run.machine.uncertainty, load * run.machine.uncertainty),
                        fmt::format("{:.1f}", milliseconds(comparison.headroom(run))),
                        std::string{name_of(comparison.verdict(run))}});
    }
    return rows;
}

std::string timing_text(const Comparison& comparison, bool per_frame) {
    const std::string reserve =
        comparison.reserved_percent > 0 ? fmt::format(", with {}% in reserve", comparison.reserved_percent) : "";
    return fmt::format("{}{}\nA frame has {:.1f} ms{}:\n\n{}",
                       per_frame ? as_markdown(frame_table(comparison)) + '\n' : "",
                       as_markdown(cost_table(comparison)), milliseconds(comparison.budget()), reserve,
                       as_markdown(verdict_table(comparison)));
}

std::string timing_csv(const Comparison& comparison, bool per_frame) {
    std::string text;
    for (const Row& row : per_frame ? frame_table(comparison) : record_table(comparison)) text += csv_line(row);
    return text;
}

std::string timing_json(const Comparison& comparison, bool per_frame) {
    Record records = Record::array();
    for (const TimedRun& run : comparison.runs) {
        Record& record = records.emplace_back(record_of(comparison, run));
        for (std::size_t number = 0; per_frame && number < run.timing.frames.size(); ++number) {
            const Row cells = frame_cells(run.timing, number);
            Record& frame = record["per_frame"].emplace_back();
            for (std::size_t column = 0; column < cells.size(); ++column)
                frame[std::string{frame_columns[column]}] = Record::parse(cells[column]);
        }
    }
    return records.dump(2, ' ', false, Record::error_handler_t::replace) + '\n';
}

}  // namespace flip98
