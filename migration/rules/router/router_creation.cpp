#include "migration/audit/companions/companions.h"

namespace vtc::rules::router_creation {
namespace {

// Writes the `history` option that stands for a `mode` and a `base`.
class History {
 public:
  History(const js::Call& creation, ScriptEditor& editor, const Context& context)
      : creation_(&creation), editor_(&editor), context_(&context) {}

  // `mode` is unknown where the option is absent. `code` says it, should it be no constant.
  std::string_view option(const Value& mode, std::string_view code, std::string_view base) const {
    if (mode.node == nullptr && code.empty()) return context_->format("history: {}({})", {factory("hash"), base});
    if (const auto name = constant(mode)) return context_->format("history: {}({})", {factory(*name), base});
    const auto* const choice = mode.module == &context_->module() ? js::as<js::Conditional>(mode.node) : nullptr;
    if (choice != nullptr && constant(mode.at(choice->consequent)) && constant(mode.at(choice->alternate))) {
      const std::string_view test = editor_->pattern_of(choice->test->span);
      return context_->format(
          choice->test->parenthesized ? "history: ({}) ? {}({}) : {}({})" : "history: {} ? {}({}) : {}({})",
          {test, factory(*constant(mode.at(choice->consequent))), base, factory(*constant(mode.at(choice->alternate))),
           base});
    }
    return context_->format("history: {} === {} ? {}({}) : {}({})",
                            {code, editor_->string("history"), factory("history"), base, factory("hash"), base});
  }

 private:
  std::optional<std::string_view> constant(const Value& value) const {
    return js::string_of(context_->evaluator().evaluate(value).node);
  }

  std::string_view factory(std::string_view mode) const {
    const std::string_view name = mode == "history"    ? "createWebHistory"
                                  : mode == "abstract" ? "createMemoryHistory"
                                                       : "createWebHashHistory";
    return companion_export(name, creation_->callee, vue_router, *editor_, *context_);
  }

