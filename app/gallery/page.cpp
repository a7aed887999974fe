#include <fmt/format.h>

#include <algorithm>

#include "flip98/app/gallery/exhibit.hpp"
#include "flip98/app/html.hpp"
#include "flip98/effects/library.hpp"

namespace flip98 {
namespace {

constexpr std::string_view gallery_style = R"(
:root { color-scheme: dark; }
body { margin: 0; background: #14141c; color: #e4e4ec; font: 15px/1.4 system-ui, sans-serif; }
header, main { max-width: 1440px; margin: 0 auto; padding: 0 20px; }
h1 { margin: 20px 0 4px; }
header p, .game, .how, th { color: #a4a4b8; font-weight: normal; }
header p { max-width: 60em; }
nav { position: sticky; top: 0; padding: 10px 0; background: #14141c; z-index: 1; }
input { width: min(30em, 60%); margin-right: 8px; padding: 7px 10px; font: inherit; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, 320px); gap: 18px; }
article { display: flex; flex-direction: column; padding-bottom: 8px; background: #22222e; border-radius: 0 0 6px 6px; }
article > :not(img) { margin: 4px 10px; }
img { background: #000; }
h2 { font-size: 17px; }
h2 small { color: #a4a4b8; font-size: 13px; font-weight: normal; }
h2 a { color: #ffd27a; font-family: ui-monospace, monospace; text-decoration: none; }
.game, .how, table { font-size: 13px; }
article > .command { display: flex; gap: 6px; align-items: center; margin-top: auto; padding-top: 4px; }
code { flex: 1; font-size: 12px; overflow-wrap: anywhere; user-select: all; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
td, th { padding: 0 0 0 6px; text-align: right; }
tr > :first-child { padding: 0; text-align: left; }
[hidden] { display: none !important; }
)";

constexpr std::string_view gallery_script = R"(<script>
const search = document.querySelector('input');
function filter() {
  const words = search.value.normalize('NFKC').toLowerCase().split(/\s+/);
  for (const card of document.querySelectorAll('article')) {
    card.hidden = !words.every(word => card.dataset.words.toLowerCase().includes(word));
  }
  document.querySelector('output').value = document.querySelectorAll('article:not([hidden])').length + ' shown';
}
search.addEventListener('input', filter);
filter();
for (const button of document.querySelectorAll('button')) {
  button.addEventListener('click', async () => {
    const command = button.previousElementSibling;
    getSelection().selectAllChildren(command);
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = 'Copied';
    setTimeout(() => button.textContent = 'Copy', 1500);
  });
}
</script>
)";

std::string_view family_of(const Exhibit& exhibit) {
    return exhibit.effect->preset_of.empty() ? exhibit.effect->name : exhibit.effect->preset_of;
}

std::string cost_row(const MachineCost& cost) {
    const std::string figures =
        cost.refusal.empty()
            ? fmt::format("<td>{:.2f} s<td>{:.3f} s<td>{}", cost.seconds, cost.busy_seconds, cost.missed_vsyncs)
            : fmt::format(R"(<td colspan="3" title="{}">cannot run it)", escaped_html(cost.refusal));
    return fmt::format("<tr><th>{}, {}{}", cost.machine, cost.measured ? "measured" : "estimated", figures);
}

std::string card_of(const Exhibit& exhibit) {
    const EffectDefinition& effect = *exhibit.effect;
    std::string costs;
    for (const MachineCost& cost : exhibit.costs) costs += cost_row(cost);
    return fmt::format(
        R"(<article id="{0}" data-words="{1}">
<img src="{2}" width="{3}" height="{4}" loading="lazy" alt="A preview of {0}">
<h2><a href="#{0}">{0}</a> <small>{10}</small></h2>
<p>{5}.</p>
<p class="how">Technique: {6}.</p>{7}
<div class="command"><code>{8}</code><button>Copy</button></div>
<table><tr><th><th>lasts<th>busy<th>missed{9}</table>
</article>
)",
        escaped_html(effect.name), escaped_html(search_text(effect)), escaped_html(exhibit.preview_file()),
        screen_width / preview_shrink, screen_height / preview_shrink, escaped_html(effect.summary),
        escaped_html(effect.technique),
        effect.game.empty() ? "" : fmt::format(R"(<p class="game">Seen in {}</p>)", escaped_html(effect.game)),
        escaped_html(exhibit.command), costs,
        effect.preset_of.empty() ? "effect" : "preset of " + escaped_html(effect.preset_of));
}

}  // namespace

std::string gallery_page(std::span<const Exhibit> exhibits, bool calm) {
    std::string body = fmt::format(
        R"(<header>
<h1>flip98 gallery</h1>
<p>{} effects and presets. The previews run on an Xe10, at half size and with frames left out. {}
For three machines, each card gives how long it lasts, for how long the CPU is busy, and how many vertical syncs it
misses. These are worked out from a machine's profile, which is measured or estimated.</p>
</header>
{}
<nav><input type="search" aria-label="Search" placeholder="A word, a game or a technique"><output></output></nav>
<div class="cards">
)",
        exhibits.size(),
        calm ? "Each is kept to three flashes a second." : "Some flash; <code>--calm</code> tones them down.",
        gallery_mark);
    for (const EffectDefinition& effect : built_in_effects()) {
        for (const Exhibit& exhibit : exhibits) {
            if (family_of(exhibit) == effect.name) body += card_of(exhibit);
        }
    }
    return html_page("flip98 gallery", gallery_style, body + "</div></main>\n" + std::string{gallery_script});
}

}  // namespace flip98
