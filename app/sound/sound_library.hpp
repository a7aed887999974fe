#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "flip98/app/sound/sound.hpp"
#include "flip98/scene/files.hpp"
#include "flip98/scene/sound_cue.hpp"

namespace flip98 {

using SoundFiles = std::span<const std::shared_ptr<const SoundFile>>;

constexpr std::chrono::minutes longest_of_all_sounds{60};

/// Tells why a file would not play, alone or with those before it. It is far quicker than decoding.
SoundCheck sound_checker();

/// Decoded sounds. They are found by content, so that a script which is read again has nothing decoded again.
///
/// No audio device may be open during `load`, nor during a check: see SoundDecoder.
class SoundLibrary {
public:
    /// Decodes those that are new. Gives a message for each that will not play; it is then held as an empty sound.
    std::vector<std::string> load(SoundFiles files);
    bool has(const std::shared_ptr<const SoundFile>& file);
    /// It must have been loaded.
    const Sound& operator[](const std::shared_ptr<const SoundFile>& file) { return sounds_.at(key_of(file)); }
    /// Forgets all the others.
    void keep_only(SoundFiles files);

private:
    /// A file's size, and the hash of its bytes.
    using Key = std::pair<std::size_t, std::size_t>;

    Key key_of(const std::shared_ptr<const SoundFile>& file);

    std::map<std::weak_ptr<const SoundFile>, Key, std::owner_less<>> keys_;
    std::map<Key, Sound> sounds_;
};

}  // namespace flip98
