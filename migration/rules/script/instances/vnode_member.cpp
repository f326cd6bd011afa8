#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::vnode_member {

// Whether the value is a slot, its nodes or one of them, also after `filter`, in a variable or in a callback.
static bool comes_from_slot(const js::Node* node, const js::Scopes& scopes) {
  constexpr int longest_way = 16;
  for (int step = 0; step < longest_way && node != nullptr; ++step) {
    node = js::without_casts(node);
    const std::string_view table = js::is(js::owner_of(node), js::Kind::member) ? js::member_name(js::owner_of(node))
                                                                                : js::name_of(js::owner_of(node));
    if (table == "$slots" || table == "$scopedSlots") return true;
    if (const auto* access = js::as<js::Member>(node)) {
      const std::string_view name = js::member_name(access);
      if (!name.empty() && name != "filter" && name != "find" && name != "slice") return false;
      node = access->object;
    } else if (const auto* call = js::as<js::Call>(node)) {
      node = call->callee;
    } else if (const auto* fallback = js::as<js::Binary>(node)) {
      node = js::is_logical(fallback->op) ? fallback->left : nullptr;
    } else if (const js::Declaration* name = scopes.declaration_of(node)) {
      const js::Call* const loop =
          name->kind == js::DeclarationKind::parameter ? call_given(name->declarer, scopes) : nullptr;
      const auto* const each = js::as<js::ForEach>(scopes.parent(scopes.parent(name->declarer)));
      const bool is_item = loop != nullptr && js::as<js::Function>(name->declarer)->parameters[0] == name->identifier;
      node = is_item ? js::owner_of(loop->callee) : each != nullptr ? each->source : name->only_value;
    } else {
      return false;
    }
  }
  return false;
}

// Gives the successor of a member that is read as it stands; false if there is none.
static bool rewrite(const js::Member& access, FixDraft& fix, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const std::string_view name = js::member_name(&access);
  const js::Member* const inner = access_on(&access, scopes);
  const std::string_view node = context.text(access.object->span);
  const bool is_plain_test = is_tested(&access, scopes) && js::is(access.object, js::Kind::identifier);
  if (is_plain_test && name != "elm" && name != "componentInstance" && name != "data") {
    const std::string_view test = name == "tag"    ? "!== {}symbol{}"
                                  : name == "text" ? "=== {}string{}"
                                                   : "=== {}object{}";
    const char quote = context.document().layout().quote.value_or('\'');
    const std::string_view code = context.format("typeof {}.{} {}", {node, name == "text" ? "children" : "type",
                                                                     context.format(test, {{&quote, 1}, {&quote, 1}})});
    fix.replace(access.span, js::is(scopes.parent(&access), js::Kind::unary) ? context.format("({})", {code}) : code);
    return true;
  }
  if (name == "text" || name == "elm" || name == "tag") {
    fix.replace(access.property->span, name == "text" ? "children" : name == "elm" ? "el" : "type");
    return true;
  }
  const std::string_view part = js::member_name(inner);
  if (((name == "componentOptions" && part == "propsData") || (name == "data" && part == "attrs")) &&
      !inner->computed) {
    fix.replace({access.property->span.begin, inner->span.end}, "props");
    return true;
  }
  return false;
}

// `node.tag || node.text.trim()` is how helpers drop the blank nodes of a slot that they are handed.
static bool tells_blank_nodes(const js::Member& access, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const auto* const test = js::as<js::Binary>(scopes.user(&access));
  const std::string_view node = js::name_of(access.object);
  return js::member_name(&access) == "tag" && test != nullptr && js::is_logical(test->op) && test->left == &access &&
         !node.empty() && contains(context.text(test->right->span), context.format("{}.text.trim()", {node}));
}

// `vnode.data.keepAlive = true` is how a copy of Vue 2's <keep-alive> asks for an instance to be kept.
static void check_own_cache(const js::Member& access, Context& context) {
  if (js::member_name(access.object) != "data" || !context.script().scopes().is_written(&access)) return;
  context.report(access.span, "this component keeps instances alive by itself, which only Vue's <KeepAlive> can now")
      .behaviour("keeps the instance", "fails")
      .advice(
          "Rewrite the component to render `h(KeepAlive, { include }, [child])`. To keep or drop pages by key, wrap "
          "each in a component `{ name, render: () => page }` with a name of its own, and list the names to keep in "
          "`include`. Callers then need only the key, and no `cid`. If a page holds a <router-view>, let its wrapper "
          "provide its route as `routerViewLocationKey`, or the view follows the current route while it is hidden.");
}

static void check(const js::Member& access, Context& context) {
  const std::string_view name = js::member_name(&access);
  if (name == "keepAlive") return check_own_cache(access, context);
  const bool is_unique = name == "componentOptions" || name == "componentInstance";
  const js::Scopes& scopes = context.script().scopes();
  const bool is_from_slot = comes_from_slot(access.object, scopes);
  if (!is_from_slot && !context.is_on_vue3() && tells_blank_nodes(access, context)) {
    context.report(access.property->span, "a node no longer has `tag` and `text`")
        .possible()
        .advice(
            "Test `type` against Vue's `Comment` and `Text`, whose text is in `children`. A v-for gives one "
            "`Fragment`: take its `children` in its place.");
    return;
  }
  // What a directive's hook is handed has a rule of its own, and a component may keep anything under these names.
  const js::Declaration* const variable = scopes.declaration_of(access.object);
  const auto* const function = variable != nullptr ? js::as<js::Function>(variable->declarer) : nullptr;
  const bool is_in_directive = function != nullptr && function->parameters.size() > 2;
  if (!is_from_slot &&
      (!is_unique || is_in_directive || context.is_on_vue3() || context.script().instance(access.object)))
    return;
  Draft& draft = context.report(access.property->span, "a node no longer has `{}`", {name}).certain_if(is_from_slot);
  FixDraft fix(&context.arena(), context.file(), "Read what Vue 3's node has in its place");
  if (is_from_slot && !access.computed && !scopes.is_written(&access) && rewrite(access, fix, context))
    draft.fix(fix).vue3_only().assuming(
        "the slot holds no v-for or v-if, and only nodes of the kind that the code expects");
}

extern constexpr Rule rule{
    .id = "vnode-member",
    .severity = Severity::error,
    .summary = "A script reads a member that virtual nodes no longer have",
    .explanation =
        "A node has `type` in place of `tag` and `componentOptions.Ctor`, `props` in place of `data` and "
        "`componentOptions.propsData`, `children` for its text, and `el` for `elm`. A slot makes new nodes each time "
        "it is called, so they have no element or instance.",
    .vue2 = "has the member",
    .vue3 = "gives undefined",
    .advice =
        "Read `type`, `props` and `children`. To reach the instances in a slot, let them register through `provide` "
        "and `inject`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><WordCount>two words</WordCount></template>
<script>
const WordCount = { template: '<p>{{ say() }}</p>', methods: { say() { return this.$slots.default[0].text } } }
export default { components: { WordCount } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><WordCount>two words</WordCount></template>
<script>
const WordCount = { template: '<p>{{ say() }}</p>', methods: { say() { return this.$slots.default()[0].children } } }
export default { components: { WordCount } }
</script>)vue"},
    .on_named_member = {check, {"keepAlive", "componentOptions", "componentInstance", "text", "tag", "elm", "data"}},
};

}  // namespace vtc::rules::vnode_member
