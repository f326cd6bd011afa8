// Laravel Mix 6 compiles .vue files only where `.vue()` asks for it.
#include "migration/plan/settings/checks.h"
#include "migration/plan/settings/webpack/additions.h"

namespace vtc::plan::settings {

void check_laravel_mix(Checkup& checkup) {
  static constexpr Concern version{"mix-vue", Stake::build, "Laravel Mix is not set up for Vue 3.",
                                   "Call `.vue({ version: 3 })` after `.js()`.", "Set Laravel Mix up for Vue 3"};
  static constexpr Concern moved{"mix-options", Stake::build, "Laravel Mix 6 has no `{0}` option.",
                                 "Give `.vue()` the option `{1}`.", "Move `{0}` to `.vue()`"};
  // Mix requires inner modules of webpack, and the newest releases lack one.
  static constexpr Concern newest_webpack{"mix-webpack", Stake::build, "Laravel Mix 6 fails on the newest webpack.",
                                          "Install webpack 5.99.", "Hold webpack at a release that Mix works with"};
  const SettingsFile& file = checkup.file;
  if (file.tool() != Tool::mix) return;
  if (checkup.app.is_being_switched) checkup.report(nullptr, newest_webpack).want("webpack", "~5.99.9");
  const js::Node* const vue = mix_call(file, "vue");
  const js::Node* const script = mix_call(file, "js") != nullptr ? mix_call(file, "js") : mix_call(file, "ts");
  if (vue == nullptr && script != nullptr) {
    Mend& mend = checkup.report(script, version);
    const std::size_t next = skip_js_space(file.code(), script->span.end);
    const bool has_own_line =
        file.code().substr(next).starts_with('.') && source::starts_line(file.code(), static_cast<std::uint32_t>(next));
    const Span place = has_own_line ? make_span(next, next) : Span{script->span.end, script->span.end};
    mend.replace(place, filled(has_own_line ? ".vue({0})\n" : ".vue({0})",
                               {mend.editor().block({file.arena(), {"version: 3"}})}));
  }
  const js::Node* const number = file.at(argument_of(vue), {"version"});
  if (vue != nullptr && (number != nullptr ? !contains(file.code(number), '3') : checkup.app.is_being_switched))
    checkup.report(vue, version).set_in_argument(vue, "version", "3");

  for (const Setting& setting : file.settings()) {
    if (setting.owner != "options" || !is_among(setting.name, {"extractVueStyles", "globalVueStyles"})) continue;
    const std::string_view name = setting.name == "extractVueStyles" ? "extractStyles" : "globalStyles";
    checkup.report(setting.node, moved, {setting.name, name})
        .remove(setting.node)
        .set_in_argument(vue, name, file.code(setting.value));
  }
}

}  // namespace vtc::plan::settings
