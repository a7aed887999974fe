#include "flip98/app/sound/speaker.hpp"

#include <SDL.h>

#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

class SdlSpeaker final : public Speaker {
public:
    SdlSpeaker() {
        if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) throw Error{"{}", SDL_GetError()};
        const SDL_AudioSpec format{.freq = sample_rate, .format = AUDIO_S16SYS, .channels = 2, .samples = 1024};
        device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
        if (device_ == 0) {
            const std::string reason = SDL_GetError();
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
            throw Error{"{}", reason};
        }
        SDL_PauseAudioDevice(device_, 0);
    }
    SdlSpeaker(const SdlSpeaker&) = delete;
    SdlSpeaker& operator=(const SdlSpeaker&) = delete;
    ~SdlSpeaker() override {
        SDL_CloseAudioDevice(device_);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    bool lost() const override { return SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED; }
    Samples queued() const override { return Samples{SDL_GetQueuedAudioSize(device_) / sizeof(StereoSample)}; }
    void queue(std::span<const StereoSample> samples) override {
        SDL_QueueAudio(device_, samples.data(), static_cast<Uint32>(samples.size_bytes()));
    }
    void drop_queue() override { SDL_ClearQueuedAudio(device_); }

private:
    SDL_AudioDeviceID device_ = 0;
};

}  // namespace

std::unique_ptr<Speaker> open_speaker() { return std::make_unique<SdlSpeaker>(); }

}  // namespace flip98
