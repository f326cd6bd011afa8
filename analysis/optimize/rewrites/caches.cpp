// Rewrites that keep a subtree between renders, on the promise that what it reads stays the same.
#include <algorithm>

#include "analysis/optimize/proposal.h"
#include "common/base/text.h"

namespace vtc::optimize {
namespace {

constexpr RewriteKind render_once{"v-once", "Render it once"};
constexpr RewriteKind memoize_rows{"v-memo", "Skip the rows that did not change"};

constexpr std::size_t most_names_shown = 6;
// A longer list is too easy to get wrong, and comparing it costs about what it saves.
constexpr std::size_t most_memo_values = 12;

bool has_only(const Element& element, std::initializer_list<Directive> allowed) {
  return std::all_of(element.attributes.begin(), element.attributes.end(), [allowed](const Attribute& each) {
    return each.is_static() || std::find(allowed.begin(), allowed.end(), each.directive) != allowed.end();
  });
}

std::string_view joined_names(const NameMap<bool>& names, std::string_view quote, std::size_t most, Arena& arena) {
  Buffer list(arena);
  for (const auto& entry : std::span(names.begin(), std::min(names.size(), most))) {
    list << (list.empty() ? "" : ", ") << quote << entry.name << quote;
  }
  if (names.size() > most) list << " and " << names.size() - most << " more";
  return list.view();
}

// Nothing in it suggests that it is meant to change: it has no listener, field, condition or component.
bool only_displays(const Proposer& /*proposer*/, const Element& element) {
  using enum Directive;
  return (element.is_native() || element.is_template()) && element.find("ref") == nullptr &&
         has_only(element, {bind, html, text, v_for});
}

// In a Vue 3 loop every row would show the first row. As a <template>'s only child, v-once breaks Vue 3.5.
bool can_take_once(const Proposer& /*proposer*/, const Element& element) {
  return element.is_native() && element.parent != nullptr && !element.parent->is_template() &&
         !is_repeated_from_above(element);
}

// The names that the template itself writes to.
NameMap<bool> assigned_names(const Proposer& proposer) {
  NameMap<bool> names;
  for (const source::Expression* const expression : proposer.written.expressions) {
    const Attribute* const attribute = expression->attribute;
    const bool is_two_way =
        attribute != nullptr && (attribute->directive == Directive::model || attribute->modifier("sync") != nullptr);
    for (const source::Reference& reference : expression->references) {
      const bool is_target =
          js::is(reference.parent, js::Kind::update) || (js::is(reference.parent, js::Kind::assignment) &&
                                                         js::as<js::Binary>(reference.parent)->left == reference.node);
      if (reads_instance(reference) && (is_two_way || is_target)) names.at(proposer.arena, reference.name) = true;
    }
  }
  return names;
}

void propose_once(Proposer& proposer) {
  const NameMap<bool> assigned = assigned_names(proposer);
  for (const Element* const top : proposer.outermost(only_displays, can_take_once)) {
    NameMap<bool> names;
    bool has_loop = false;
    for (const source::Expression* const expression : proposer.expressions_in(*top)) {
      has_loop |= expression->role == source::ExpressionRole::parameters;
      for (const source::Reference& reference : expression->references) {
        if (reads_instance(reference)) names.at(proposer.arena, reference.name) = true;
      }
    }
    const auto is_assigned = [&assigned](const auto& entry) { return assigned.contains(entry.name); };
    if (names.empty() || std::any_of(names.begin(), names.end(), is_assigned)) continue;
    const std::string_view condition = proposer.arena.concat(
        {"What it shows of ", joined_names(names, "`", most_names_shown, proposer.arena),
         " never changes after the first render.", has_loop ? " The length of its list is frozen too." : ""});
    proposer.add_attribute(proposer.propose(render_once, *top, condition), *top, "v-once");
  }
}

// `a.b.c` from its first name, less a method at its end. The steps become optional, since the row may guard them.
std::string_view path_from(const Proposer& proposer, const source::Reference& reference) {
  const std::string_view code = proposer.text({reference.span.end, reference.expression->span.end});
  Buffer path(proposer.arena);
  path << reference.name;
  std::size_t before_last_step = 0;
  std::size_t at = 0;
  while (code.substr(at).starts_with('.') || code.substr(at).starts_with("?.")) {
    const std::size_t name = code.find('.', at) + 1;
    std::size_t end = name;
    while (end < code.size() && (is_word(code[end]) || code[end] == '$' || !is_ascii(code[end]))) ++end;
    if (end == name || is_digit(code[name])) break;
    before_last_step = path.size();
    path << (at == 0 && code[0] == '.' && reference.binder != nullptr ? "." : "?.") << code.substr(name, end - name);
    at = end;
  }
  if (code.substr(at).starts_with('(')) path.truncate(before_last_step);
  return path.view();
}

bool can_be_memoized(const Proposer& /*proposer*/, const Element& element) {
  using enum Directive;
  const bool is_inner_loop = element.loop != nullptr && is_repeated_from_above(element);
  return !element.is_slot_outlet() && !is_inner_loop && element.slot_scope == nullptr &&
         has_only(element, {bind, on, html, text, show, v_if, v_else_if, v_else, v_for});
}

bool is_plain_row(const Proposer& /*proposer*/, const Element& element) {
  return element.loop != nullptr && element.loop->parameters != nullptr && element.branch == nullptr &&
         !element.is_template();
}

// A handler reads the component's state when it runs, but keeps the loop variables of the render that made it.
// Empty if the row calls a method, which may read anything.
std::optional<NameMap<bool>> values_of_row(const Proposer& proposer, const Element& row) {
  NameMap<bool> values;
  for (const source::Expression* const expression : proposer.expressions_in(row)) {
    if (expression->attribute == row.loop) continue;
    const bool is_handler = expression->role == source::ExpressionRole::handler;
    for (const source::Reference& reference : expression->references) {
      if (reference.binder == nullptr && (is_handler || !reads_instance(reference))) continue;
      const std::string_view value = is_handler ? reference.name : path_from(proposer, reference);
      if (value.empty()) return std::nullopt;
      values.at(proposer.arena, value) = true;
    }
  }
  return values;
}

void propose_memo(Proposer& proposer) {
  for (const Element* const row : proposer.outermost(can_be_memoized, is_plain_row)) {
    const std::optional<NameMap<bool>> values = values_of_row(proposer, *row);
    if (!values || values->size() > most_memo_values) continue;
    Proposal& proposal = proposer.propose(
        memoize_rows, *row,
        "The list names all that a row shows, so a listed object is replaced and never changed in place. Only Vue 3 "
        "has v-memo.");
    proposal.assumption = "No listed value changes. A row whose values do change costs what it did.";
    const std::string_view list = joined_names(*values, "", most_memo_values, proposer.arena);
    proposer.add_attribute(proposal, *row, proposer.arena.concat({"v-memo=\"[", list, "]\""}));
  }
}

}  // namespace

void propose_caches(Proposer& proposer) {
  propose_once(proposer);
  propose_memo(proposer);
}

}  // namespace vtc::optimize
