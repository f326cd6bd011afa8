// v-memo on the rows of a list, with every value that a row is made from.
#include <algorithm>

#include "common/js/query.h"
#include "compilers/v3/render_tree.h"
#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"
#include "optimize/facts/held_values.h"
#include "optimize/facts/methods.h"
#include "optimize/proposal.h"
#include "optimize/rewrites/forced_renders.h"

namespace vtc::optimize {
namespace {

constexpr RewriteKind memoize_rows{.id = "v-memo", .summary = "Skip the rows that did not change"};

// A longer list is too easy to get wrong, and comparing it costs about what it saves.
constexpr std::size_t most_memo_values = 12;

bool can_be_memoized(Proposer& /*proposer*/, const Element& element) {
  using enum Directive;
  const bool is_inner_loop = element.loop != nullptr && is_repeated_from_above(element);
  return !element.is_slot_outlet() && !is_inner_loop && element.slot_scope == nullptr && !resets_field(element) &&
         element.find("ref") == nullptr &&
         has_only(element, {bind, on, html, text, show, v_if, v_else_if, v_else, v_for});
}

bool is_plain_row(Proposer& /*proposer*/, const Element& element) {
  return element.loop != nullptr && element.loop->parameters != nullptr && element.loop->value_syntax() != nullptr &&
         element.branch == nullptr && !element.is_template();
}

bool is_equality(const js::Node* node) {
  const auto* const binary = js::is(node, js::Kind::binary) ? js::as<js::Binary>(node) : nullptr;
  return binary != nullptr && (binary->op == js::Token::strict_equal || binary->op == js::Token::strict_not_equal);
}

class RowValues {
 public:
  RowValues(Proposer& proposer, const Element& row)
      : proposer_(proposer), scopes_(proposer.state.code.scopes({})), row_(row) {}

  // False if the row reads something that no list can name, as a method or a filter may.
  bool gather() {
    for (const source::Expression* const expression : proposer_.expressions_in(row_)) {
      if (expression->attribute == row_.loop) continue;
      if (expression->value() == nullptr || reads_whole_instance(*expression, scopes_)) return false;
      const bool runs_later = expression->role == source::ExpressionRole::handler &&
                              !expression->attribute->argument.empty() && !js::is_path(expression->syntax);
      for (const source::Reference& reference : expression->references) {
        // A listener reads the component's state when it runs, but keeps the variables of the render that made it.
        if (runs_later && reference.binder != nullptr) all.at(proposer_.arena, reference.name);
        if (!runs_later && !add(reference)) return false;
        if (all.size() > most_memo_values) return false;
      }
    }
    const auto elements = elements_in(proposer_.written, row_.span);
    return std::all_of(elements.begin(), elements.end(), [this](const Element* each) { return add_implied(*each); });
  }

  // Whether a value of the component is only compared with each row, so that a change of it leaves most rows alone.
  bool has_selection() const {
    return std::any_of(compared_.begin(), compared_.end(),
                       [this](const auto& each) { return !all.contains(each.name); });
  }

  // `row?.name` adds nothing to `row.name`.
  bool is_listed_unguarded(std::string_view value) const {
    const std::size_t guard = value.find("?.");
    return guard != std::string_view::npos &&
           all.contains(proposer_.arena.concat({value.substr(0, guard), value.substr(guard + 1)}));
  }

  NameMap<bool> all;
  NameMap<bool> shown_whole;  // Those that would look different if they were objects, and changed in place.

 private:
  // What the element reads without an expression: `:name`, and a tag that is a variable of <script setup>.
  bool add_implied(const Element& element) {
    Arena& arena = proposer_.arena;
    for (const Attribute& attribute : element.attributes) {
      const std::string_view name = implied_name(attribute, arena);
      if (name.empty()) continue;
      all.at(arena, name);
      if (!element.is_component() || name == "class" || name == "style") shown_whole.at(arena, name);
    }
    const std::string_view tag = camelize(arena, element.tag.substr(0, element.tag.find('.')));
    const auto may_change = [&](std::string_view name) {
      const js::Declaration* const variable = proposer_.state.code.setup_variable(name);
      return variable != nullptr ? variable->kind != js::DeclarationKind::import
                                 : proposer_.state.code.summary.has_prop(name);
    };
    return all.size() <= most_memo_values &&
           !(element.is_component() && (may_change(tag) || may_change(capitalize(arena, tag))));
  }

