#include "migration/audit/rewriting/slots/presence.h"

#include <algorithm>

#include "analysis/project/slot_reader.h"
#include "common/js/query.h"
#include "migration/audit/facts/effects.h"
#include "migration/audit/facts/slot_reception.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/conditions.h"

namespace vtc::audit {
namespace {

// Longer conditions help no reader, and building them would take more than linear time.
constexpr std::size_t longest_slot_guard = 2000;

std::string_view effect_in_guard(const Expression& condition, const Context& context) {
  return is_repeatable(condition.syntax, context.arena()) ? "" : context.text(condition.span);
}

Presence unknown_presence(std::string_view cause, bool is_one_node) {
  return {.kind = Presence::Kind::unknown, .cause = cause, .is_one_node = is_one_node};
}

// Whether the file's own component is given content for the outlet.
Presence presence_of_given(const Element& outlet, const Context& context) {
  const Attribute* const picker = outlet.find("name");
  const std::string_view name = picker != nullptr ? picker->value : "default";
  const project::FunctionSlot given = given_as_function(name, context);
  const bool is_writable =
      (picker == nullptr || picker->is_static()) && name.find_first_of("'\\") == std::string_view::npos;
  // What scoped content renders is known only by calling it.
  if (!is_writable || (given.is_scoped && given.may_be_empty))
    return unknown_presence(context.text(outlet.start_tag), true);

  const bool is_identifier = !name.empty() && !is_digit(name[0]) && std::all_of(name.begin(), name.end(), is_word);
  const std::string_view pattern = given.is_scoped ? "'{}' in $slots" : is_identifier ? "$slots.{}" : "$slots['{}']";
  const project::Project& project = context.project();
  const bool may_be_scoped = given.is_scoped || project::passes_slot_props(outlet) ||
                             project.callers(context.own_summary()).some_are_unaudited;
  return {.kind = Presence::Kind::conditional,
          .condition = context.format(pattern, {name}),
          .outlet = name,
          .needs_vue3 = may_be_scoped};
}

Presence presence_of_outlet(const Element& outlet, const Context& context) {
  const Presence given = presence_of_given(outlet, context);
  const Presence fallback = presence_of(outlet.children, context);
  Presence presence = either(given, fallback, context);
  presence.is_one_node = fallback.is_one_node;
  return presence;
}

bool renders_whenever_taken(const Element& branch) {
  return branch.loop == nullptr && (branch.is_native() || branch.is_component());
}

Presence presence_of_chain(const Element& first, const Context& context) {
  if (!is_short_chain(first)) return unknown_presence(context.text(first.start_tag), true);
  List<Presence> contents;
  bool all_render = true;
  bool is_one_node = true;
  for (const Element* branch = &first; branch != nullptr; branch = branch->next_branch) {
    const Presence& content = contents.push_back(context.arena(), presence_in_branch(*branch, context));
    all_render &= content.kind == Presence::Kind::always;
    is_one_node &= content.is_one_node || content.kind == Presence::Kind::always;
  }
  const Expression* const last_condition = first.last_branch().branch->expression;
  if (all_render && (last_condition == nullptr || js::is_boolean(last_condition->value(), true)))
    return Presence::always();

  Presence presence;
  const Presence* content = contents.begin();
  for (const Element* branch = &first; branch != nullptr; branch = branch->next_branch, ++content) {
    // Where every branch renders, it does not matter which one is taken.
    const Presence own = all_render ? Presence{.kind = Presence::Kind::conditional,
                                               .condition = as_disjunct(context, *branch->branch->expression),
                                               .is_disjunction = is_disjunction(*branch->branch->expression),
                                               .effect = effect_in_guard(*branch->branch->expression, context)}
                                    : within_branch(*branch, *content, context);
    presence = either(presence, own, context);
  }
  presence.is_one_node = is_one_node;
  if (first.next_branch == nullptr && renders_whenever_taken(first)) presence.lone_v_if = first.branch;
  return presence;
}

bool has_invalid_condition(const Element& first) {
  for (const Element* branch = &first; branch != nullptr; branch = branch->next_branch) {
    if (branch->branch->directive != Directive::v_else && branch->branch->value_syntax() == nullptr) return true;
    if (branch->branch->directive == Directive::v_else && branch->next_branch != nullptr) return true;
  }
  return false;
}

bool tests_own_slot(const js::Node* condition, std::string_view name) {
  const auto* const test = js::as<js::Binary>(condition);
  if (test != nullptr && test->op == js::Token::kw_in)
    return js::string_of(test->left) == name && js::name_of(test->right) == "$slots";
  const std::string_view holder = js::name_of(js::owner_of(condition));
  return (holder == "$slots" || holder == "$scopedSlots") && js::member_name(condition) == name;
}

bool negates_guard(std::string_view negation, std::string_view condition) {
  if (!negation.starts_with('!')) return false;
  negation.remove_prefix(1);
  if (negation.size() == condition.size() + 2 && negation.starts_with('(') && negation.ends_with(')'))
    return negation.substr(1, condition.size()) == condition;
  return negation == condition && condition.find_first_of(" &|?=<>") == std::string_view::npos;
}

std::string_view guard_as_disjunct(const Presence& presence, const Context& context) {
  const bool mixes_operators = !presence.is_disjunction && contains(presence.condition, "&&");
  return mixes_operators ? context.format("({})", {presence.condition}) : presence.condition;
}

}  // namespace

std::string_view Presence::conjunct(const Context& context) const {
  return is_disjunction ? context.format("({})", {condition}) : condition;
}

bool Presence::follows_from(const Attribute* branch, const Context& context) const {
  if (kind == Kind::always) return true;
  if (kind != Kind::conditional || branch == nullptr || branch->value_syntax() == nullptr) return false;
  const std::string_view code = context.text(branch->expression->span);
  if (code == condition || (!outlet.empty() && tests_own_slot(branch->value_syntax(), outlet))) return true;
  const auto* const both = js::as<js::Binary>(branch->value_syntax());
  return both != nullptr && both->op == js::Token::logical_and &&
         (code.ends_with(context.format("&& {}", {conjunct(context)})) ||
          code.starts_with(context.format("{} &&", {conjunct(context)})));
}

Presence either(const Presence& left, const Presence& right, const Context& context) {
  if (left.kind == Presence::Kind::never) return right;
  if (right.kind == Presence::Kind::never) return left;
  Presence any = left.kind >= right.kind ? left : right;
  any.is_one_node = false;
  any.lone_v_if = nullptr;
  if (!any.is_conditional() || left.condition == right.condition) return any;
  if (negates_guard(left.condition, right.condition) || negates_guard(right.condition, left.condition))
    return Presence::always();
  if (left.condition.size() > longest_slot_guard) return unknown_presence("the content", false);
  any.condition = context.format("{} || {}", {guard_as_disjunct(left, context), guard_as_disjunct(right, context)});
  any.outlet = {};
  any.is_disjunction = true;
  any.effect = left.effect.empty() ? right.effect : left.effect;
  any.needs_vue3 = left.needs_vue3 || right.needs_vue3;
  return any;
}

Presence within_branch(const Element& element, const Presence& content, const Context& context) {
  if (element.branch == nullptr || content.kind == Presence::Kind::never) return content;
  // On Vue 2 a v-if beside a v-for leaves a comment for each item.
  if (element.loop != nullptr) return unknown_presence(context.text(element.loop->span), false);
  if (content.kind == Presence::Kind::unknown) return content;
  Presence presence = content;
  const bool adds_condition = !content.follows_from(element.branch, context);
  const bool is_as_written = !adds_condition && element.has_v_if() && element.branch->expression != nullptr;
  presence.kind = Presence::Kind::conditional;
  presence.condition = is_as_written ? as_disjunct(context, *element.branch->expression)
                                     : both_conditions(context, full_condition(context, element),
                                                       adds_condition ? content.conjunct(context) : "");
  presence.is_disjunction = is_as_written && is_disjunction(*element.branch->expression);
  presence.is_one_node = !adds_condition || content.is_one_node;
  presence.lone_v_if = nullptr;
  presence.outlet = {};
  if (presence.effect.empty()) presence.effect = effect_in_conditions(element, context);
  return presence;
}

Presence presence_inside(const Element& element, const Context& context) {
  if (element.is_slot_outlet()) return presence_of_outlet(element, context);
  return element.is_template() ? presence_of(element.children, context) : Presence::always();
}

Presence presence_in_branch(const Element& element, const Context& context) {
  const Presence turn = presence_inside(element, context);
  if (element.loop == nullptr || turn.kind == Presence::Kind::never) return turn;
  const js::Node* const list = element.loop->value_syntax();
  const bool has_items = js::is(list, js::Kind::number)
                             ? js::as<js::Literal>(list)->value != "0"
                             : js::is(list, js::Kind::array) && !js::items_of(list).empty() &&
                                   !js::is(js::items_of(list).front(), js::Kind::spread);
  const bool each_renders = turn.kind == Presence::Kind::always && element.branch == nullptr;
  return has_items && each_renders ? turn : unknown_presence(context.text(element.loop->span), each_renders);
}

Presence presence_of(const Element& element, const Context& context) {
  return within_branch(element, presence_in_branch(element, context), context);
}

Presence presence_of(const List<const Node*>& siblings, const Context& context) {
  Presence presence;
  for (const Node* node : siblings) {
    const Element* const element = as_element(node);
    if (!is_content(node) || (element != nullptr && element->previous_branch != nullptr)) continue;
    if (element == nullptr || (element->branch != nullptr && has_invalid_condition(*element)))
      return Presence::always();
    presence = either(
        presence,
        element->branch != nullptr ? presence_of_chain(*element, context) : presence_in_branch(*element, context),
        context);
    if (presence.kind == Presence::Kind::always) break;
  }
  return presence;
}

std::string_view guarded_branch(const Attribute* branch, const Presence& content, FixDraft& fix,
                                const Context& context) {
  const Attribute* const moved = content.lone_v_if;
  if (moved != nullptr) {
    fix.remove(*moved);
  } else {
    fix.assuming(assumption_of_no_effect(content.effect, context));
  }
  if (content.needs_vue3) fix.vue3_only();
  const std::string_view name = branch == nullptr || branch->directive == Directive::v_if ? " v-if" : " v-else-if";
  if (branch == nullptr || branch->expression == nullptr) {
    return moved != nullptr ? attribute_text(context, name, moved->value, moved->quote)
                            : attribute_text(context, name, content.condition);
  }
  const std::string_view both =
      both_conditions(context, as_conjunct(context, *branch->expression), content.conjunct(context));
  return attribute_text(context, name, both, branch->quote);
}

std::string_view effect_in_conditions(const Element& branch, const Context& context) {
  for (const Element* each = &branch; each != nullptr; each = each->previous_branch) {
    if (each->branch == nullptr || each->branch->expression == nullptr) continue;
    const std::string_view effect = effect_in_guard(*each->branch->expression, context);
    if (!effect.empty()) return effect;
  }
  return {};
}

std::string_view assumption_of_no_effect(std::string_view effect, const Context& context) {
  return effect.empty() ? effect : context.format("`{}` has no side effect, as it now runs twice", {effect});
}

}  // namespace vtc::audit
