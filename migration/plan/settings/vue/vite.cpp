// Vite's plugins for Vue 2.
#include "migration/plan/settings/vue/vite.h"

#include "migration/plan/settings/checks.h"

namespace vtc::plan::settings {
namespace {

constexpr std::string_view vue_plugin = "@vitejs/plugin-vue";
constexpr std::string_view jsx_plugin = "@vitejs/plugin-vue-jsx";

constexpr Concern old_vite_plugin{"vite-plugin", Stake::build, "{0} is for Vue 2.", "{1}", "Replace {0}"};

// With the forks that keep its name.
void check_plugin_import(const js::Node* request, Checkup& checkup) {
  const SettingsFile& file = checkup.file;
  const std::string_view old = text_of(request);
  const std::string_view successor = old.ends_with("-jsx") ? jsx_plugin : vue_plugin;
  Mend& mend = checkup.report(request, old_vite_plugin, {old, filled("Use the default export of {0}.", {successor})});
  mend.replace_string(request, successor).want(successor).drop(old);
  if (old != "vite-plugin-vue2") return;
  const js::Node* const user = file.scopes().user(request);
  const auto* const import = js::as<js::ModuleDeclaration>(user);
  const auto* const variable = js::as<js::Declarator>(file.scopes().user(user));
  if (import != nullptr && import->specifiers.size() == 1) {
    mend.replace(Span{import->span.begin, request->span.begin},
                 filled("import {0} from ", {import->specifiers.front().alias}));
  } else if (variable != nullptr && js::items_of(variable->target).size() == 1 &&
             js::is(js::items_of(variable->target).front(), js::Kind::property)) {
    mend.replace(variable->target, file.code(js::as<js::Property>(js::items_of(variable->target).front())->value));
  } else {
    mend.give_up();
  }
}

// Those of vite-plugin-vue2.
void check_plugin_options(const js::Node* call, Checkup& checkup) {
  static constexpr Concern gone{"vite-plugin-options", Stake::build, "@vitejs/plugin-vue has no `{0}` option.", "{1}",
                                "Replace the Vue plugin's `{0}` option"};
  const SettingsFile& file = checkup.file;
  const js::Node* const options = file.follow(argument_of(call));
  if (const js::Property* old = js::find_property(options, "vueTemplateOptions"))
    checkup.report(old, gone, {"vueTemplateOptions", "Use `template`."}).rename(old, "template");
  for (const std::string_view name : {"jsxOptions", "target"}) {
    if (const js::Property* old = js::find_property(options, name))
      checkup.report(old, gone, {name, "Remove it."}).remove(old);
  }
  const js::Property* const jsx = js::find_property(options, "jsx");
  if (jsx == nullptr) return;
  Mend& mend = checkup.report(jsx, gone, {"jsx", "Add @vitejs/plugin-vue-jsx to `plugins`."}).remove(jsx);
  if (js::is_boolean(jsx->value, false)) return;
  const js::Node* const plugins = file.scopes().user(call);
  if (!js::is(plugins, js::Kind::array)) mend.give_up();
  mend.replace(Span{call->span.end, call->span.end},
               mend.code(source::starts_line(file.code(), call->span.begin) ? ",\n{0}()" : ", {0}()",
                         {mend.import_name(jsx_plugin, "vueJsx")}))
      .want(jsx_plugin);
}

void check_vite_call(const js::Call& call, Checkup& checkup) {
  static constexpr Concern styles{"vite-resolver", Stake::build, "Ant Design Vue 4 has no stylesheets to import.",
                                  "Give its resolver `importStyle: false`.",
                                  "Let Ant Design Vue's resolver import no styles"};
  const Imported callee = checkup.file.imported(call.callee);
  if (callee.request.starts_with("unplugin-vue2-script-setup") || callee.request == "vite-plugin-vue2-script-setup")
    checkup.report(&call, old_vite_plugin, {callee.request, "Remove it: Vue 3 has `<script setup>`."})
        .remove(&call)
        .remove_import_of(call.callee)
        .drop(project::package_of(callee.request));
  if (callee.request == vue_plugin) check_plugin_options(&call, checkup);
  if (callee.name == "AntDesignVueResolver" && checkup.app.came_from_before("ant-design-vue", 2) &&
      !js::is_boolean(checkup.file.at(argument_of(&call), {"importStyle"}), false))
    checkup.report(&call, styles).set_in_argument(&call, "importStyle", "false");
}

}  // namespace

const js::Node* vite_plugin_call(const SettingsFile& file) {
  for (const js::Node* node : file.nodes()) {
    if (js::is(node, js::Kind::call) && file.imported(js::as<js::Call>(node)->callee).request == vue_plugin)
      return node;
  }
  return nullptr;
}

void check_vite(Checkup& checkup) {
  const SettingsFile& file = checkup.file;
  for (const js::Node* node : file.nodes()) {
    const std::string_view text = text_of(node);
    if (text.ends_with("plugin-vue2") || text.ends_with("plugin-vue2-jsx")) check_plugin_import(node, checkup);
    if (js::is(node, js::Kind::call)) check_vite_call(*js::as<js::Call>(node), checkup);
  }
}

}  // namespace vtc::plan::settings
