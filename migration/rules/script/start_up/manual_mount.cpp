#include <algorithm>

#include "migration/audit/start_up/load_order.h"
#include "migration/audit/start_up/mounted_instance.h"
#include "migration/audit/start_up/plan.h"

namespace vtc::rules::manual_mount {

// `toastApp` for `Toast`.
static std::string_view app_name_for(const js::Node* component, Arena& arena) {
  const std::string_view name = js::name_of(component);
  if (name.empty()) return "childApp";
  return (Buffer(arena) << to_lower(name.front()) << name.substr(1) << "App").view();
}

// A plugin's parameter comes before an import.
static std::optional<VueUse> vue_in_sight(const js::Node* node, const Context& context) {
  std::optional<VueUse> found;
  for (const VueUse& use : find_vue_uses(context.module(), context)) {
    const js::Declaration* const name = context.script().scopes().declaration_of(use.vue);
    const bool is_visible = name == nullptr || context.script().scopes().lookup(name->name, node) == name;
    if (is_visible && (!found || use.source == VueUse::Source::parameter)) found = use;
  }
  return found;
}

// The fix of the entry turns this into the application.
static std::string_view vue_at(const js::Node* node, ScriptEditor& editor, const Context& context) {
  const std::optional<VueUse> use = vue_in_sight(node, context);
  return use ? context.text(use->vue->span) : editor.import_name("vue", "default", node, "Vue");
}

static List<std::string_view> take_props(const InstanceUses& uses, ScriptEditor& editor, const Context& context) {
  Arena& arena = context.arena();
  List<std::string_view> props;
  for (const js::Binary* assignment : uses.props) {
    const std::string_view name = js::member_name(assignment->left);
    const std::string_view value = editor.take(assignment->right->span);
    props.push_back(arena, name == value ? name : arena.concat({name, ": ", value}));
    editor.remove_statement(*context.script().scopes().parent(assignment));
  }
  for (const js::Call* call : uses.listeners) {
    const std::string_view event = capitalize(arena, camelize(arena, *js::string_of(call->arguments[0])));
    const std::string_view key = arena.concat({"on", event, js::member_name(call->callee) == "$once" ? "Once" : ""});
    const bool is_name = std::all_of(key.begin(), key.end(), is_word);
    props.push_back(arena,
                    arena.concat({is_name ? key : editor.string(key), ": ", editor.take(call->arguments[1]->span)}));
    editor.remove_statement(*context.script().scopes().user(call));
  }
  return props;
}

// Most components cannot tell that they get these values just after they are mounted. One with a hook there can.
static std::string_view take_preparation(const InstanceUses& uses, const Value& component, ScriptEditor& editor,
                                         const Context& context) {
  const std::string_view source = component.kind == Value::Kind::component_file
                                      ? context.module_at(component.file).source
                                  : component.module != nullptr ? component.module->source
                                                                : "";
  if (!contains(source, "mounted") && !contains(source, "beforeMount")) return {};
  Buffer code(context.arena());
  for (const js::Node* mention : uses.preparations) {
    const js::Node& statement = *context.script().scopes().statement_around(mention);
    editor.replace(mention->span, "this");
    code << (code.empty() ? "" : "\n") << editor.take(editor.without_guard(statement.span));
    editor.remove_statement(statement);
  }
  return code.view();
}

// Where `$destroy` is called outside the creation's block, the application needs a variable beside the instance's.
static const js::Node* outer_declaration(const Creation& creation, const InstanceUses& uses, const js::Scopes& scopes) {
  const Span block = scopes.parent(scopes.statement_around(creation.node))->span;
  const auto is_inside = [&](const js::Call* call) { return block.contains(call->span); };
  if (std::all_of(uses.destructions.begin(), uses.destructions.end(), is_inside)) return nullptr;
  const js::Declaration* const variable = scopes.declaration_of(creation.holder);
  return variable != nullptr ? scopes.statement_around(variable->declarer) : nullptr;
}

static bool rewrite(const Creation& creation, const js::Node* component, const InstanceUses& uses, bool shares_globals,
                    ScriptEditor& editor, const Context& context) {
  Arena& arena = context.arena();
  const js::Scopes& scopes = context.script().scopes();
  const bool needs_variable = shares_globals || !uses.destructions.empty();
  if (needs_variable && !has_own_statement(creation, scopes)) return false;
  const std::string_view app = editor.fresh_name(app_name_for(component, arena));
  for (const js::Call* call : uses.destructions) editor.replace(call->span, context.format("{}.unmount()", {app}));
  // Its element lies inside the target, and unmounting takes it out.
  for (const js::Call* call : uses.removals)
    editor.replace(call->span, context.format("{}.remove()", {context.text(call->arguments[0]->span)}));

  const Value source = context.evaluator().locate(context.script().at(component));
  const AppCodeChoices choices{.subclass = creation.is_subclass ? editor.take(component->span) : "",
                               .has_plugins_already = shares_globals,
                               .props = take_props(uses, editor, context),
                               .preparation = take_preparation(uses, source, editor, context)};
  const std::optional<AppCode> code = take_app_code(creation, choices, editor, context);
  if (!code) return false;
  const std::string_view chain = use_chain(code->creation, code->plugins, arena);
  if (!needs_variable) return write_mount(creation, "", chain, code->target, editor, context);

  const js::Node* const outer = outer_declaration(creation, uses, scopes);
  if (outer != nullptr) editor.insert_after(*outer, context.format("let {}{}", {app, editor.semicolon()}));
  Buffer statements(arena);
  statements << (outer != nullptr ? "" : "const ") << app << " = " << chain << editor.semicolon();
  if (shares_globals)
    statements << context.format(
        "\n// It shares the plugins and global components of the main application.\nObject.assign({}._context, "
        "{}._context){}",
        {app, vue_at(creation.node, editor, context), editor.semicolon()});
  return write_mount(creation, statements.view(), app, code->target, editor, context);
}

// A plugin is handed it. Other code gets it with the fix of the entry, which cannot move what a module exports.
static bool can_reach_application(const Creation& creation, const Context& context) {
  const std::optional<VueUse> use = vue_in_sight(creation.node, context);
  if (use && use->source == VueUse::Source::parameter) return true;
  const project::StartUpFiles& files = context.app().start_up();
  if (files.entries().empty()) return false;
  return files.is_entry(context.file()) || context.module().exports.empty() ||
         function_running(creation.node, context.script().scopes()) != nullptr;
}

static void fix_creation(const Creation& creation, Draft& draft, Context& context) {
  const js::Node* const component = mounted_component(creation, context);
  const Value source = context.evaluator().locate(context.script().at(component));
  const bool has_file = source.kind == Value::Kind::component_file;
  const InstanceUses uses =
      read_instance_uses(creation, has_file ? &context.project().component(source.file) : nullptr, context);
  if (!uses.obstacle.empty()) {
    draft.advice(uses.obstacle);
    return;
  }
  const bool shares_globals = may_need_globals(creation, source, context);
  if (shares_globals && !can_reach_application(creation, context)) {
    draft.advice(
        "Mount it in a plugin's `install(app)`, with `createApp(component, props)`, and give that application what the "
        "component needs of `app`.");
    return;
  }
  FixDraft fix(&context.arena(), context.file(), "Mount it as an application of its own");
  ScriptEditor editor(context, fix);
  if (rewrite(creation, component, uses, shares_globals, editor, context))
    draft.fix(fix).vue3_only().assuming(
        "nothing else assigns its props, listens to it or needs its `$parent`, and it may be mounted at once");
}

static void check(const Script&, Context& context) {
  // The fix of each reads the whole file.
  constexpr std::size_t most_fixes = 50;
  const List<Creation> creations = project::find_creations(context.module(), context.evaluator(), context.arena());
  for (const Creation& creation : creations) {
    if (is_application_root(creation, context)) continue;
    Draft& draft = context.report({creation.node->span.begin, creation.node->callee->span.end},
                                  "A component can no longer be constructed with `new`");
    if (creations.size() <= most_fixes) fix_creation(creation, draft, context);
  }
}

extern constexpr Rule rule{
    .id = "manual-mount",
    .severity = Severity::error,
    .summary = "A component that a script mounts needs an application",
    .explanation =
        "A toast or a dialog that was made with `Vue.extend`, `new` and `$mount` becomes a small application. Its "
        "`propsData` and listeners are the props of `createApp`, and `unmount` ends it. It has only the plugins and "
        "global components that it is given.",
    .vue2 = "makes an instance",
    .vue3 = "throws, as a component is no class",
    .advice = "Write `createApp(component, props).mount(element)`, which gives the instance.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>
import Vue from 'vue'
import Toast from './Toast.vue'
const ToastClass = Vue.extend(Toast)
export default {
  mounted() {
    const toast = new ToastClass({ propsData: { text: 'Saved' } }).$mount()
    document.body.appendChild(toast.$el)
  },
}
</script>
<!-- src/Toast.vue -->
<template><output>{{ text }}</output></template>
<script>export default { props: ['text'] }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>
import { createApp } from 'vue'
import Toast from './Toast.vue'
export default {
  mounted() {
    const toast = createApp(Toast, { text: 'Saved' }).mount(document.createElement('div'))
    document.body.appendChild(toast.$el)
  },
}
</script>
<!-- src/Toast.vue -->
<template><output>{{ text }}</output></template>
<script>export default { props: ['text'] }</script>)vue"},
    .on_script = check,
};

}  // namespace vtc::rules::manual_mount
