// A key for the rows of a list, so that rows move where they would be rewritten.
#include <algorithm>

#include "common/base/name_table.h"
#include "common/js/query.h"
#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/rewriting/markup.h"
#include "optimize/facts/held_values.h"
#include "optimize/proposal.h"
#include "optimize/rewrites/loops.h"

namespace vtc::optimize {
namespace {

constexpr RewriteKind add_key{.id = "add-key", .summary = "Give the rows a key of their own"};

// An item that is shown as it is can be its own key. One whose members are read needs an identifying member.
std::string_view member_for_key(const ComponentCode& code, const Element& row, std::string_view item) {
  std::string_view member;
  for (const Site& use : code.uses(*row.loop, item)) {
    const js::Node* const access = code.scopes(use).user(use.node);
    const std::string_view name = js::owner_of(access) == use.node ? js::member_name(access) : "";
    if (member.empty() || name == "id" || (name == "key" && member != "id")) member = name;
  }
  return member;
}

// Rows that are only added at the end, or all replaced, gain nothing from a key.
bool shifts_its_items(const ComponentCode& code, const Attribute& loop) {
  static constexpr NameTable shifting{{"filter", "reverse", "shift", "sort", "splice", "unshift"}};
  const std::string_view name = js::name_of(loop.value_syntax());
  const Value getter = getter_of(name, code);
  const auto shifts = [](const js::Node* node) { return shifting.contains(js::member_name(node)); };
  if (getter.node != nullptr) {
    const auto nodes = getter.module->scopes().nodes_in(getter.node);
    return std::any_of(nodes.begin(), nodes.end(), shifts);
  }
  const List<Site> uses = uses_of_value(name, code);
  return std::any_of(uses.begin(), uses.end(), [&](const Site& use) {
    const js::Node* const user = code.scopes(use).user(use.node);
    const auto* const assignment = js::is(user, js::Kind::assignment) ? js::as<js::Binary>(user) : nullptr;
    const auto* const call =
        assignment != nullptr && assignment->left == use.node ? js::as<js::Call>(assignment->right) : nullptr;
    return call != nullptr ? shifts(call->callee) : shifts(user) && js::member_name(user) != "filter";
  });
}

// A row that a form adds often gets its id later, and until then all such rows would have the same key.
bool adds_items_without(std::string_view member, const ComponentCode& code, const Attribute& loop) {
  const auto is_spread = [](const js::Node* item) { return js::is(item, js::Kind::spread); };
  const auto lacks_member = [&](const js::Node* item) {
    const js::Nodes properties = js::items_of(item);
    return js::is(item, js::Kind::object) && js::find_property(item, member) == nullptr &&
           std::none_of(properties.begin(), properties.end(), is_spread);
  };
  const List<Site> uses = uses_of_value(js::name_of(loop.value_syntax()), code);
  return std::any_of(uses.begin(), uses.end(), [&](const Site& use) {
    const js::Node* const method = code.scopes(use).user(use.node);
    const std::string_view name = js::member_name(method);
    const js::Call* const call =
        name == "push" || name == "unshift" || name == "splice" ? audit::call_of(method, code.scopes(use)) : nullptr;
    return call != nullptr && std::any_of(call->arguments.begin(), call->arguments.end(), lacks_member);
  });
}

bool writes_to_dom(const source::Expression& expression, const Element& row) {
  const bool is_key = row.key != nullptr && expression.attribute == row.key;
  return expression.role != source::ExpressionRole::handler && !is_key && expression.uses(row.loop);
}

// A linter would object to it.
void drop_unused_index(const Proposer& proposer, const Element& row, Proposal& proposal) {
  const ComponentCode& code = proposer.state.code;
  const js::Nodes& aliases = aliases_of(row);
  const std::string_view index = js::name_of(aliases.back());
  if (code.uses(*row.loop, index).size() != 1 || code.is_bound_by_name(index)) return;
  const Span rest{aliases.back()->span.end, row.loop->expression->span.begin};
  const std::size_t closer = proposer.context.text(rest).find(')');
  const Span all =
      make_span(row.loop->value_span.begin, rest.begin + (closer != std::string_view::npos ? closer + 1 : 0));
  proposal.fix.replace(all, js::name_of(aliases.front()));
}

std::optional<Proposal> propose_key(Proposer& proposer, const Element& row) {
  if (proposer.state.of_expression(*row.loop->expression) == Constancy::fixed &&
      !reads_template_variable(*row.loop->expression))
    return std::nullopt;
  const audit::Context& context = proposer.context;
  const std::string_view item = js::name_of(aliases_of(row).front());
  const std::string_view member = member_for_key(proposer.state.code, row, item);
  const std::string_view key = member.empty() ? item : context.format("{}.{}", {item, member});
  if (row.key != nullptr && member != "id") return std::nullopt;
  Proposal proposal(add_key, row, context);
  const std::string_view condition = context.format(
      "`{}` is a string or a number, unique and stable. A row whose key changes is mounted again.", {key});
  const bool is_likely = member == "id" && !adds_items_without(member, proposer.state.code, *row.loop);
  is_likely ? proposal.doubt(condition) : proposal.speculate(condition);
  if (reads_template_variable(*row.loop->expression) || !shifts_its_items(proposer.state.code, *row.loop))
    proposal.belittle();

  proposal.assumption = "The gain is in the DOM, not in vnodes: a row added at the front leaves the others untouched.";
  for (const source::Expression* const expression : proposer.expressions_in(row))
    proposal.dom_writes_saved += writes_to_dom(*expression, row) ? 1 : 0;
  if (row.key != nullptr) {
    proposal.fix.replace(row.key->value_span, key);
    drop_unused_index(proposer, row, proposal);
  } else {
    audit::add_attribute(context, proposal.fix, row, context.format(R"(:key="{}")", {key}));
  }
  return proposal;
}

}  // namespace

// The two versions want the key of a <template v-for> in different places, so it is left to the audit.
void consider_keys(Proposer& proposer) {
  for (const Element* const row : proposer.written.elements) {
    if (has_sound_loop(*row) && (row->key == nullptr || is_position_key(row->key, *row)) && !row->is_template() &&
        !row->is_slot_outlet() && !js::name_of(aliases_of(*row).front()).empty()) {
      proposer.consider(*row, propose_key);
    }
  }
}

}  // namespace vtc::optimize
