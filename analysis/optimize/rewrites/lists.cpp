// Rewrites of a v-for, and of the v-if that goes with it.
#include <algorithm>

#include "analysis/optimize/proposal.h"
#include "common/base/text.h"
#include "common/js/query.h"

namespace vtc::optimize {
namespace {

constexpr RewriteKind add_key{"add-key", "Give the rows a key"};
constexpr RewriteKind lift_condition{"lift-condition", "Test the condition once, outside the loop"};
constexpr RewriteKind filter_list{"filter-list", "Filter the list in a computed property"};

// The aliases of a loop: item, then key or index.
const js::Nodes& aliases_of(const Element& row) {
  return js::as<js::Function>(row.loop->parameters->syntax)->parameters;
}

bool has_sound_loop(const Element& element) {
  const Attribute* const loop = element.loop;
  return loop != nullptr && loop->value_syntax() != nullptr && loop->parameters != nullptr &&
         js::as<js::Function>(loop->parameters->syntax) != nullptr && !aliases_of(element).empty() &&
         element.v_slot == nullptr && element.slot == nullptr;
}

bool has_lone_condition(const Element& element) {
  return element.has_v_if() && element.next_branch == nullptr && element.branch->value_syntax() != nullptr;
}

// An item that is shown as it is can be its own key. One whose members are read needs an identifying member.
std::string_view key_for(const Proposer& proposer, const Element& row, std::string_view item) {
  std::string_view member;
  for (const source::Expression* const expression : proposer.expressions_in(row)) {
    for (const source::Reference& reference : expression->references) {
      const auto* const access = js::as<js::Member>(reference.parent);
      if (reference.binder != row.loop || reference.name != item || access == nullptr || access->computed) continue;
      const std::string_view name = js::member_name(access);
      if (member.empty() || name == "id" || (name == "key" && member != "id")) member = name;
    }
  }
  return member.empty() ? item : proposer.arena.concat({item, ".", member});
}

// The two versions want the key of a <template v-for> in different places, so it is left to the audit.
void propose_key(Proposer& proposer, const Element& row) {
  const std::string_view item = js::name_of(aliases_of(row).front());
  const bool is_fixed = row.loop->expression->references.empty();
  if (row.key != nullptr || row.is_template() || row.is_slot_outlet() || item.empty() || is_fixed) return;
  const std::string_view key = key_for(proposer, row, item);
  Proposal& proposal = proposer.propose(
      add_key, row,
      proposer.arena.concat(
          {"`", key, "` is a string or a number, unique and stable. A row whose key changes is mounted again."}));
  proposal.assumption = "The gain is in the DOM, not in vnodes: a row added at the front leaves the others untouched.";
  proposal.pays_in_the_dom = true;
  proposer.add_attribute(proposal, row, proposer.arena.concat({":key=\"", key, "\""}));
}

void propose_lifted_condition(Proposer& proposer, const Element& row) {
  Proposal& proposal = proposer.propose(
      lift_condition, row, "The condition has no side effects: it runs once, where Vue 2 ran it for every row.");
  proposal.situation = Situation::condition_is_false;
  proposal.assumption = "The condition is false.";
  proposer.insert(proposal, row.span.begin,
                  proposer.arena.concat({"<template ", proposer.text(row.branch->span), ">"}));
  proposer.remove_attribute(proposal, *row.branch);
  proposer.insert(proposal, row.span.end, "</template>");
}

// `visibleUsers` for `team.users`.
std::string_view name_for_filtered(const js::Node* source, Arena& arena) {
  const std::string_view name = js::is(source, js::Kind::member) ? js::member_name(source) : js::name_of(source);
  const bool is_usable = !name.empty() && std::all_of(name.begin(), name.end(), is_word);
  return is_usable ? arena.concat({"visible", capitalize(arena, name)}) : "visibleItems";
}

void propose_filter(Proposer& proposer, const Element& row, const Element& tested) {
  const source::Expression& source = *row.loop->expression;
  const source::Expression& test = *tested.branch->expression;
  // Filtering renumbers the rows, and a computed property cannot see the variables of an outer loop.
  if (aliases_of(row).size() != 1 || source.references.empty() || reads_template_variable(source) ||
      reads_template_variable(test, row.loop)) {
    return;
  }
  Arena& arena = proposer.arena;
  Proposal& proposal = proposer.propose(filter_list, row, "The list is an array, and the test has no side effects.");
  proposal.situation = Situation::one_row_passes;
  proposal.tested = &tested;
  proposal.assumption = "One row passes the test.";
  const std::string_view name = name_for_filtered(source.syntax, arena);
  const bool binds_tightly = js::is_path(source.syntax) || js::is(source.syntax, js::Kind::call);
  proposal.script = arena.concat({"computed: { ", name, "() { return ", binds_tightly ? "" : "(",
                                  as_script_code(proposer, source), binds_tightly ? "" : ")", ".filter((",
                                  row.loop->parameters->code, ") => ", as_script_code(proposer, test), "); } }"});
  proposer.replace(proposal, source.span, name);
  proposer.remove_attribute(proposal, *tested.branch);
}

// The row itself, or the only content of a <template v-for>.
const Element* tested_element(const Element& row) {
  if (row.branch != nullptr || !row.is_template()) return &row;
  if (std::count_if(row.children.begin(), row.children.end(), source::is_content) != 1) return nullptr;
  const Element* const only =
      source::as_element(*std::find_if(row.children.begin(), row.children.end(), source::is_content));
  return only != nullptr && only->loop == nullptr && !only->is_template() ? only : nullptr;
}

}  // namespace

void propose_list_changes(Proposer& proposer) {
  for (const Element* const row : proposer.written.elements) {
    if (!has_sound_loop(*row)) continue;
    propose_key(proposer, *row);
    const Element* const tested = tested_element(*row);
    if (tested == nullptr || !has_lone_condition(*tested)) continue;
    if (tested->branch->expression->uses(row->loop)) {
      propose_filter(proposer, *row, *tested);
    } else if (tested == row) {
      propose_lifted_condition(proposer, *row);
    }
  }
}

}  // namespace vtc::optimize
