#include "migration/plan/settings/webpack/additions.h"

#include "common/base/paths.h"
#include "migration/plan/settings/webpack/chain.h"

namespace vtc::plan::settings {
namespace {

// The object whose `module` has the rule for .vue files.
const js::Node* webpack_options(const SettingsFile& file) {
  for (const js::Node* node = vue_loader_name(file); node != nullptr; node = file.scopes().parent(node)) {
    if (js::find_property(node, "module") != nullptr) return node;
  }
  return file.root();
}

// Mix merges what each such call gives.
Mend& add_mix_configuration(Mend& mend, std::string_view path, std::string_view value, const SettingsFile& file) {
  const js::Node* const call = mix_call(file, "vue");
  if (call == nullptr) return mend.give_up();
  return mend.add_statement_after(
      call,
      mend.code("{0}.webpackConfig({1});", {mend.import_name("laravel-mix", "mix"),
                                            mend.editor().block({file.arena(), {mend.nested(path, value, true)}})}));
}

}  // namespace

const js::Node* vue_loader_name(const SettingsFile& file) {
  for (const js::Node* node : file.nodes()) {
    const js::Node* const user = file.scopes().user(node);
    if (text_of(node) == "vue-loader" && (js::is(user, js::Kind::property) || js::is(user, js::Kind::array)))
      return node;
  }
  return nullptr;
}

const js::Node* mix_call(const SettingsFile& file, std::string_view method) {
  const auto is_it = [method](const js::Node* node) { return method_of(node) == method; };
  const auto found = std::find_if(file.nodes().begin(), file.nodes().end(), is_it);
  return found != file.nodes().end() ? *found : nullptr;
}

bool takes_additions(const Checkup& checkup) {
  const SettingsFile& file = checkup.file;
  if (file.tool() == Tool::webpack)
    return checkup.app.layout().toolchain == project::Toolchain::webpack && vue_loader_name(file) != nullptr;
  return file.tool() != Tool::vite && parent_folder(file.path()) == checkup.app.layout().root;
}

Mend& add_webpack_setting(Mend& mend, std::string_view path, std::string_view value, const SettingsFile& file) {
  if (file.tool() == Tool::mix) return add_mix_configuration(mend, path, value, file);
  if (file.tool() == Tool::webpack) return mend.set(webpack_options(file), path, value);
  const js::Node* const own = file.at(file.root(), {"configureWebpack"});
  if (own == nullptr || js::is(own, js::Kind::object))
    return mend.set(file.root(), filled("configureWebpack.{0}", {path}), value);
  return add_to_chain(mend, filled(".merge({0})", {mend.editor().braces(mend.nested(path, value, false))}), file);
}

Mend& add_webpack_plugin(Mend& mend, std::string_view plugin, std::string_view label, std::string_view options,
                         const SettingsFile& file) {
  if (file.is_data()) return mend.give_up();
  const std::string_view name = mend.import_name("webpack", "webpack", plugin);
  if (file.tool() == Tool::vue_cli)
    return add_to_chain(mend, mend.code(".plugin('{0}').use({1}, [{2}])", {label, name, options}), file);
  return add_to_plugins(mend, filled("new {0}({1})", {name, options}), file);
}

Mend& add_to_plugins(Mend& mend, std::string_view plugin, const SettingsFile& file) {
  const std::string_view list = mend.editor().block({file.arena(), {plugin}}, "[]");
  if (file.tool() == Tool::mix) return add_mix_configuration(mend, "plugins", list, file);
  const js::Node* const options = webpack_options(file);
  const js::Node* const written = js::property_value(options, "plugins");
  if (written == nullptr) return mend.set(options, "plugins", list);
  if (const auto* choice = js::as<js::Conditional>(written)) {
    if (!js::is(choice->consequent, js::Kind::array) || !js::is(choice->alternate, js::Kind::array))
      return mend.give_up();
    return mend.append(choice->consequent, plugin).append(choice->alternate, plugin);
  }
  const js::Node* plugins = file.follow(written);
  if (is_among(method_of(plugins), {"filter", "concat"})) plugins = js::owner_of(js::as<js::Call>(plugins)->callee);
  return js::is(plugins, js::Kind::array) ? mend.append(plugins, plugin) : mend.give_up();
}

}  // namespace vtc::plan::settings
