// The plugins that import components and icons by themselves, with any bundler.
#include "migration/plan/settings/checks.h"

namespace vtc::plan::settings {
namespace {

struct Resolver {
  std::string_view name;
  std::string_view successor;
};

constexpr Resolver old_resolvers[] = {{"ElementUiResolver", "ElementPlusResolver"},
                                      {"VuetifyResolver", "Vuetify3Resolver"}};

void check_resolver(const js::Declaration& name, Checkup& checkup) {
  static constexpr Concern old{"unplugin-resolver", Stake::build, "{0} finds the components of the library for Vue 2.",
                               "Use {1}.", "Use {1}"};
  const Resolver* const resolver = row_named(old_resolvers, checkup.file.imported(name).name);
  if (resolver == nullptr) return;
  const Span span = name.specifier != nullptr ? name.specifier->span : name.identifier->span;
  Mend& mend = checkup.report(span, old, {resolver->name, resolver->successor});
  if (span.in(checkup.file.code()) != resolver->name || name.name != resolver->name) return;
  mend.replace(span, resolver->successor);
  for (const js::Node* use : name.references) mend.replace(use, resolver->successor);
}

}  // namespace

void check_unplugins(Checkup& checkup) {
  static constexpr Concern version{"unplugin-version", Stake::build, "A plugin is told to make code for Vue 2.",
                                   "Set its `{0}` to {1}.", "Set a plugin's `{0}` to {1}"};
  const SettingsFile& file = checkup.file;
  for (const auto& [name, declaration] : file.scopes().top_level()) check_resolver(*declaration, checkup);
  for (const Setting& setting : file.settings()) {
    if (is_among(setting.name, {"compiler", "transformer"}) && text_of(setting.value) == "vue2")
      checkup.report(setting.node, version, {setting.name, "'vue3'"}).replace_string(setting.value, "vue3");
    const auto* const call = js::as<js::Call>(file.scopes().user(file.scopes().parent(setting.node)));
    if (setting.name == "version" && call != nullptr && file.code(setting.value).starts_with('2') &&
        file.imported(call->callee).request.starts_with("unplugin-vue-components"))
      checkup.report(setting.node, version, {setting.name, "3"}).replace(setting.value, "3");
  }
}

}  // namespace vtc::plan::settings