  const js::Call* creation_;
  ScriptEditor* editor_;
  const Context* context_;
};

// The options that decide the history, wherever they are written.
struct Settings {
  Value mode;
  Value base;
  bool has_routes = false;
  bool is_complete = true;
};

Settings settings_of(const js::Node* options, const Context& context) {
  const project::Entries entries = context.evaluator().entries(context.script().at(options));
  Settings settings{.is_complete = entries.is_complete};
  for (const project::Entry& entry : entries.items) {
    if (entry.name == "mode") settings.mode = entry.value;
    if (entry.name == "base") settings.base = entry.value;
    settings.has_routes |= entry.name == "routes";
  }
  return settings;
}

// The `history` for options that lie in the object `holder`.
std::string_view history_from(std::string_view holder, const Settings& settings, const History& history,
                              const Context& context) {
  const auto read = [&](std::string_view name, const Value& value) {
    return value.node != nullptr || !settings.is_complete ? context.format("{}.{}", {holder, name}) : "";
  };
  const bool is_constant = js::string_of(context.evaluator().evaluate(settings.mode).node).has_value();
  return history.option(settings.is_complete && is_constant ? settings.mode : Value{}, read("mode", settings.mode),
                        read("base", settings.base));
}

// Returns false, having changed nothing, where the mode may come from several places.
bool rewrite_literal(const js::Node& options, const History& history, ScriptEditor& editor, const Context& context) {
  const Settings settings = settings_of(&options, context);
  const js::Property* const mode = js::find_property(&options, "mode");
  const js::Property* const base = js::find_property(&options, "base");
  List<const js::Node*> spreads;
  for (const js::Node* item : js::items_of(&options)) {
    if (item->kind == js::Kind::spread) spreads.push_back(context.arena(), js::as<js::Wrapper>(item)->argument);
  }
  const bool is_spread = mode == nullptr && (settings.mode.node != nullptr || !settings.is_complete);
  if (is_spread && (spreads.size() != 1 || !js::is_path(spreads.front()))) return false;

  const std::string_view holder =
      spreads.size() == 1 && js::is_path(spreads.front()) ? context.text(spreads.front()->span) : "";
  std::string_view base_code = base != nullptr ? editor.pattern_of(base->value->span) : "";
  if (base == nullptr && !holder.empty() && (settings.base.node != nullptr || !settings.is_complete))
    base_code = context.format("{}.base", {holder});
  std::string_view code;
  if (is_spread) {
    code = history.option({}, context.format("{}.mode", {holder}), base_code);
  } else if (mode != nullptr) {
    const std::string_view pattern = js::is_path(mode->value) ? "{}" : "({})";
    code = history.option(context.script().at(mode->value),
                          context.format(pattern, {editor.pattern_of(mode->value->span)}), base_code);
  } else {
    code = history.option({}, {}, base_code);
  }

  const bool lacks_routes = !settings.has_routes && settings.is_complete;
  const js::Nodes items = js::items_of(&options);
  if (items.empty()) {
    editor.replace(options.span, editor.braces(context.format("{}, routes: []", {code})));
    return true;
  }
  if (lacks_routes)
    code = context.format(
        starts_line(context.source(), items.front()->span.begin) ? "{},\nroutes: []" : "{}, routes: []", {code});
  if (mode != nullptr || base != nullptr) {
    editor.replace((mode != nullptr ? mode : base)->span, code);
  } else {
    editor.insert_item_before(*items.front(), code);
  }
  if (mode != nullptr && base != nullptr) editor.remove_item(*base);
  return true;
}

// The object that only this creation uses, if it is written in this file.
const js::Node* own_literal(const js::Node* argument, const Context& context) {
  const js::Declaration* const name = context.script().scopes().declaration_of(argument);
  const bool is_private = name != nullptr && !name->is_exported && name->references.size() == 1;
  const js::Node* const value = js::without_casts(is_private ? name->only_value : argument);
  return js::is(value, js::Kind::object) ? value : nullptr;
}

void check(const js::Call& call, Context& context) {
  if (call.kind != js::Kind::new_expression ||
      !is_creation(context.script().at(&call), vue_router, context.evaluator()))
    return;
  const Span head{call.span.begin, call.callee->span.end};
  Draft& draft = context.report(head, "`{}` is no longer a class", {context.text(call.callee->span)});
  FixDraft fix(&context.arena(), context.file(), "Use `createRouter`");
  ScriptEditor editor(context, fix.vue3_only());
  const std::string_view factory = companion_export(vue_router.factory, call.callee, vue_router, editor, context);
  const History history(call, editor, context);

  const js::Node* const argument = call.arguments.empty() ? nullptr : call.arguments.front();
  if (argument == nullptr) {
    const std::string_view options = context.format("{}, routes: []", {history.option({}, {}, {})});
    editor.replace(call.span, context.format("{}({})", {factory, editor.braces(options)}));
  } else if (const js::Node* literal = own_literal(argument, context)) {
    if (!rewrite_literal(*literal, history, editor, context)) return;
    editor.replace(head, factory);
  } else if (js::is_path(argument)) {
    const std::string_view holder = context.text(js::without_casts(argument)->span);
    const std::string_view option = history_from(holder, settings_of(argument, context), history, context);
    const List<std::string_view> items(context.arena(), {context.format("...{}", {holder}), option});
    editor.replace(argument->span, editor.block(items));
    editor.replace(head, factory);
  } else {
    return;
  }
  draft.fix(fix);
}

}  // namespace

extern constexpr Rule rule{
    .id = "router-creation",
    .severity = Severity::error,
    .summary = "The router is made by `createRouter`, not by `new`",
    .explanation =
        "`mode` and `base` become one `history` option, which is required, as `routes` is. Without a `mode`, Vue "
        "Router 3 used the hash. `fallback` has no effect any more.",
    .vue2 = "makes the router",
    .vue3 = "throws, or does not build",
    .advice =
        "Write `createRouter({ history, routes })`, where `history` is `createWebHistory(base)` for the history mode "
        "and `createWebHashHistory()` for the hash mode.",
    .example = {R"(<!-- src/main.js -->
import Vue from 'vue'
import Router from 'vue-router'
Vue.use(Router)
const router = new Router({ mode: 'history', routes: [{ path: '/', component: { template: '<p>Home</p>' } }] })
new Vue({ router, template: '<router-view />' }).$mount('#app'))",
                R"(<!-- src/main.js -->
import { createApp } from 'vue'
import { createRouter, createWebHistory } from 'vue-router'
const router = createRouter({ history: createWebHistory(), routes: [{ path: '/', component: { template: '<p>Home</p>' } }] })
createApp({ template: '<router-view />' }).use(router).mount('#app'))"},
    .on_call = check,
};

}  // namespace vtc::rules::router_creation
