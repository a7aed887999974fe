#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "flip98/base/bits.hpp"
#include "flip98/base/error.hpp"
#include "flip98/vram/geometry.hpp"

namespace flip98 {

/// Words that follow each other on one row, counted from the start of a plane.
struct WordRun {
    int first_word;
    int words;
};

/// Runs of words on a few rows, with a mask for each word: what `Bus::stamp` writes.
class MaskedRuns {
public:
    /// From the first run's start to the last one's end.
    static constexpr int most_words = 8 * row_words;

    /// A run of 1 to 40 words, after those before it. `masks` is a whole plane's.
    void add(WordRun run, std::span<const std::uint8_t> masks) {
        const int at = runs_.empty() ? 0 : run.first_word - runs_.front().first_word;
        if (at < extent_ || run.words < 1 || run.words > row_words || at + run.words > most_words) refuse(run);
        if (run.first_word < 0 || 2 * (run.first_word + run.words) > std::ssize(masks)) refuse_outside(run);
        for (int word = 0; word < run.words; ++word) {
            store(&masks_[2 * (at + word)], load<std::uint16_t>(&masks[2 * (run.first_word + word)]));
        }
        runs_.push_back(run);
        extent_ = at + run.words;
        words_ += run.words;
    }

    void clear() {
        std::fill_n(masks_.begin(), 2 * extent_, 0);
        runs_.clear();
        extent_ = words_ = 0;
    }

    std::span<const WordRun> runs() const { return runs_; }
    int words() const { return words_; }
    /// From the first run's start to the last one's end.
    WordRun extent() const { return {runs_.empty() ? 0 : runs_.front().first_word, extent_}; }
    /// For the extent. Between the runs they are 0.
    std::span<const std::uint8_t> masks() const { return std::span{masks_}.first(2 * extent_); }

private:
    [[noreturn]] static void refuse(WordRun run) {
        throw Error{"a run of {} words from word {} is out of order, or too long or far", run.words, run.first_word};
    }

    [[noreturn]] static void refuse_outside(WordRun run) {
        throw Error{"a run of {} words from word {} lies outside its masks", run.words, run.first_word};
    }

    std::vector<WordRun> runs_;
    std::array<std::uint8_t, 2 * most_words> masks_{};
    int extent_ = 0;
    int words_ = 0;
};

}  // namespace flip98
