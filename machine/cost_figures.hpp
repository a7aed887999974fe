// The figures of the cost model, declared once for a profile's reader, its writer and the fit.
#pragma once

#include <array>
#include <string_view>

namespace flip98 {

/// In nanoseconds, but for the factors. docs/timing.md says how each is used.
struct CostFigures {
    double fetch = 0;
    double store = 0;
    double jump = 0;
    double string_read = 0;
    double string_write = 0;
    double posting = 0;

    double read = 0;
    double second_read = 0;
    double write = 0;
    double rmw_write = 0;
    double charged_read_factor = 1;
    double charged_write_factor = 1;
    double tdw_dword_factor = 2;
    double split_write_factor = 2;
    double visible_factor = 1;

    double port = 0;
    double text_status = 0;
    double graphics_status = 0;
    double wait_port = 0;
};

struct CostKey {
    std::string_view section;
    std::string_view name;
    double CostFigures::* figure;
    double lowest;
    double highest;
    bool required = false;
};

// clang-format off
inline constexpr std::array<CostKey, 19> cost_keys{{
    {"cpu", "fetch_ns",             &CostFigures::fetch,                0,   2000, true},
    {"cpu", "store_ns",             &CostFigures::store,                0,   2000},
    {"cpu", "jump_ns",              &CostFigures::jump,                 0,   2000},
    {"cpu", "string_read_ns",       &CostFigures::string_read,          0,   2000},
    {"cpu", "string_write_ns",      &CostFigures::string_write,         0,   2000},
    {"cpu", "posting_ns",           &CostFigures::posting,              0,   10'000},
    {"bus", "read_ns",              &CostFigures::read,                 0,   10'000, true},
    {"bus", "second_read_ns",       &CostFigures::second_read,          0,   10'000},
    {"bus", "write_ns",             &CostFigures::write,                0,   10'000, true},
    {"bus", "rmw_write_ns",         &CostFigures::rmw_write,            0,   10'000, true},
    {"bus", "charged_read_factor",  &CostFigures::charged_read_factor,  0.5, 4},
    {"bus", "charged_write_factor", &CostFigures::charged_write_factor, 0.5, 4},
    {"bus", "tdw_dword_factor",     &CostFigures::tdw_dword_factor,     1,   3},
    {"bus", "split_write_factor",   &CostFigures::split_write_factor,   1,   3},
    {"bus", "visible_factor",       &CostFigures::visible_factor,       1,   2},
    {"bus", "port_ns",              &CostFigures::port,                 0,   10'000, true},
    {"bus", "text_status_ns",       &CostFigures::text_status,          0,   10'000},
    {"bus", "graphics_status_ns",   &CostFigures::graphics_status,      0,   10'000},
    {"bus", "wait_port_ns",         &CostFigures::wait_port,            0,   10'000},
}};
// clang-format on

}  // namespace flip98
