#include "migration/plan/settings/webpack/additions.h"

#include "common/base/paths.h"
#include "migration/plan/settings/webpack/chain.h"

namespace vtc::plan::settings {
namespace {

// What Mix's `webpackConfig` is given, or else the object whose `module` has the rule for .vue files.
const js::Node* webpack_options(const SettingsFile& file) {
  if (file.tool() == Tool::mix) {
    const js::Node* const options = file.follow(argument_of(mix_call(file, "webpackConfig")));
    return js::is(options, js::Kind::object) ? options : nullptr;
  }
  for (const js::Node* node = loader_name(file, "vue-loader"); node != nullptr; node = file.scopes().parent(node)) {
    if (js::find_property(node, "module") != nullptr) return node;
  }
  return file.root();
}

}  // namespace

bool names_loader(const js::Node* node, std::string_view loader, const SettingsFile& file) {
  if (text_of(node) != loader) return false;
  const js::Node* const user = file.scopes().user(node);
  const auto* const property = js::as<js::Property>(user);
  return property != nullptr ? is_among(js::key_of(*property), {"loader", "use"}) : js::is(user, js::Kind::array);
}

const js::Node* loader_name(const SettingsFile& file, std::string_view loader) {
  const auto is_it = [&](const js::Node* node) { return names_loader(node, loader, file); };
  const auto found = std::find_if(file.nodes().begin(), file.nodes().end(), is_it);
  return found != file.nodes().end() ? *found : nullptr;
}

const js::Node* options_of_loader(const js::Node* name, const SettingsFile& file) {
  const js::Node* const user = file.scopes().user(name);
  return js::is(user, js::Kind::property) ? file.at(file.scopes().parent(user), {"options"}) : nullptr;
}

Mend& set_loader_option(Mend& mend, const js::Node* name, std::string_view path, std::string_view value,
                        const SettingsFile& file) {
  const std::string whole_path = filled("options.{0}", {path});
  const auto* const property = js::as<js::Property>(file.scopes().user(name));
  if (property != nullptr && js::key_of(*property) == "loader")
    return mend.set(file.scopes().parent(property), whole_path, value);
  return mend.replace(name, mend.editor().braces(filled("{0}, {1}", {mend.entry("loader", file.code(name)),
                                                                     mend.nested(whole_path, value, false)})));
}

const js::Node* mix_call(const SettingsFile& file, std::string_view method) {
  const auto is_it = [method](const js::Node* node) { return method_of(node) == method; };
  const auto found = std::find_if(file.nodes().begin(), file.nodes().end(), is_it);
  return found != file.nodes().end() ? *found : nullptr;
}

bool takes_additions(const Checkup& checkup) {
  const SettingsFile& file = checkup.file;
  if (file.tool() == Tool::webpack)
    return checkup.app.layout().toolchain == project::Toolchain::webpack && loader_name(file, "vue-loader") != nullptr;
  return file.tool() != Tool::vite && parent_folder(file.path()) == checkup.app.layout().root;
}

Mend& add_webpack_setting(Mend& mend, std::string_view path, std::string_view value, const SettingsFile& file) {
  if (file.tool() == Tool::mix && webpack_options(file) == nullptr) {
    const std::string_view options = mend.editor().block({file.arena(), {mend.nested(path, value, true)}});
    return mend.add_statement_after(
        mix_call(file, "vue"), mend.code("{0}.webpackConfig({1});", {mend.import_name("laravel-mix", "mix"), options}));
  }
  if (file.tool() != Tool::vue_cli) return mend.set(webpack_options(file), path, value);
  const js::Node* const own = file.at(file.root(), {"configureWebpack"});
  if (own == nullptr || js::is(own, js::Kind::object))
    return mend.set(file.root(), filled("configureWebpack.{0}", {path}), value);
  return add_to_chain(mend, filled(".merge({0})", {mend.editor().braces(mend.nested(path, value, false))}), file);
}

Mend& add_webpack_plugin(Mend& mend, std::string_view plugin, std::string_view label, std::string_view options,
                         const SettingsFile& file) {
  if (file.is_data()) return mend.give_up();
  const std::string name = filled("{0}.{1}", {mend.import_name("webpack", "webpack"), plugin});
  if (file.tool() == Tool::vue_cli)
    return add_to_chain(mend, mend.code(".plugin('{0}').use({1}, [{2}])", {label, name, options}), file);
  return add_to_plugins(mend, filled("new {0}({1})", {name, options}), file);
}

Mend& add_to_plugins(Mend& mend, std::string_view plugin, const SettingsFile& file) {
  const std::string_view list = mend.editor().block({file.arena(), {plugin}}, "[]");

  const js::Node* const options = webpack_options(file);
  const js::Node* const written = js::property_value(options, "plugins");
  if (written == nullptr) return add_webpack_setting(mend, "plugins", list, file);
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
