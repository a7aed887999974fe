#include "flip98/machine/loop_costs.hpp"

namespace flip98 {

LoopCosts::LoopCosts(const Costs& costs, const AccessCosts& vram) {
    using enum Instruction;
    const auto read = [&](CpuClock& clock, Instruction by) { clock.access(costs.of_reading(by), vram.read); };
    const auto write = [&](CpuClock& clock, Instruction by, int odd = 0) {
        clock.access(costs.of_writing(by), odd != 0 ? vram.split_write : vram.write, costs.posting);
    };
    for (const int odd : {0, 1}) {
        fill[odd] = CpuClock::turn_of([&](CpuClock& clock) { write(clock, rep_stos, odd); });
        upload[odd] = CpuClock::turn_of([&](CpuClock& clock) { write(clock, rep_movs, odd); });
        move[odd] = CpuClock::turn_of([&](CpuClock& clock) {
            read(clock, rep_movs);
            write(clock, same, odd);
        });
    }
    download = CpuClock::turn_of([&](CpuClock& clock) {
        read(clock, rep_movs);
        clock.access({}, costs.main_memory.write, costs.posting);
    });
    blend = CpuClock::turn_of([&](CpuClock& clock) {
        clock.spend(costs.of_doing(blend_fetch));
        read(clock, get);
        clock.spend(costs.of_doing(blend_merge));
        write(clock, stos);
    });

    const Turn single = CpuClock::turn_of([&](CpuClock& clock) { write(clock, put); });
    const CpuCost prefix = costs.of_doing(rep_prefix);
    for (int words = 1; words <= row_words; ++words) {
        const auto by_string = [&](CpuClock& clock) {
            clock.spend(prefix);
            clock.take(upload[0].times(words));
        };
        run[words - 1] = words <= longest_unrolled_run ? single.times(words) : CpuClock::turn_of(by_string);
    }
}

}  // namespace flip98
