#include "flip98/machine/machine.hpp"

#include <algorithm>

namespace flip98 {

Machine::Machine(Profile profile, std::shared_ptr<const CharacterRom> rom)
    : profile_{std::move(profile)}, chips_{profile_.equipment, std::move(rom)} {
    start();
}

bool Machine::advance(const Wait& wait) {
    while (true) {
        // A frame at a time, so that long CPU work does not pile them up.
        catch_up(std::min(now(), scan_out_.frame_end()));
        if (has_frame()) {
            if (loading_ == Loading::over) return false;
            take_frame();
            continue;
        }
        const Time end = end_of(wait);
        if (end <= now()) return true;
        clock_.idle_until(std::min(end, scan_out_.frame_end()));
    }
}

void Machine::block(const Wait& wait) {
    catch_up(now());
    while (end_of(wait) > now()) {
        clock_.idle_until(end_of(wait));
        catch_up(now());
    }
}

Time Machine::end_of(const Wait& wait) const {
    if (wait.what != Wait::For::idle_gdcs) return wait.time;
    const Time change = chips_.gdcs_quiet_until();
    return change == never ? now() : change;
}

void Machine::run_until(Beam beam) { block({Wait::For::time, beam.next_after(now())}); }

const Frame& Machine::finish_frame() {
    run_until(ScanOut::frame_complete);
    const Frame* frame = &take_frame();
    while (has_frame()) frame = &take_frame();
    return *frame;
}

void Machine::use_costs(const Costs& costs) {
    costs_ = costs;
    const auto loops = std::make_shared<std::array<std::array<LoopCosts, 4>, 2>>();
    for (const int contended : {0, 1}) {
        std::ranges::transform(costs.vram[contended], (*loops)[contended].begin(),
                               [&](const AccessCosts& vram) { return LoopCosts{costs, vram}; });
    }
    all_loop_costs_ = loops;
    plan_accesses();
}

void Machine::begin_loading(Loading until) {
    loading_ = until;
    use_costs({});
    chips_.set_gdcs_instant(true);
}

void Machine::start() {
    loading_ = Loading::over;
    use_costs(Costs{profile_});
    chips_.set_gdcs_instant(profile_.cpu == CpuType::ideal);
    chips_.text_gdc.rewind(now().time_since_epoch());
    chips_.graphics_gdc.rewind(now().time_since_epoch());

    clock_ = {};
    most_late_ = {};
    late_waits_ = 0;
    scan_out_ = {};
    while (has_frame()) take_frame();
    caught_up_to_ = phase_end_ = Time{};
    catch_up(Time{});
}

void Machine::catch_up(Time time) {
    caught_up_to_ = std::max(caught_up_to_, time);
    while (chips_.next_gdc_event() <= time) {
        scan_out_.run_until(chips_.next_gdc_event(), chips_, frames_);
        // Until a figure ends, only its dots change, and those matter only where the beam can see them.
        const Time unseen = beam_sees_writes() ? Time{} : chips_.gdcs_quiet_until();
        chips_.run_gdcs_until(std::min(time, std::max(unseen, scan_out_.next_event()) - Duration{1}));
    }
    if (scan_out_.next_event() <= time) scan_out_.run_until(time, chips_, frames_);
    scan_out_.take_stride(chips_.graphics_gdc);

    if (caught_up_to_ >= phase_end_) {
        on_visible_lines_ = !Beam::at(caught_up_to_).in_vblank();
        phase_end_ = Beam{.line = on_visible_lines_ ? raster::visible_lines : 0}.next_after(caught_up_to_);
    }
    contended_ = on_visible_lines_ && chips_.graphics_gdc.displaying();
    quiet_until_ = std::min(phase_end_, chips_.next_gdc_event());
    plan_accesses();
}

const AccessCosts& Machine::costs_at(Address address) const {
    if (address::in_main_memory(address)) return costs_.main_memory;
    const bool graphics = chips_.locate(address).plane != Chips::no_plane;
    return costs_.of_vram(graphics ? chips_.graphics.route() : GraphicsMemory::Route::plain, contended_);
}

}  // namespace flip98
