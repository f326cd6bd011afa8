#include "migration/audit/members/renamed_hooks.h"

#include <optional>

#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/rewriting/script_helpers.h"

namespace vtc::audit::members {
namespace {

// Empty for any other name.
std::string_view successor_of_hook(std::string_view name) {
  return name == "beforeDestroy" ? "beforeUnmount" : name == "destroyed" ? "unmounted" : "";
}

const js::Property* find_hook(const js::Node* holder, std::string_view name) {
  const auto* const type = js::as<js::Class>(holder);
  if (type == nullptr) return js::find_property(holder, name);
  for (const js::Node* node : type->members) {
    const auto* const member = js::as<js::Property>(node);
    if (member != nullptr && js::key_of(*member) == name) return member;
  }
  return nullptr;
}

std::string_view squeezed_code(const js::Node& node, const Context& context) {
  Buffer code(context.arena());
  for (const char byte : context.text(node.span)) {
    if (!is_html_space(byte) && byte != ';') code << byte;
  }
  return code.view();
}

// A component for both versions does the same under both names.
bool does_the_same(const js::Property& old_hook, const js::Property& new_hook, const Context& context) {
  const auto code_of = [&context](const js::Property& hook) {
    const auto* const function = js::as<js::Function>(hook.value);
    const js::Node* const code = function != nullptr ? function->body : hook.value;
    return code != nullptr ? squeezed_code(*code, context) : "";
  };
  return code_of(old_hook) == code_of(new_hook) || contains(code_of(old_hook), js::key_of(new_hook)) ||
         contains(code_of(new_hook), js::key_of(old_hook));
}

// The hook and the code that names it are renamed together, in whichever files they are.
FixDraft& renaming(Draft& draft, std::string_view successor, const Value& holder, const Context& context) {
  Buffer group(context.arena());
  group << successor << ' ' << holder.node->span.begin;
  return draft.fix(context.format("Use `{}`", {successor})).vue3_only().in_group(group.view(), holder.module->path);
}

}  // namespace

void check_renamed_hook(const Option& option, Context& context) {
  const std::string_view successor = successor_of_hook(option.name);
  if (successor.empty() || js::as<js::Literal>(option.value()) != nullptr) return;
  const js::Node* const holder = context.script().scopes().parent(option.property);
  const js::Property* const taken = find_hook(holder, successor);
  if (taken != nullptr && does_the_same(*option.property, *taken, context)) return;
  Draft& draft = context.report(option.property->key->span, "`{}` is no longer a lifecycle hook", {option.name})
                     .grouped_by(context.format("{} {}", {option.name, context.file()}))
                     .certain_if(option.definition->is_certain)
                     .behaviour("calls the hook", "never calls it");
  if (taken != nullptr) {
    draft.advice(context.format("Move its code into `{}`, which Vue 2 never called and Vue 3 does.", {successor}));
    return;
  }
  draft.advice(context.format("Name the hook `{}`.", {successor}));
  if (option.property->computed) return;
  FixDraft& fix = renaming(draft, successor, context.script().at(holder), context);
  if (context.mentions(context.format("$options.{}", {option.name})))
    fix.assuming("the code that reads the hook from `$options` is changed too");
  rename_key(*option.property, successor, context.module(), fix, context);
}

void check_renamed_hook_use(const js::Member& access, Context& context) {
  const std::string_view name = js::member_name(&access);
  const std::string_view successor = successor_of_hook(name);
  if (successor.empty()) return;
  if (js::member_name(access.object) == "$options") {
    const Definition* const around = context.script().definition_around(&access);
    if (around != nullptr && find_hook(around->node, name) != nullptr && find_hook(around->node, successor) != nullptr)
      return;
    context.report(access.property->span, "`$options.{}` holds no hook that Vue 3 calls", {name})
        .behaviour("is the list of hooks", "is a plain option")
        .advice(
            context.format("Read `$options.{}`, which is a function, or a list if there are several.", {successor}));
    return;
  }
  const Definition* const own = context.script().instance(access.object).definition;
  const Value holder = own != nullptr && own->is_class() ? context.script().at(own->node)
                       : own == nullptr                  ? context.script().evaluate(access.object)
                                                         : Value{};
  const js::Property* const hook = find_hook(holder.node, name);
  if (hook == nullptr || find_hook(holder.node, successor) != nullptr || hook->computed) return;
  if (js::as<js::Function>(context.evaluator().evaluate(holder.at(hook->value)).node) == nullptr) return;
  if (own == nullptr && !js::is(holder.node, js::Kind::object)) return;
  // Only what its own file takes for a definition has its hook renamed.
  std::optional<Script> other;
  if (holder.module != &context.module())
    other.emplace(*holder.module, context.project().used_definitions(holder.module->path), context.evaluator(),
                  context.arena());
  const Definition* const definition = (other ? *other : context.script()).definition_around(hook);
  if (definition == nullptr || definition->node != holder.node) return;
  Draft& draft = context.report(access.property->span, "the hook `{}` is now called `{}`", {name, successor})
                     .certain_if(definition->is_certain)
                     .behaviour("calls the hook by itself too", "never calls it by itself");
  FixDraft& fix = renaming(draft, successor, holder, context);
  rename_member(access, successor, fix);
  rename_key(*hook, successor, *holder.module, fix, context);
}

}  // namespace vtc::audit::members
