#include <fmt/ranges.h>

#include <algorithm>
#include <iostream>

#include "flip98/app/commands/commands.hpp"
#include "flip98/app/gallery/exhibit.hpp"
#include "flip98/app/interrupt.hpp"
#include "flip98/app/listing.hpp"
#include "flip98/app/shell_line.hpp"
#include "flip98/base/files.hpp"
#include "flip98/base/parallel.hpp"
#include "flip98/effects/library.hpp"

namespace flip98 {
namespace {

class GalleryCommand final : public Subcommand {
public:
    void declare(Options& options) override {
        options.summary("Write a page with a moving preview of every effect and preset");
        options.texts("WORDS", query_.words, "", "Only those that have all these words");
        options.text("-o,--output", folder_, "DIR", "The folder for index.html and the previews").required();
        source_.effect.pictures.declare(options);
        declare_presets(options, source_.effect.preset_files);
        source_.declare_calm(options);
        options.example("gallery -o gallery", "All of them, at gallery/index.html");
        options.example("gallery iris --from a.png --to b.png -o irises", "The irises, on your pictures");
    }

    int run() override {
        load_presets(source_.effect.preset_files);
        ParameterFiles parameter_files;
        const Exhibitor exhibitor{load_pictures(source_.effect.pictures), parameter_files.source(), source_.calm};
        std::vector<Exhibit> exhibits = chosen_exhibits();
        // This reads every file, so that the threads only look them up.
        for (const Exhibit& exhibit : exhibits) exhibit.effect->arguments({}, exhibitor.parameter_files);

        const std::filesystem::path folder{folder_};
        std::vector<std::filesystem::path> inputs = parameter_files.names();
        inputs.insert(inputs.end(), exhibitor.pictures.files.begin(), exhibitor.pictures.files.end());
        prepare_folder(folder, exhibits, inputs);
        catch_interrupts();
        in_parallel(exhibits.size(), [&](std::size_t number) {
            Exhibit& exhibit = exhibits[number];
            stop_if_interrupted((folder / "index.html").string());
            exhibitor.write_preview(*exhibit.effect, folder / exhibit.preview_file());
            exhibit.costs = exhibitor.costs_of(*exhibit.effect);
        });
        write_file(folder / "index.html", gallery_page(exhibits, source_.calm));
        std::cout << fmt::format("{}: {} effects and presets\n", (folder / "index.html").string(), exhibits.size());
        return 0;
    }

private:
    std::vector<Exhibit> chosen_exhibits() const {
        SourceOptions shown = source_;
        std::vector<Exhibit> exhibits;
        for (const EffectDefinition* const effect : effect_library().everything()) {
            if (!query_.matches({search_text(*effect)})) continue;
            shown.effect.name = effect->name;
            exhibits.push_back({effect, command_line_for(shown)});
        }
        if (exhibits.empty()) throw Error{"no effect or preset has the words '{}'", fmt::join(query_.words, " ")};
        return exhibits;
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
        for (const Exhibit& exhibit : exhibits) protect_inputs(inputs, folder / exhibit.preview_file());
        make_folder(folder / "previews");
    }

    ListQuery query_;
    std::string folder_;
    SourceOptions source_;
};

}  // namespace

std::unique_ptr<Subcommand> gallery_command() { return std::make_unique<GalleryCommand>(); }

}  // namespace flip98
