#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <unordered_map>

#include "flip98/base/files.hpp"
#include "flip98/machine/operation.hpp"

namespace flip98 {

/// Writes a bus log as a port-level script that does the same. Its data go into one file beside it, whose name ends
/// in .trace.bin. Neither file appears before `commit`.
class TraceWriter final : public BusLog {
public:
    TraceWriter(const std::filesystem::path& path, std::string_view machine);

    /// Throws an Error once the trace is larger than a script may be.
    void record(const BusEvent& event) override;
    void commit();

    std::filesystem::path data_path() const { return path_.parent_path() / data_name_; }

private:
    /// The operation as a line of a script.
    std::string line_for(const Operation& operation);
    std::size_t offset_of(std::span<const std::uint8_t> data);
    void write_line(std::string_view line);
    void write_held();

    std::filesystem::path path_;
    std::string data_name_;
    OutputFile script_;
    std::size_t script_bytes_ = 0;
    Bytes data_;
    std::unordered_multimap<std::size_t, std::size_t> offsets_by_hash_;
    std::int64_t frame_ = 0;

    // Work adds up and bytes for one port share a line, so these are held until something else comes.
    Work held_work_;
    std::string held_line_;
    std::optional<Port> held_port_;
};

}  // namespace flip98
