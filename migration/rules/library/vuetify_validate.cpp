#include <algorithm>

#include "migration/audit/library/vuetify.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::vuetify_validate {

static std::optional<LibraryTag> validator_with_ref(std::string_view ref, const Context& context) {
  for (const Element* element : context.model().elements) {
    if (element->static_value("ref") != ref) continue;
    return vuetify_tag(element,
                       {"v-form", "v-text-field", "v-textarea", "v-select", "v-autocomplete", "v-combobox",
                        "v-file-input", "v-checkbox", "v-radio-group", "v-input"},
                       context);
  }
  return std::nullopt;
}

// The name in `@Ref('name') member` or `@Ref() name`; empty if the class has no such member.
static std::string_view decorated_ref(std::string_view member, const Context& context) {
  const Definition* const definition = context.script().own_definition();
  const auto* const type = definition != nullptr ? js::as<js::Class>(definition->node) : nullptr;
  for (const js::Node* node : type != nullptr ? type->members : js::Nodes()) {
    const auto* const property = js::as<js::Property>(node);
    if (property == nullptr || js::key_of(*property) != member || property->decorators.empty()) continue;
    const auto* const call = js::as<js::Call>(property->decorators.front());
    if (call == nullptr || js::name_of(call->callee) != "Ref") continue;
    return call->arguments.empty() ? member : js::string_of(call->arguments.front()).value_or("");
  }
  return {};
}

// The `ref` that the expression reads; empty if it reads none.
static std::string_view ref_of(const js::Node* node, const Context& context) {
  const js::Declaration* const variable = context.script().scopes().declaration_of(js::without_casts(node));
  if (variable != nullptr && variable->only_value != nullptr) node = variable->only_value;
  const js::Node* const owner = js::without_casts(js::owner_of(node));
  if (js::member_name(owner) == "$refs" || js::name_of(owner) == "$refs") return js::member_name(node);
  if (js::member_name(node) == "value") return js::name_of(owner);
  return js::is(owner, js::Kind::this_expression) ? decorated_ref(js::member_name(node), context) : "";
}

// Whether the result is unused, or is read as the promise of Vuetify 3.
static bool is_settled(const js::Call& call, const js::Scopes& scopes) {
  const js::Node* const user = scopes.user(&call);
  if (js::is(user, js::Kind::expression_statement) || js::member_name(user) == "then") return true;
  if (!js::is(user, js::Kind::await)) return false;
  const js::Node* const reader = scopes.user(user);
  const auto* const declarator = js::as<js::Declarator>(reader);
  if (declarator == nullptr) return js::is(reader, js::Kind::expression_statement) || js::is(reader, js::Kind::member);
  const js::Declaration* const result = scopes.declaration_of(declarator->target);
  return result == nullptr || std::any_of(result->references.begin(), result->references.end(),
                                          [&](const js::Node* use) { return js::owner_of(scopes.user(use)) == use; });
}

// A caller that reads the function's result would get a promise.
static bool returns_value(const js::Function& function, const js::Scopes& scopes) {
  const auto nodes = scopes.nodes_in(function.body);
  return !js::is(function.body, js::Kind::block) || std::any_of(nodes.begin(), nodes.end(), [&](const js::Node* node) {
    return js::is(node, js::Kind::return_statement) && js::as<js::Wrapper>(node)->argument != nullptr &&
           scopes.function_around(node) == &function;
  });
}

static bool make_async(const js::Function& function, FixDraft& fix, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  if (function.is_async) return true;
  if (function.is_generator || returns_value(function, scopes)) return false;
  const auto* const method =
      function.kind == js::Kind::method ? js::as<js::Property>(scopes.parent(&function)) : nullptr;
  if (method != nullptr && (method->role != js::PropertyRole::method || method->computed)) return false;
  // A return type would have to change too.
  if (trim_end(context.text({function.span.begin, function.body->span.begin})).ends_with("void")) {
    const std::size_t type = context.source().rfind("void", function.body->span.begin);
    fix.replace(make_span(type, type + 4), "Promise<void>");
  }
  // Replacing a byte makes two such fixes overlap, so that only one adds the word.
  const std::uint32_t start = method != nullptr ? method->key->span.begin : function.span.begin;
  fix.replace({start, start + 1}, context.format("async {}", {context.text({start, start + 1})}));
  return true;
}

static void check_call(const js::Call& call, Context& context) {
  if (!used_library("vuetify", context)) return;
  const js::Scopes& scopes = context.script().scopes();
  const std::string_view ref = ref_of(js::owner_of(call.callee), context);
  if (ref.empty() || is_settled(call, scopes)) return;
  const std::optional<LibraryTag> tag = validator_with_ref(ref, context);
  if (!tag) return;
  Draft& draft = context.report(call.span, "`validate()` of <{}> gives a promise in Vuetify 3", {tag->element->tag});

  FixDraft& fix = library_fix(context, tag->library).assuming("the rest of the function may run a moment later");
  const js::Function* const function = scopes.function_around(&call);
  if (function == nullptr || !make_async(*function, fix, context)) return;
  const js::Node* const awaited = js::is(scopes.parent(&call), js::Kind::await) ? scopes.parent(&call) : nullptr;
  const Span span = awaited != nullptr ? awaited->span : call.span;
  const std::string_view result = context.format(awaited != nullptr ? "({})" : "(await {})", {context.text(span)});
  const std::string_view dot = call.in_optional_chain ? "?." : ".";
  draft.fix(
      fix.replace(span, context.format(tag->name == "v-form" ? "{}{}valid" : "({}{}length === 0)", {result, dot})));
}

static void check_reference(const Reference& name, Context& context) {
  if (name.name != "$refs" || js::member_name(name.grandparent) != "validate") return;
  const auto* const whole = js::as<js::Call>(name.expression->syntax);
  if (whole != nullptr && whole->callee == name.grandparent && name.expression->role == ExpressionRole::handler) return;
  if (contains(name.expression->code, ".then(")) return;
  if (const std::optional<LibraryTag> tag = validator_with_ref(js::member_name(name.parent), context))
    context.report(name.grandparent->span, "`validate()` of <{}> gives a promise in Vuetify 3", {tag->element->tag});
}

extern constexpr Rule rule{
    .id = "vuetify-validate",
    .severity = Severity::error,
    .summary = "A Vuetify form's validate() gives a promise, which counts as true",
    .explanation =
        "A form's promise gives `{ valid, errors }`, and a field's gives its error messages. The fix awaits it, in a "
        "function that returns nothing or is async already.",
    .vue2 = "stops at an invalid form",
    .vue3 = "goes on with an invalid form",
    .advice = "Await it in an async function, and read `valid` of the result. Callers must await that function too.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><v-form ref="form"><v-input :rules="[() => 'Wrong']" /></v-form></v-app></template>
<script>export default { methods: { save() { if (this.$refs.form.validate()) log('saved') } } }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><v-form ref="form"><v-input :rules="[() => 'Wrong']" /></v-form></v-app></template>
<script>export default { methods: { async save() { if ((await this.$refs.form.validate()).valid) log('saved') } } }</script>)vue"},
    .on_reference = check_reference,
    .on_method_call = {check_call, {"validate"}},
};

}  // namespace vtc::rules::vuetify_validate
