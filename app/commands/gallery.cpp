#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <iostream>
#include <thread>

#include "flip98/app/gallery/exhibit.hpp"
#include "flip98/app/interrupt.hpp"
#include "flip98/app/listing.hpp"
#include "flip98/base/files.hpp"
#include "flip98/effects/library.hpp"

namespace flip98 {
namespace {

/// As a POSIX shell reads it.
std::string shell_word(std::string_view word) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view{"_-./"}.find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string{word};
    std::string quoted = "'";
    for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    return quoted + "'";
}

/// `action(item)` for each, on every core. The first to throw stops the rest.
template <typename Item, typename Action>
void in_parallel(std::vector<Item>& items, Action action) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        try {
            for (std::size_t at = next++; at < items.size(); at = next++) action(items[at]);
        } catch (...) {
            next = items.size();
            throw;
        }
    };
    std::vector<std::future<void>> workers(std::max(std::thread::hardware_concurrency(), 1U));
    for (auto& worker : workers) worker = std::async(std::launch::async, work);
    for (auto& worker : workers) worker.get();
}

class GalleryCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.summary("Write a page with a moving preview of every effect and preset");
        options.texts("WORDS", query_.words, "", "Only those that have all these words");
        options.text("-o,--output", folder_, "DIR", "The folder for index.html and the previews").required();
        pictures_.declare(options);
        options.texts("--presets", query_.preset_files, "FILE", "Presets of your own");
        options.flag("--calm", calm_, "At most three flashes a second");
    }

    int run() override {
        for (const std::string& file : query_.preset_files) effect_library().add_presets(file);
        ParameterFiles parameter_files;
        const Exhibitor exhibitor{load_pictures(pictures_), parameter_files.source(), calm_};
        std::vector<Exhibit> exhibits = chosen_exhibits();
        // This reads every file, so that the threads only look them up.
        for (const Exhibit& exhibit : exhibits) exhibit.effect->arguments({}, exhibitor.parameter_files);

        const std::filesystem::path folder{folder_};
        std::vector<std::filesystem::path> inputs = parameter_files.names();
        inputs.insert(inputs.end(), exhibitor.pictures.files.begin(), exhibitor.pictures.files.end());
        prepare_folder(folder, exhibits, inputs);
        catch_interrupts();
        in_parallel(exhibits, [&](Exhibit& exhibit) {
            stop_if_interrupted((folder / "index.html").string());
            exhibitor.write_preview(*exhibit.effect, folder / exhibit.preview_file());
            exhibit.costs = exhibitor.costs_of(*exhibit.effect);
        });
        OutputFile page{folder / "index.html"};
        page.write(gallery_page(exhibits, calm_));
        page.commit();
        std::cout << fmt::format("{}: {} effects and presets\n", (folder / "index.html").string(), exhibits.size());
        return 0;
    }

private:
    std::vector<Exhibit> chosen_exhibits() const {
        const std::string options = options_to_repeat();
        std::vector<Exhibit> exhibits;
        for (const EffectDefinition* const effect : effect_library().everything()) {
            if (!query_.matches({search_text(*effect)})) continue;
            exhibits.push_back({effect, fmt::format("flip98 play --effect {}{}", effect->name, options)});
        }
        if (exhibits.empty()) throw Error{"no effect or preset has the words '{}'", fmt::join(query_.words, " ")};
        return exhibits;
    }

    std::string options_to_repeat() const {
        const PictureOptions usual;
        std::string options;
        const auto add = [&](std::string_view name, const std::string& value, std::string_view by_default) {
            if (value != by_default) options += fmt::format(" {} {}", name, shell_word(value));
        };
        for (const std::string& file : query_.preset_files) add("--presets", file, "");
        add("--from", pictures_.from, usual.from);
        add("--to", pictures_.to, usual.to);
        add("--fit", pictures_.fit, usual.fit);
        return calm_ ? options + " --calm" : options;
    }

    /// It replaces an earlier gallery, and nothing else.
    static void prepare_folder(const std::filesystem::path& folder, const std::vector<Exhibit>& exhibits,
                               const std::vector<std::filesystem::path>& inputs) {
        const std::filesystem::path page = folder / "index.html";
        std::error_code error;
        if (exists(page, error) &&
            as_text(read_file(page, 64 * mebibyte)).find(gallery_mark) == std::string_view::npos) {
            throw Error{"{}: this is not a flip98 gallery; choose another folder", page.string()};
        }
        for (const Exhibit& exhibit : exhibits) {
            for (const std::filesystem::path& input : inputs) {
                if (equivalent(input, folder / exhibit.preview_file(), error)) {
                    throw Error{"{}: this is also an input; choose another folder", input.string()};
                }
            }
        }
        create_directories(folder / "previews", error);
        if (error) throw Error{"{}: cannot make this folder: {}", (folder / "previews").string(), error.message()};
    }

    ListQuery query_;
    std::string folder_;
    PictureOptions pictures_;
    bool calm_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> gallery_command() { return std::make_unique<GalleryCommand>(); }

}  // namespace flip98
