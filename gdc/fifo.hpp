#pragma once

#include <array>
#include <cstdint>

namespace flip98 {

/// The GDC's 16 bytes between the CPU and the command processor. It runs one way at a time.
class Fifo {
public:
    static constexpr int capacity = 16;

    struct Entry {
        std::uint8_t byte = 0;
        bool is_command = false;
    };

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == capacity; }
    bool reading() const { return reading_; }

    /// Sets the direction, and discards what was queued.
    void turn(bool reading) {
        reading_ = reading;
        size_ = 0;
    }

    void push(Entry entry) { entries_[(first_ + size_++) % capacity] = entry; }

    Entry pop() {
        const Entry entry = entries_[first_];
        first_ = (first_ + 1) % capacity;
        --size_;
        return entry;
    }

private:
    std::array<Entry, capacity> entries_{};
    int first_ = 0;
    int size_ = 0;
    bool reading_ = false;
};

}  // namespace flip98
