#pragma once

#include "flip98/gdc/gdc.hpp"

namespace flip98 {

/// The part of a GDC that walks down the partitions, and gives each raster line its address.
class AddressCounter {
public:
    /// Text rows keep their places when a partition begins; a graphics line's repeat count starts again.
    enum class Rows : std::uint8_t { run_on, restart };

    explicit AddressCounter(Rows rows) : rows_{rows} {}

    /// Latches the first partition. The layer begins on `first_line`.
    void begin_frame(const Gdc& gdc, int first_line) {
        first_line_ = first_line;
        end_line_ = first_line + gdc.sync().active_lines();
        line_in_row_ = 0;
        enter(gdc, 0);
    }

    bool covers(int line) const { return line >= first_line_ && line < end_line_; }
    WordAddress address() const { return address_; }
    int stride(const Gdc& gdc) const { return image_ ? gdc.pitch() / 2 : gdc.pitch(); }
    /// How many lines are still to come from this partition.
    int lines_left() const { return lines_left_; }

    /// As the beam leaves `line`.
    void next_line(const Gdc& gdc, int line) {
        if (!covers(line)) return;
        if (++line_in_row_ >= gdc.row_format().lines_per_row()) {
            line_in_row_ = 0;
            address_.value += stride(gdc);
        }
        if (--lines_left_ == 0) enter(gdc, (partition_ + 1) % 4);
    }

private:
    void enter(const Gdc& gdc, int number) {
        const Partition partition = gdc.partition(number);
        partition_ = number;
        address_ = partition.start();
        lines_left_ = partition.lines();
        image_ = partition.image();
        if (rows_ == Rows::restart) line_in_row_ = 0;
    }

    Rows rows_;
    int first_line_ = 0;
    int end_line_ = 0;
    int partition_ = 0;
    int lines_left_ = 0;
    int line_in_row_ = 0;
    WordAddress address_;
    bool image_ = false;
};

}  // namespace flip98