  bool add(const source::Reference& reference) {
    if (reference.owner != nullptr) return true;
    if (reference.binder == nullptr && is_constant(reference)) return true;
    if (reference.binder == nullptr && !reads_instance(reference)) return false;
    if (scopes_.function_around(reference.node) != nullptr) return false;
    const js::Node* value = reference.node;
    while (const js::Member* const access = audit::access_on(value, scopes_)) value = access;
    const js::Call* const call = audit::call_of(value, scopes_);
    if (call != nullptr && built_in(*call) != BuiltIn::of_text) return false;
    if (call != nullptr) value = js::without_casts(js::owner_of(value));

    // Only the rows whose answer changes are rendered again.
    const js::Node* const user = scopes_.user(value);
    const bool is_guarded = may_not_run(*reference.expression, value);
    if (is_equality(user) && !is_guarded && is_simple(js::as<js::Binary>(user)->left) &&
        is_simple(js::as<js::Binary>(user)->right)) {
      all.at(proposer_.arena, proposer_.context.text(user->span));
      if (reference.binder == nullptr && compares_row(*reference.expression, user->span))
        compared_.at(proposer_.arena, proposer_.context.text(value->span));
      return true;
    }
    const std::optional<std::string_view> text = path_text(value, is_guarded);
    if (!text) return false;
    all.at(proposer_.arena, *text);
    if (call == nullptr && !is_same_by_identity(reference, value)) shown_whole.at(proposer_.arena, *text);
    return true;
  }

  bool is_constant(const source::Reference& reference) {
    const js::Node* const callee = js::owner_of(reference.parent) == reference.node ? reference.parent : reference.node;
    const js::Call* const call = audit::call_of(callee, scopes_);
    if (!reads_instance(reference)) return call != nullptr ? is_primitive_syntax(call) : callee == reference.node;
    const project::Member* const member = proposer_.state.code.summary.member(reference.name);
    const bool is_listener = reference.expression->role == source::ExpressionRole::handler;
    return (is_listener && member != nullptr && member->kind == MemberKind::method) ||
           (call == nullptr && proposer_.state.of_member(reference.name) == Constancy::fixed);
  }

  bool compares_row(const source::Expression& expression, Span comparison) const {
    return std::any_of(expression.references.begin(), expression.references.end(), [&](const source::Reference& each) {
      return each.binder == row_.loop && comparison.contains(each.span);
    });
  }

  static bool is_simple(const js::Node* node) {
    for (; js::owner_of(node) != nullptr; node = js::owner_of(node)) {
      if (js::member_name(node).empty()) return false;
    }
    return js::is(node, js::Kind::identifier) || js::as<js::Literal>(node) != nullptr || js::is(node, js::Kind::null);
  }

  // Under a condition, or in a slot that its component may leave out.
  bool may_not_run(const source::Expression& expression, const js::Node* node) const {
    for (const Element* around = expression.element; around != row_.parent; around = around->parent) {
      const bool is_own_tag = expression.attribute != nullptr && around == expression.element;
      const bool is_first_test = is_own_tag && expression.attribute->directive == Directive::v_if;
      if ((around->branch != nullptr && !is_first_test) || (around->is_component() && !is_own_tag)) return true;
    }
    constexpr int deepest = 32;
    for (int depth = 0; depth < deepest && node != expression.syntax; ++depth) {
      const js::Node* const parent = scopes_.parent(node);
      const auto* const binary = js::as<js::Binary>(parent);
      const auto* const choice = js::as<js::Conditional>(parent);
      if ((binary != nullptr && js::is_logical(binary->op) && binary->right == node) ||
          (choice != nullptr && choice->test != node))
        return true;
      node = parent;
    }
    return node != expression.syntax;
  }

  // The list is read before any guard, so there each step is optional.
  std::optional<std::string_view> path_text(const js::Node* path, bool is_guarded) const {
    constexpr int longest_path = 16;
    const audit::Context& context = proposer_.context;
    std::string_view steps;
    const js::Node* node = path;
    for (int count = 0; js::owner_of(node) != nullptr; node = js::without_casts(js::owner_of(node))) {
      const js::Member& access = *js::as<js::Member>(node);
      const bool is_plain_key = js::owner_of(access.property) == nullptr && is_simple(access.property);
      if (++count > longest_path || !is_plain_key) return std::nullopt;
      steps = context.format(access.computed ? "?.[{}]{}" : "?.{}{}", {context.text(access.property->span), steps});
    }
    return is_guarded ? context.format("{}{}", {context.text(node->span), steps}) : context.text(path->span);
  }

