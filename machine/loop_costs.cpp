#include "flip98/machine/loop_costs.hpp"

namespace flip98 {

LoopCosts::LoopCosts(const Costs& costs, const AccessCosts& vram) : prefix{costs.of_doing(rep_prefix)} {
    using enum Instruction;
    const auto charge_read = [&](CpuClock& clock, Instruction by) { clock.access(costs.of_reading(by), vram.read); };
    const auto charge_write = [&](CpuClock& clock, Instruction by, int odd = 0) {
        clock.access(costs.of_writing(by), odd != 0 ? vram.split_write : vram.write, costs.posting);
    };
    for (int by = 0; by < instruction_count; ++by) {
        read[by] = CpuClock::turn_of([&](CpuClock& clock) { charge_read(clock, static_cast<Instruction>(by)); });
        write[by] = CpuClock::turn_of([&](CpuClock& clock) { charge_write(clock, static_cast<Instruction>(by)); });
    }
    for (const int odd : {0, 1}) {
        fill[odd] = CpuClock::turn_of([&](CpuClock& clock) { charge_write(clock, rep_stos, odd); });
        upload[odd] = CpuClock::turn_of([&](CpuClock& clock) { charge_write(clock, rep_movs, odd); });
        move[odd] = CpuClock::turn_of([&](CpuClock& clock) {
            charge_read(clock, rep_movs);
            charge_write(clock, same, odd);
        });
    }
    download = CpuClock::turn_of([&](CpuClock& clock) {
        charge_read(clock, rep_movs);
        clock.access({}, costs.main_memory.write, costs.posting);
    });
    blend = CpuClock::turn_of([&](CpuClock& clock) {
        clock.spend(costs.of_doing(blend_fetch));
        charge_read(clock, get);
        clock.spend(costs.of_doing(blend_merge));
        charge_write(clock, stos);
    });

    const Turn single = write[static_cast<int>(put)];
    for (int words = 1; words <= row_words; ++words) {
        const auto by_string = [&](CpuClock& clock) {
            clock.spend(prefix);
            clock.take(upload[0].times(words));
        };
        run[words - 1] = words <= longest_unrolled_run ? single.times(words) : CpuClock::turn_of(by_string);
    }
}

}  // namespace flip98
