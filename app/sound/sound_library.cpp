#include "flip98/app/sound/sound_library.hpp"

#include "flip98/app/sound/sound_decoder.hpp"
#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

void require_room(std::chrono::duration<double> total) {
    if (total <= longest_of_all_sounds) return;
    throw Error{"with it the sounds would last over the limit of {} minutes in all; cut or loop them",
                longest_of_all_sounds.count()};
}

}  // namespace

SoundCheck sound_checker() {
    return [total = std::chrono::duration<double>{}](const SoundFile& file) mutable -> std::optional<std::string> {
        try {
            const auto with_it = total + SoundDecoder{}.examine(file).length;
            require_room(with_it);
            total = with_it;
            return std::nullopt;
        } catch (const Error& error) {
            return fmt::format("{}: {}", file.name, error.what());
        }
    };
}

std::vector<std::string> SoundLibrary::load(SoundFiles files) {
    std::chrono::duration<double> total{};
    for (const auto& [key, sound] : sounds_) total += sound.length();

    SoundDecoder decoder;
    std::vector<std::string> problems;
    for (const auto& file : files) {
        const auto [entry, is_new] = sounds_.try_emplace(key_of(file));
        if (!is_new) continue;
        try {
            const SoundDecoder::Outline outline = decoder.examine(*file);
            require_room(total + outline.length);
            entry->second = decoder.decode(*file, outline);
            total += outline.length;
        } catch (const Error& error) {
            problems.push_back(fmt::format("{}: {}", file->name, error.what()));
        }
    }
    return problems;
}

bool SoundLibrary::has(const std::shared_ptr<const SoundFile>& file) { return sounds_.contains(key_of(file)); }

void SoundLibrary::keep_only(SoundFiles files) {
    std::map<Key, Sound> kept;
    for (const auto& file : files) kept.insert(sounds_.extract(key_of(file)));
    sounds_ = std::move(kept);
    std::erase_if(keys_, [](const auto& entry) { return entry.first.expired(); });
}

SoundLibrary::Key SoundLibrary::key_of(const std::shared_ptr<const SoundFile>& file) {
    const auto [entry, is_new] = keys_.try_emplace(file);
    if (is_new) entry->second = {file->bytes.size(), std::hash<std::string_view>{}(as_text(file->bytes))};
    return entry->second;
}

}  // namespace flip98
