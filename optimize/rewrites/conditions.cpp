// Rewrites that stop rendering what a condition hides.
#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/facts/effects.h"
#include "migration/audit/facts/element_state.h"
#include "migration/audit/rewriting/markup.h"
#include "optimize/computed.h"
#include "optimize/facts/held_values.h"
#include "optimize/rewrites/loops.h"

namespace vtc::optimize {
namespace {

constexpr RewriteKind show_to_if{.id = "show-to-if", .summary = "Leave hidden content out with v-if"};
constexpr RewriteKind lift_condition{.id = "lift-condition", .summary = "Test the condition once, outside the loop"};
constexpr RewriteKind filter_list{.id = "filter-list", .summary = "Filter the list in a computed property"};

std::optional<Proposal> propose_if(Proposer& proposer, const Element& element) {
  const Attribute& show = *element.find(Directive::show);
  Proposal proposal(show_to_if, element, proposer.context);
  proposal.speculate("It is seldom toggled, and the state inside it may be lost while it is hidden.");
  proposal.assumption = "It is hidden. Nothing is saved while it shows.";
  proposal.premises.push_back(proposer.arena, {show.expression->code, Premise::Kind::fails});
  proposal.fix.replace(show.name_span, "v-if");
  return proposal;
}

std::optional<Proposal> propose_lifted_condition(Proposer& proposer, const Element& row) {
  const audit::Context& context = proposer.context;
  const source::Expression& test = *row.branch->expression;
  Proposal proposal(lift_condition, row, context);
  if (!audit::is_repeatable(test.syntax, proposer.arena))
    proposal.doubt("The condition has no side effects: it runs once, where Vue 2 ran it for every row.");
  const auto nodes = proposer.state.code.scopes({}).nodes_in(test.syntax);
  const auto may_throw = [](const js::Node* node) {
    return js::as<js::Call>(node) != nullptr ||
           (js::owner_of(node) != nullptr && !js::as<js::Member>(node)->in_optional_chain);
  };
  if (std::any_of(nodes.begin(), nodes.end(), may_throw))
    proposal.doubt("The condition can be tested while the list is empty.");
  if (row.parent != nullptr && row.parent->is_component())
    proposal.doubt(context.format("<{}> does not count the placeholders of hidden rows.", {row.parent->tag}));
  // While such a condition is false there are no rows to save.
  const auto counts_rows = [&](const js::Node* node) {
    return js::member_name(node) == "length" && context.text(js::owner_of(node)->span) == row.loop->expression->code;
  };
  if (std::any_of(nodes.begin(), nodes.end(), counts_rows)) proposal.belittle();
  proposal.confirm("The condition reads no row, changes nothing and cannot throw.");
  proposal.assumption = "The condition is false.";
  proposal.premises.push_back(proposer.arena, {test.code, Premise::Kind::fails});
  proposal.fix.remove(*row.branch);
  audit::wrap(context, proposal.fix, row, row, context.format("<template {}>", {context.text(row.branch->span)}),
              "</template>");
  return proposal;
}

// The row itself, or the only content of a <template v-for>.
const Element* tested_element(const Element& row) {
  if (row.branch != nullptr || !row.is_template()) return &row;
  if (std::count_if(row.children.begin(), row.children.end(), source::is_content) != 1) return nullptr;
  const Element* const only =
      source::as_element(*std::find_if(row.children.begin(), row.children.end(), source::is_content));
  return only != nullptr && only->loop == nullptr && !only->is_template() && !only->picks_slot() ? only : nullptr;
}

const Attribute* key_of(const Element& row) { return row.key != nullptr ? row.key : tested_element(row)->key; }

// `visibleUsers` for `team.users`.
std::string_view name_for_filtered(const js::Node* source, Arena& arena) {
  const std::string_view name = js::is(source, js::Kind::member) ? js::member_name(source) : js::name_of(source);
  const bool is_usable = !name.empty() && std::all_of(name.begin(), name.end(), is_word);
  return is_usable ? arena.concat({"visible", capitalize(arena, name)}) : "visibleItems";
}

// v-for also takes an object, a number and nothing at all.
bool may_be_array(const js::Node* source, const ComponentCode& code) {
  const js::Node* const first = code.evaluator.evaluate(origin_of(js::name_of(source), code).value).node;
  return !js::is(first, js::Kind::object) && !js::is(first, js::Kind::number) && !js::is(source, js::Kind::object);
}

std::optional<Proposal> propose_filter(Proposer& proposer, const Element& row) {
  const audit::Context& context = proposer.context;
  const Element& tested = *tested_element(row);
  const source::Expression& list = *row.loop->expression;
  const source::Expression& test = *tested.branch->expression;
  Proposal proposal(filter_list, row, context);
  if (!may_be_array(list.syntax, proposer.state.code)) return std::nullopt;
  const bool is_array =
      js::is(list.syntax, js::Kind::array) || holds_array(js::name_of(list.syntax), proposer.state.code);
  if (!is_array) proposal.doubt(context.format("`{}` is an array, or nothing.", {list.code}));
  if (!can_be_computed(proposer, list, proposal) || !can_be_computed(proposer, test, proposal)) return std::nullopt;
  if ((key_of(row) == nullptr || is_position_key(key_of(row), row)) && audit::may_contain_state(row))
    proposal.doubt("No row holds state: without a key of its own, that would pass to the next row.");
  if (row.parent != nullptr && row.parent->is_component())
    proposal.doubt(context.format("<{}> does not count the placeholders of hidden rows.", {row.parent->tag}));
  if (&tested == &row && proposer.may_run_on_vue3 && !proposer.may_run_on_vue2)
    proposal.speculate("The v-if is meant to test the row, which on Vue 3 it does not see.");

  ComputedProperties computed(proposer, proposal);
  const auto source = computed.code.of(list);
  const auto predicate = computed.code.of(test);
  if (!source || !predicate) return std::nullopt;
  const bool binds_tightly =
      js::is_path(list.syntax) || js::is(list.syntax, js::Kind::call) || js::is(list.syntax, js::Kind::array);
  const std::string_view operand = binds_tightly ? *source : context.format("({})", {*source});
  const std::string_view filtered =
      context.format("{}.filter(({}) => {})", {is_array ? operand : context.format("({} || [])", {operand}),
                                               context.text(aliases_of(row).front()->span), *predicate});
  const std::string_view name = computed.add(name_for_filtered(list.syntax, proposer.arena), filtered, false);
  computed.finish();
  proposal.confirm("The list is always an array, and Vue sees every change to what the test reads.");
  // On a <template v-for> nothing is wrong with the test, and a short list is not worth checking a condition for.
  if (&tested != &row && !proposal.is_safe && !proposer.has_long_lists) proposal.belittle();
  proposal.assumption = "One row passes the test.";
  proposal.premises = {proposer.arena, {{test.code, Premise::Kind::holds_once}, {name, Premise::Kind::length, 1}}};
  proposal.span.end = tested.start_tag.end;
  proposal.fix.replace(list.span, name).remove(*tested.branch);
  return proposal;
}

void consider_row(Proposer& proposer, const Element& row) {
  const Element* const tested = tested_element(row);
  if (tested == nullptr || !tested->has_v_if() || tested->next_branch != nullptr ||
      tested->branch->value_syntax() == nullptr)
    return;
  const source::Expression& list = *row.loop->expression;
  const source::Expression& test = *tested->branch->expression;
  if (!test.uses(row.loop)) {
    if (tested == &row) proposer.consider(row, propose_lifted_condition);
    return;
  }
  // Filtering renumbers the rows, and a computed property cannot see the variables of an outer loop.
  const js::Nodes& aliases = aliases_of(row);
  const auto is_used = [&](const js::Node* alias) {
    const std::string_view name = js::name_of(alias);
    const std::size_t uses_as_key = is_position_key(key_of(row), row) ? 1 : 0;
    return name.empty() || proposer.state.code.is_bound_by_name(name) ||
           proposer.state.code.uses(*row.loop, name).size() > uses_as_key;
  };
  if (std::none_of(aliases.begin() + 1, aliases.end(), is_used) && !list.references.empty() &&
      !reads_template_variable(list) && !reads_template_variable(test, row.loop)) {
    proposer.consider(row, propose_filter);
  }
}

}  // namespace

void consider_conditions(Proposer& proposer) {
  for (const Element* const element : proposer.written.elements) {
    if (has_sound_loop(*element)) consider_row(proposer, *element);
    const Attribute* const show = element->find(Directive::show);
    // A root's v-show is part of the component's interface, and a ref to a missing element is undefined.
    if (show != nullptr && show->value_syntax() != nullptr && element->parent != nullptr &&
        element->branch == nullptr && element->loop == nullptr && element->find("ref") == nullptr) {
      proposer.consider(*element, propose_if);
    }
  }
}

}  // namespace vtc::optimize
