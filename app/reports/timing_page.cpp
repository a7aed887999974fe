#include "flip98/app/reports/timing_page.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "flip98/app/html.hpp"
#include "flip98/app/reports/timing_tables.hpp"
#include "flip98/app/version.hpp"
#include "flip98/base/parallel.hpp"
#include "flip98/media/video/clip.hpp"

namespace flip98 {
namespace {

constexpr int stills_in_strip = 10;
constexpr int most_bars = 1200;

constexpr std::string_view timing_style = R"(
body { font: 15px/1.45 system-ui, sans-serif; max-width: 1360px; margin: 2em auto; padding: 0 1.5em; color: #1c2128; }
h1 { font-size: 1.6em; overflow-wrap: anywhere; } h2 { font-size: 1.15em; margin: 2em 0 .5em; }
table { border-collapse: collapse; margin: 1em 0; font-variant-numeric: tabular-nums; }
th, td { padding: .25em 1.2em .25em 0; border-bottom: 1px solid #d8dde3; text-align: left; }
small, summary, footer, .axis { color: #59636e; font-weight: normal; } summary { cursor: pointer; }
footer { margin: 3em 0; } .axis { font-size: 12px; }
.strip, .axis { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); }
.strip > * { width: calc(100% - 2px); aspect-ratio: 8 / 5; background: #f2f4f6; }
.axis span { border-left: 1px solid #9aa3ad; padding-left: 4px; }
.load { position: relative; margin-top: 4px; } .load svg { display: block; width: 100%; height: 110px; background: #fafbfc; }
.load span { position: absolute; right: 2px; font-size: 12px; background: #fffc; padding: 0 3px; }
.load line { stroke: #1c2128; stroke-dasharray: 5 4; vector-effect: non-scaling-stroke; }
.share { display: flex; width: 22em; height: 1em; flex: none; }
.key { display: flex; flex-wrap: wrap; align-items: center; gap: .2em 1.2em; margin: .8em 0 .3em; }
.key i { display: inline-block; width: .8em; height: .8em; margin-right: .35em; }
.cpu { background: #2b6cb0; fill: #2b6cb0; } .vram { background: #e8912d; fill: #e8912d; }
.ports { background: #7b4fb5; fill: #7b4fb5; } .waiting { background: #d8dde3; fill: #d8dde3; }
.missed { background: #c9302c; fill: #c9302c; }
)";

struct Share {
    std::string_view style;
    std::string_view name;
    Duration Usage::* time;
};
constexpr std::array<Share, 4> shares{{{"cpu", "CPU", &Usage::cpu},
                                       {"vram", "VRAM", &Usage::vram},
                                       {"ports", "Ports", &Usage::ports},
                                       {"waiting", "Waiting", &Usage::waiting}}};

std::string html_table(const std::vector<Row>& rows) {
    std::string html = "<table>\n";
    for (const Row& row : rows) {
        html += "<tr>";
        for (const std::string& cell : row)
            html += fmt::format("<{0}>{1}</{0}>", &row == rows.data() ? "th" : "td", escaped_html(cell));
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

/// The time axis that all runs share: a still at the start of each of its parts, and the longest run's end at the last.
class TimeAxis {
public:
    explicit TimeAxis(const Comparison& comparison) {
        for (const TimedRun& run : comparison.runs)
            last_frame_ = std::max(last_frame_, std::ssize(run.timing.frames) - 1);
    }

    std::int64_t frame_of(int still) const { return last_frame_ * still / (stills_in_strip - 1); }
    double frames() const { return static_cast<double>(last_frame_) * stills_in_strip / (stills_in_strip - 1); }

    std::string html() const {
        std::string html = "<div class=axis>";
        for (int still = 0; still < stills_in_strip; ++still)
            html += fmt::format("<span>{:.2f} s</span>", in_seconds(Frames{frame_of(still)}));
        return html + "</div>\n";
    }

private:
    std::int64_t last_frame_ = 1;
};

std::string film_strip(const TimedRun& run, const TimeAxis& axis) {
    const std::unique_ptr<Stage> stage = run.source->stage(run.machine);
    std::string html = "<div class=strip>";
    bool ended = false;
    for (int still = 0; still < stills_in_strip; ++still) {
        if (ended) {
            html += "<div></div>";
            continue;
        }
        while (stage->frames_taken() <= axis.frame_of(still) && !stage->done()) stage->next_frame();
        ended = stage->done();
        html += fmt::format(R"(<img alt="Frame {0}" title="Frame {0}" src="{1}">)", stage->frames_taken() - 1,
                            png_data_url(encode_still(canvas_of(stage->frame()))));
    }
    return html + "</div>\n";
}

/// A bar for each frame, or in a long run for the worst of several. It is as high as the frame's load.
std::string load_chart(const Comparison& comparison, const TimedRun& run, const TimeAxis& axis) {
    const std::span<const FrameTiming> frames = run.timing.frames;
    const double budget = 1000 * in_seconds(comparison.budget());
    const double worst = 1000 * in_seconds(run.timing.worst_load());
    const double top = 1.2 * std::max(budget, worst);
    const auto width = static_cast<std::size_t>(std::ceil(axis.frames() / most_bars));

    std::array<std::string, shares.size()> paths;
    std::string missed;
    const auto bar = [&](std::size_t first, double from, double height) {
        return fmt::format("M{} {:.2f}h{}v{:.2f}h-{}z", first, top - from - height, width, height, width);
    };
    for (std::size_t first = 0; first < frames.size(); first += width) {
        const auto group = frames.subspan(first, std::min(width, frames.size() - first));
        const FrameTiming& frame = *std::ranges::max_element(group, {}, &FrameTiming::load);
        const double scale = 1000 * in_seconds(frame.load) / in_seconds(std::max(frame.busy(), Duration{1}));
        double from = 0;
        for (std::size_t share = 0; share + 1 < shares.size(); ++share) {
            const double height = scale * in_seconds(frame.*shares[share].time);
            if (height > 0) paths[share] += bar(first, from, height);
            from += height;
        }
        paths.back() += from > 0 ? "" : bar(first, 0, 1000 * in_seconds(frame.load));
        if (std::ranges::any_of(group, &FrameTiming::missed_vsyncs)) missed += bar(first, 0.96 * top, 0.04 * top);
    }

    std::string html = fmt::format(
        R"(<div class=load><svg role="img" aria-label="Load of each frame" viewBox="0 0 {:.2f} {:.2f}" preserveAspectRatio="none">)",
        axis.frames(), top);
    for (std::size_t share = 0; share < shares.size(); ++share)
        html += fmt::format(R"(<path class="{}" d="{}"/>)", shares[share].style, paths[share]);
    html += fmt::format(R"(<path class="missed" d="{0}"/><line x2="100%" y1="{1:.2f}" y2="{1:.2f}"/></svg>)", missed,
                        top - budget);
    return html + fmt::format("<span style=\"bottom:{:.1f}%\">{:.1f} ms budget</span></div>\n", 100 * budget / top + 1,
                              budget);
}

std::string time_shares(const Timing& timing) {
    const Usage total = timing.total();
    const double whole = in_seconds(std::max(timing.duration, Duration{1}));
    std::string bar;
    std::string key;
    for (const Share& share : shares) {
        const double time = in_seconds(total.*share.time);
        bar += fmt::format(R"(<div class={} style="width:{:.2f}%"></div>)", share.style, 100 * time / whole);
        key += fmt::format("<span><i class={}></i>{} {:.3f} s ({:.0f}%)</span>", share.style, share.name, time,
                           100 * time / whole);
    }
    return fmt::format(
        "<div class=key>Where the time went<div class=share>{}</div>\n{}<span><i class=missed></i>Missed syncs: "
        "{}</span></div>\n",
        bar, key, total.missed_vsyncs);
}

std::string evidence_details(const Profile& machine) {
    std::vector<Row> rows{{"Figure", "Value", "Evidence", "From"}};
    for (const CostKey& key : cost_keys) {
        const auto known = machine.provenance.find(key.name);
        const Provenance provenance =
            known == machine.provenance.end() ? Provenance{.from = "not stated"} : known->second;
        rows.push_back({std::string{key.name}, fmt::format("{}", machine.figures.*key.figure),
                        std::string{name_of(provenance.evidence)}, provenance.from});
    }
    return fmt::format("<details><summary>Evidence: {}. {}</summary>\n{}</details>\n", machine.trust(),
                       escaped_html(machine.basis), machine.cpu == CpuType::ideal ? "" : html_table(rows));
}

std::string run_section(const Comparison& comparison, const TimedRun& run, const TimeAxis& axis) {
    return fmt::format("<section>\n<h2>{} {} <small>{:.2f} s, {}. Worst frame {:.1f} ms: {}</small></h2>\n",
                       escaped_html(run.machine.title), escaped_html(run.setting), in_seconds(run.timing.duration),
                       run.machine.evidence(), 1000 * in_seconds(run.timing.worst_load()),
                       name_of(comparison.verdict(run))) +
           film_strip(run, axis) + load_chart(comparison, run, axis) + axis.html() + time_shares(run.timing) +
           evidence_details(run.machine) + "</section>\n";
}

}  // namespace

std::string timing_page(const Comparison& comparison) {
    const TimeAxis axis{comparison};
    std::vector<std::string> sections(comparison.runs.size());
    in_parallel(sections.size(),
                [&](std::size_t number) { sections[number] = run_section(comparison, comparison.runs[number], axis); });

    std::string body = fmt::format("<h1>{}</h1>\n", escaped_html(comparison.title)) +
                       html_table(cost_table(comparison)) + html_table(verdict_table(comparison));
    for (const std::string& refusal : comparison.refusals) body += fmt::format("<p>{}</p>\n", escaped_html(refusal));
    body += fmt::format("{}", fmt::join(sections, ""));
    body +=
        "<footer>A frame's load is the work from one wait for a vertical sync to the next. Each chart has its own "
        "height scale. "
        "The times come from a cost model: <i>measured</i> means that it was fitted to benchmarks of that model of "
        "PC-98, "
        "not that this source was timed on one. Made by flip98 " +
        version() + ".</footer>\n";
    return html_page("flip98 timing: " + comparison.title, timing_style, body);
}

}  // namespace flip98
