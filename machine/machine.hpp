#pragma once

#include <cstdint>
#include <memory>

#include "flip98/machine/chips.hpp"
#include "flip98/machine/costs.hpp"
#include "flip98/machine/cpu_clock.hpp"
#include "flip98/machine/frame_queue.hpp"
#include "flip98/machine/loop_costs.hpp"
#include "flip98/machine/profile.hpp"
#include "flip98/machine/scan_out.hpp"
#include "flip98/machine/wait.hpp"

namespace flip98 {

/// How loading, the untimed and unrecorded phase before time 0, comes to an end.
enum class Loading : std::uint8_t { over, until_first_wait, until_start };

/// The display half of a PC-98 in virtual time. It is a plain value: a copy is a snapshot. A `Bus` drives it.
class Machine {
public:
    explicit Machine(Profile profile, std::shared_ptr<const CharacterRom> rom = built_in_character_rom());

    const Profile& profile() const { return profile_; }
    /// Looking changes nothing and costs nothing.
    const Chips& chips() const { return chips_; }
    /// For trying something out on a copy. No time passes, and what the beam has yet to take shows the change.
    Chips& chips_to_edit() { return chips_; }
    bool loading() const { return loading_ != Loading::over; }
    /// The CPU's time.
    Time now() const { return clock_.now(); }

    /// The furthest that a routine has been behind a vertical sync that it meant to wait for.
    Frames most_late() const { return most_late_; }

    /// Lets time pass until the wait is over (true) or a frame is ready to be taken (false).
    bool advance(const Wait& wait);
    bool has_frame() const { return !frames_.empty(); }
    /// The oldest complete frame, which there must be. It stays as it is until the next one is taken.
    const Frame& take_frame() { return frames_.take(); }
    const Frame& taken_frame() const { return frames_.taken(); }

    /// Lets time pass until the beam next gets there.
    void run_until(Beam beam);
    /// Lets the beam complete the frame that it is in, or in blanking the next. Earlier frames are dropped.
    const Frame& finish_frame();

private:
    friend class Bus;

    void block(const Wait& wait);
    /// For the GDCs this is only a time before which the wait cannot end.
    Time end_of(const Wait& wait) const;
    void use_costs(const Costs& costs);
    void begin_loading(Loading until);
    void start();

    /// Brings the GDCs and the beam up to `time`.
    void catch_up(Time time);
    bool beam_sees_writes() const {
        return chips_.equipment.monitor && chips_.graphics.accessed_page() == chips_.graphics.shown_page();
    }
    /// Works out the deadline and the costs of accesses from the state of the chargers.
    void plan_accesses() {
        loop_costs_ = &(*all_loop_costs_)[contended_ ? 1 : 0][static_cast<int>(chips_.graphics.route())];
        deadline_ = beam_sees_writes() ? std::min(quiet_until_, scan_out_.next_event()) : quiet_until_;
    }
    /// For the memory at this address, as things stand.
    const AccessCosts& costs_at(Address address) const;
    /// `deadline_` for writes to just these bytes of a plane. It is later if the beam is elsewhere.
    Time deadline_for(int offset, int bytes) const {
        return deadline_ == quiet_until_ ? deadline_ : std::min(quiet_until_, scan_out_.first_sight_of(offset, bytes));
    }
    /// Sets the clock to the end of writes to those bytes, if nothing could tell when they were made.
    bool skip_to(const CpuClock& end, int offset, int bytes) {
        const auto fits = [&] { return end.bus_free() < deadline_for(offset, bytes); };
        if (!fits()) {
            if (now() < quiet_until_) catch_up(now());  // The scan-out may just be behind.
            if (!fits()) return false;
        }
        clock_.follow(end);
        return true;
    }

    /// Until this, no GDC does anything and graphics VRAM keeps its costs.
    Time quiet_until_;
    /// A write to it that starts before this needs no catching up.
    Time deadline_;
    const LoopCosts* loop_costs_ = nullptr;

    CpuClock clock_;
    Costs costs_;
    /// As `Costs::vram`. Snapshots share them.
    std::shared_ptr<const std::array<std::array<LoopCosts, 4>, 2>> all_loop_costs_;
    Time caught_up_to_;
    Time phase_end_;  ///< When the beam next passes between the visible lines and blanking.
    bool on_visible_lines_ = false;
    bool contended_ = false;  ///< The beam is reading VRAM too.
    Frames most_late_{};
    int late_waits_ = 0;
    Loading loading_ = Loading::over;

    Profile profile_;
    ScanOut scan_out_;
    FrameQueue frames_;
    Chips chips_;
};

}  // namespace flip98
