// v-once, for content whose every input never changes.
#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/rewriting/markup.h"
#include "optimize/proposal.h"

namespace vtc::optimize {
namespace {

constexpr RewriteKind render_once{.id = "v-once", .summary = "Render it once"};

// A listener's statements read the state when they run. Only a function that it names is read by the render.
Constancy constancy_when_rendered(Proposer& proposer, const source::Expression& expression) {
  if (expression.role == source::ExpressionRole::parameters) return Constancy::fixed;
  if (expression.role != source::ExpressionRole::handler || expression.attribute->argument.empty())
    return proposer.state.of_expression(expression);
  if (!js::is_path(expression.syntax)) return expression.syntax != nullptr ? Constancy::fixed : Constancy::live;
  const ComponentCode& code = proposer.state.code;
  const std::string_view name = js::name_of(expression.syntax);
  const project::Member* const member = code.summary.member(name);
  const js::Declaration* const variable = code.setup_variable(name);
  const List<Site> uses = code.uses(name);
  const bool is_function =
      variable != nullptr
          ? variable->assignments == 0 && js::as<js::Function>(project::binding_of(*variable).node) != nullptr
          : member != nullptr && member->kind == MemberKind::method;
  constexpr std::size_t most_uses = 256;
  const auto is_replaced = [&code](const Site& use) { return code.scopes(use).is_written(use.node); };
  return is_function && uses.size() <= most_uses && std::none_of(uses.begin(), uses.end(), is_replaced)
             ? Constancy::fixed
             : proposer.state.of_expression(expression);
}

bool is_live(Proposer& proposer, const source::Expression* expression) {
  return expression != nullptr && constancy_when_rendered(proposer, *expression) == Constancy::live;
}

// A component may be functional, and so read its own state in this render. A directive or a field acts at each.
bool shows_nothing_live(Proposer& proposer, const Element& element) {
  using enum Directive;
  if (!(element.is_native() || element.is_template()) || element.find("ref") != nullptr || resets_field(element) ||
      element.slot_scope != nullptr ||
      !has_only(element, {bind, on, html, text, show, v_for, v_if, v_else_if, v_else})) {
    return false;
  }
  const auto is_implied = [&](const Attribute& each) { return !implied_name(each, proposer.arena).empty(); };
  if (std::any_of(element.attributes.begin(), element.attributes.end(), is_implied)) return false;
  for (const source::Expression* const expression : expressions_in(proposer.written, element.start_tag)) {
    if (is_live(proposer, expression)) return false;
  }
  for (const source::Node* const child : element.children) {
    const source::Text* const words = source::as_text(child);
    for (const source::Interpolation& each : words != nullptr ? words->interpolations : List<source::Interpolation>()) {
      if (is_live(proposer, each.expression)) return false;
    }
  }
  return true;
}

// In a Vue 3 loop every row would show the first row, and on a v-if it would freeze the other branches. As a
// <template>'s only child, v-once breaks Vue 3.5.
bool can_take_once(Proposer& /*proposer*/, const Element& element) {
  return element.is_native() && element.parent != nullptr && !element.parent->is_template() &&
         element.branch == nullptr && element.slot == nullptr && !is_repeated_from_above(element);
}

std::optional<Proposal> propose_once(Proposer& proposer, const Element& top) {
  NameMap<bool> names;
  NameMap<bool> unconfirmed;
  for (const source::Expression* const expression : proposer.expressions_in(top)) {
    const bool is_fixed = constancy_when_rendered(proposer, *expression) == Constancy::fixed;
    for (const source::Reference& reference : expression->references) {
      if (!reads_instance(reference)) continue;
      if (expression->role != source::ExpressionRole::handler) names.at(proposer.arena, reference.name);
      if (!is_fixed && proposer.state.of_member(reference.name) != Constancy::fixed)
        unconfirmed.at(proposer.arena, reference.name);
    }
  }
  if (names.empty()) return std::nullopt;

  const audit::Context& context = proposer.context;
  Proposal proposal(render_once, top, context);
  if (!unconfirmed.empty()) {
    proposal.speculate(context.format("What it shows of {} never changes after the first render.",
                                      {listed(unconfirmed, proposer.arena)}));
  }
  // Such a component may key, clone or change the vnodes that it is given.
  if (top.parent->is_component())
    proposal.doubt(context.format("<{}> renders its content as it gets it.", {top.parent->tag}));
  proposal.confirm(context.format("Nothing in the project changes {}.", {listed(names, proposer.arena)}));
  if (!proposer.triggers.has_other(top, top.span)) proposal.belittle();
  audit::add_attribute(context, proposal.fix, top, "v-once");
  return proposal;
}

bool is_cached_already(const Element& element) {
  for (const Element* above = element.parent; above != nullptr; above = above->parent) {
    if (above->find(Directive::once) != nullptr || above->find(Directive::memo) != nullptr) return true;
  }
  return false;
}

}  // namespace

void consider_once(Proposer& proposer) {
  if (proposer.state.code.summary.is_functional) return;
  for (const Element* const top : proposer.outermost(shows_nothing_live, can_take_once)) {
    if (!proposer.expressions_in(*top).empty() && !is_cached_already(*top)) proposer.consider(*top, propose_once);
  }
}

}  // namespace vtc::optimize
