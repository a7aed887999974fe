#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "flip98/scene/fingerprint.hpp"
#include "flip98/scene/language/code.hpp"
#include "flip98/scene/place.hpp"

namespace flip98 {
struct Command;
}

namespace flip98::language {

/// One file of a script.
struct SourceFile {
    std::string name;
    std::filesystem::path folder;
    std::size_t address;
};

/// The commands between an opening one and its #end. Block 0 stands for the top level of every file.
struct Block {
    /// Before its named variables, a block has two of its own.
    static constexpr int own_slots = 2;

    const Command* opener = nullptr;
    int parent = 0;
    int first_slot = 0;
    int variables = 0;
    // The addresses of the opening command, of the first one inside, and of the first one after it.
    std::size_t head = 0;
    std::size_t body = 0;
    std::size_t after = 0;
};

/// Something that has a name.
struct Symbol {
    std::string name;
    std::string_view kind;
    int source = 0;  ///< The file that a label or subroutine belongs to.
    bool defined = false;
    int line = 0;  ///< On which a label or subroutine is defined.
    /// A label's address and the block that it stands in, or a subroutine's own block.
    std::size_t address = 0;
    int block = 0;
};

/// A script with all the files that it changes to, checked and ready to run.
struct Program {
    Bytes code;
    std::deque<SourceFile> sources;
    std::vector<Block> blocks{Block{}};
    std::deque<Symbol> symbols;
    /// For each SceneFile that #file_change names, its place in `sources`.
    std::map<int, int> source_of_file;
    bool has_start = false;
    Fingerprint fingerprint;

    Place place_at(std::size_t address) const {
        const Header header = CodeReader{code, address}.header();
        return {sources[source_at(address)].name, header.line, header.column};
    }
    int source_at(std::size_t address) const {
        if (sources.size() == 1) return 0;
        return static_cast<int>(std::ranges::upper_bound(sources, address, {}, &SourceFile::address) -
                                sources.begin()) -
               1;
    }
};

}  // namespace flip98::language
