#include "migration/audit/library/element_settings_module.h"

#include "common/js/query.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/rewriting/script_helpers.h"
#include "migration/audit/rewriting/support_files.h"

namespace vtc::audit {
namespace {

constexpr std::string_view settings_plugin_name = "elementSettings";

constexpr std::string_view element_settings_code =
    R"js(// Keeps the global settings of Element UI, and hands them to Element Plus.
import { provideGlobalConfig } from 'element-plus';
import english from 'element-plus/es/locale/lang/en';
import chinese from 'element-plus/es/locale/lang/zh-cn';
import { computed, shallowReactive } from 'vue';

const settings = shallowReactive({ size: '' });
const chosen = shallowReactive({});
const newSizes = { medium: 'default', mini: 'small' };

export function use(locale) {
  chosen.locale = locale;
}

export function i18n(translate) {
  chosen.i18n = translate;
}

// Element Plus fills in the placeholders later, so each is translated to itself.
function translated(texts, path, translate) {
  if (typeof texts === 'string') {
    const placeholders = (texts.match(/\{\w+\}/g) || []).map((text) => [text.slice(1, -1), text]);
    const text = translate(path, Object.fromEntries(placeholders));
    return typeof text === 'string' && text !== path ? text : texts;
  }
  const entries = Object.entries(texts).map(([key, inner]) => [key, translated(inner, path + '.' + key, translate)]);
  return Object.fromEntries(entries);
}

const locale = computed(() => {
  const translate = chosen.i18n || settings.i18n;
  const plain = chosen.locale || settings.locale;
  return translate ? { ...english, el: translated((plain || english).el, 'el', translate) } : plain || chinese;
});

export function install(app, options) {
  app.config.globalProperties.$ELEMENT = Object.assign(settings, options);
  const config = {
    zIndex: settings.zIndex,
    get size() {
      return newSizes[settings.size] || settings.size;
    },
    get locale() {
      return locale.value;
    }~
  };
  provideGlobalConfig(config, app, true);
}

export default { install, use, i18n };
)js";

bool is_global_properties(const js::Node* node) {
  return js::member_name(node) == "globalProperties" && js::member_name(js::owner_of(node)) == "config";
}

}  // namespace

ElementSettings::ElementSettings(const Context& context) : context_(context) {
  for (const std::string_view path : entry_files(context)) {
    const project::Module& entry = context.module_at(path);
    search(entry, true);
    for (const js::Node* node : entry.scopes().nodes()) {
      const auto* const import = js::as<js::ModuleDeclaration>(node);
      if (import == nullptr || import->source == nullptr) continue;
      const project::Value imported = context.evaluator().follow(entry, {nullptr, import->source->value, "*"});
      if (imported.kind == project::Value::Kind::module) search(context.module_at(imported.file), false);
    }
  }
  search(context.module(), false);
}

void ElementSettings::search(const project::Module& module, bool is_entry) {
  if (!is_entry && !module.mentions("element-") && !module.mentions("$ELEMENT")) return;
  for (const js::Node* node : module.scopes().nodes()) {
    const project::Value here = project::Value::of(module, node);
    const auto* const assignment = js::as<js::Binary>(node);
    if (assignment != nullptr && js::member_name(assignment->left) == "$ELEMENT" &&
        module.scopes().is_written(assignment->left) && is_global_properties(js::owner_of(assignment->left)))
      assignment_ = here;

    const auto* const call = js::as<js::Call>(node);
    const std::string_view method = call != nullptr && !call->arguments.empty() ? js::member_name(call->callee) : "";
    if (method == "mount" && is_entry) mount_ = here;
    if (method != "use") continue;
    is_installed_ |= js::name_of(call->arguments.front()).starts_with(settings_plugin_name);
    const project::Value plugin = context_.evaluator().evaluate(here.at(call->arguments.front()));
    if ((plugin.is_from("element-plus") || plugin.is_from("element-ui")) && plugin.exported.empty()) plugin_ = here;
  }
}

bool ElementSettings::install(std::string_view path, FixDraft& fix) const {
  // Until the application is mounted in the new way, there is none to install it on.
  if (mount_.node == nullptr) return false;
  const project::Value& place = has_plugin() ? plugin_ : assignment_.node != nullptr ? assignment_ : mount_;
  ScriptEditor editor(context_, *place.module, fix);
  const std::string_view name =
      editor.import_name(editor.request_for(path), "default", place.node, settings_plugin_name);
  if (name.empty()) return false;

  if (&place == &assignment_) {
    const auto& assignment = *js::as<js::Binary>(place.node);
    const js::Node& app = *js::owner_of(js::owner_of(js::owner_of(assignment.left)));
    editor.replace(
        assignment.span,
        context_.format("{}.use({}, {})", {editor.pattern_of(app.span), name,
                                           editor.pattern_of(assignment.right->span, assignment.span.begin)}));
    return true;
  }
  const auto& call = *js::as<js::Call>(place.node);
  if (has_plugin()) {
    // The options go to it alone, as Vue warns of a second provider.
    const Span library = call.arguments.front()->span;
    editor.replace(library, context_.format("{}).use({}", {library.in(place.module->source), name}));
  } else {
    editor.replace(js::as<js::Member>(call.callee)->property->span, context_.format("use({}).mount", {name}));
  }
  return true;
}

std::string_view ElementSettings::add_to(FixDraft& fix) const {
  const std::string_view code = in_style_of_file(element_settings_code, "", ScriptEditor(context_, fix), context_);
  const std::string_view path = add_support_file("element-settings.js", code, fix, context_);
  if (path.empty() || (!is_installed_ && !install(path, fix))) return {};
  fix.assuming("no other code gives Element Plus its settings").in_group("element-settings", path).last();
  return path;
}

}  // namespace vtc::audit