  bool is_same_by_identity(const source::Reference& reference, const js::Node* value) const {
    const source::Expression& expression = *reference.expression;
    const Attribute* const attribute = expression.attribute;
    const js::Node* const user = scopes_.user(value);
    if (audit::is_tested(value, scopes_) || is_equality(user) || js::member_name(value) == "length") return true;
    if (value == reference.node &&
        (reference.binder != nullptr ? counts(reference) : holds_primitive(reference.name, proposer_.state.code)))
      return true;
    if (attribute == nullptr) return false;
    const auto* const property = js::as<js::Property>(user);
    if (attribute->sets("class")) return property != nullptr && js::without_casts(property->value) == value;
    const bool is_passed =
        expression.element->is_component() && !attribute->target().empty() && !attribute->sets("style");
    const bool is_whole = js::without_casts(expression.syntax) == value;
    return is_whole && (attribute == expression.element->branch || attribute == expression.element->key || is_passed ||
                        attribute->directive == Directive::show || !attribute->event().empty());
  }

  // A row's index or key.
  bool counts(const source::Reference& reference) const {
    const auto* const aliases = js::as<js::Function>(row_.loop->parameters->syntax);
    return aliases != nullptr && std::any_of(aliases->parameters.begin() + 1, aliases->parameters.end(),
                                             [&](const js::Node* each) { return js::name_of(each) == reference.name; });
  }

  Proposer& proposer_;
  const js::Scopes& scopes_;
  const Element& row_;
  NameMap<bool> compared_;
};

bool is_own_component(const Element& element) {
  return element.is_component() && v3::built_in_component(element.tag) == v3::Helper::none &&
         !element.renders("transition") && !element.renders("transition-group");
}

const Element* component_around(const Element& element) {
  const Element* above = element.parent;
  while (above != nullptr && !is_own_component(*above)) above = above->parent;
  return above;
}

// The list of values has to be kept up by hand ever after. That is only worth it where rows are rendered for nothing
// again and again: at each keystroke or tick, or for each new selection.
bool is_worth_keeping_up(Proposer& proposer, const Element& row, const RowValues& values) {
  const bool is_short = fixed_length(proposer, *row.loop) || row.loop->expression->references.empty();
  return row.key != nullptr && !is_short && (values.has_selection() || proposer.triggers.has_frequent(row, row.span));
}

std::optional<Proposal> propose_memo(Proposer& proposer, const Element& row) {
  RowValues values(proposer, row);
  if (row.loop->declared_names.empty() || !values.gather()) return std::nullopt;
  const audit::Context& context = proposer.context;
  Proposal proposal(memoize_rows, row, context);
  if (proposer.may_run_on_vue2) proposal.speculate("It runs on Vue 3: Vue 2 has no v-memo.");
  if (!values.shown_whole.empty()) {
    proposal.doubt(
        context.format("No object or array in {} is changed in place.", {listed(values.shown_whole, proposer.arena)}));
  }
  if (const Element* const owner = component_around(row))
    proposal.doubt(context.format("<{}> renders this content once, not in a loop.", {owner->tag}));
  for (const Element* const element : elements_in(proposer.written, row.span)) {
    if (!element->is_component()) continue;
    proposal.doubt("The components in a row show only reactive state.");
    proposal.forced_renders_saved += is_forced_on_vue3(proposer, *element) ? 1 : 0;
  }
  proposal.confirm("The list names all that a row shows.");
  // Most lists are short, and the code does not tell which. A short one is not worth checking a condition for.
  if (!is_worth_keeping_up(proposer, row, values) || !(proposal.is_safe || proposer.has_long_lists))
    proposal.belittle();

  proposal.assumption = "No listed value changes. A row whose values do change costs what it did.";
  Buffer list(proposer.arena);
  for (const auto& value : values.all) {
    if (values.is_listed_unguarded(value.name)) continue;
    list << (list.empty() ? "" : ", ") << value.name;
    ++proposal.memo_values;
  }
  audit::add_attribute(context, proposal.fix, row,
                       audit::attribute_text(context, "v-memo", context.format("[{}]", {list.view()})));
  return proposal;
}

}  // namespace

void consider_memo(Proposer& proposer) {
  for (const Element* const row : proposer.outermost(can_be_memoized, is_plain_row))
    proposer.consider(*row, propose_memo);
}

}  // namespace vtc::optimize
