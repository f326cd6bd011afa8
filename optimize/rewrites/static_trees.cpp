// Rewrites that let Vue 2 hoist more. Vue 3 caches such content as it is.
#include <algorithm>

#include "common/base/name_table.h"
#include "common/base/text.h"
#include "common/html/attributes.h"
#include "common/js/fold.h"
#include "migration/audit/rewriting/markup.h"
#include "optimize/proposal.h"

namespace vtc::optimize {
namespace {

constexpr RewriteKind constant_binding{.id = "constant-binding",
                                       .summary = "Write a constant binding as a plain attribute"};
constexpr RewriteKind move_binding{.id = "move-binding", .summary = "Move a binding off the wrapper of static content"};
constexpr RewriteKind wrap_static{.id = "wrap-static", .summary = "Wrap static siblings in one element"};

// Vue gives these a meaning of its own, or normalises them differently once they are plain.
constexpr NameTable special_names{{"key", "ref", "is", "slot", "style", "value", "innerHTML", "textContent"}};
// The bundler takes a plain one of these for a file to import.
constexpr NameTable asset_names{{"poster", "src", "srcset", "xlink:href"}};
// Any element may stand inside these, and any phrasing element inside the second group.
constexpr NameTable flow_containers{{"div", "section", "article", "aside", "main", "nav", "header", "footer", "form",
                                     "li", "dd", "td", "th", "blockquote"}};
constexpr NameTable phrasing_containers{
    {"p", "span", "a", "button", "label", "b", "i", "em", "strong", "small", "h1", "h2", "h3", "h4", "h5", "h6"}};

// What the binding sets, if a plain attribute with that text would set the same.
std::optional<std::string_view> constant_text(const Attribute& binding, Arena& arena) {
  const std::string_view name = binding.target();
  const js::Node* const syntax = binding.value_syntax();
  if (name.empty() || syntax == nullptr || !binding.modifiers.empty() || special_names.contains(name) ||
      asset_names.contains(name) || (name == "href" && binding.element->is_foreign) ||
      html::vue2::is_boolean_attribute(name) || html::vue3::is_boolean_attribute(name)) {
    return std::nullopt;
  }
  const auto has_same_name = [name](const Attribute& other) { return other.sets(name); };
  const List<Attribute>& siblings = binding.element->attributes;
  const std::optional<js::Value> value = js::fold(*syntax, arena);
  if (!value || std::count_if(siblings.begin(), siblings.end(), has_same_name) > 1) return std::nullopt;
  const bool is_number = value->type == js::Value::Type::number && name != "class";
  if (!is_number && value->type != js::Value::Type::string) return std::nullopt;
  const std::string_view text = js::to_string(*value, arena);
  const bool needs_escapes = text.find_first_of("\"&\r\n") != std::string_view::npos || contains(text, "{{") ||
                             (name == "class" && (trim(text) != text || contains(text, "  ") || text.empty()));
  return needs_escapes ? std::nullopt : std::optional(text);
}

bool has_only_constants(Proposer& proposer, const Element& element) {
  const auto is_constant = [&](const Attribute& each) {
    return each.is_static() || constant_text(each, proposer.arena);
  };
  const auto interpolates = [](const source::Node* child) {
    return source::as_text(child) != nullptr && !source::as_text(child)->interpolations.empty();
  };
  return element.is_native() && element.slot_scope == nullptr &&
         std::all_of(element.attributes.begin(), element.attributes.end(), is_constant) &&
         std::none_of(element.children.begin(), element.children.end(), interpolates);
}

// A tree is only hoisted once its last binding is gone, so all of one tree's go together.
std::optional<Proposal> propose_plain_attributes(Proposer& proposer, const Element& top) {
  Proposal proposal(constant_binding, top, proposer.context);
  for (const source::Expression* const value : proposer.expressions_in(top)) {
    const Attribute& binding = *value->attribute;
    proposal.fix.replace(binding.span, proposer.context.format(
                                           R"({}="{}")", {binding.target(), *constant_text(binding, proposer.arena)}));
    proposal.span.end = binding.element->start_tag.end;
    // Vue 3 sets such a name as a property, where a number and a string differ.
    if (std::any_of(binding.target().begin(), binding.target().end(), is_upper) && !binding.element->is_foreign)
      proposal.doubt(proposer.context.format("No script expects a number or a property in `{}`.", {binding.target()}));
  }
  proposal.confirm("The element gets the same text either way.");
  if (!proposer.triggers.has_other(top, top.span)) proposal.belittle();
  return proposal;
}

bool is_static_content(const Proposer& proposer, const source::Node* node) {
  return !source::is_content(node) || proposer.verdicts(*node).v2.is_static;
}

// Only attributes that mean the same on any element can move.
const Attribute* sole_movable_binding(const Element& element) {
  const auto is_dynamic = [](const Attribute& each) { return !each.is_static(); };
  const Attribute* const first = std::find_if(element.attributes.begin(), element.attributes.end(), is_dynamic);
  if (std::count_if(element.attributes.begin(), element.attributes.end(), is_dynamic) != 1) return nullptr;
  const std::string_view name = first->target();
  const bool is_movable = name == "title" || name == "id" || name.starts_with("data-");
  return is_movable && first->expression != nullptr && !first->expression->references.empty() ? first : nullptr;
}

const Element* neighbour_to_take(const Attribute& binding, const source::Node* source::Node::*direction) {
  const source::Node* node = binding.element->*direction;
  while (node != nullptr && !source::is_content(node)) node = node->*direction;
  const Element* const element = source::as_element(node);
  const bool fits = element != nullptr && element->is_native() && element->branch == nullptr &&
                    element->loop == nullptr && !element->in_v_pre && element->find(Directive::once) == nullptr &&
                    element->find(binding.target()) == nullptr;
  return fits ? element : nullptr;
}

const Element* neighbour_to_take(const Attribute& binding) {
  const Element* const next = neighbour_to_take(binding, &source::Node::next);
  return next != nullptr ? next : neighbour_to_take(binding, &source::Node::previous);
}

std::optional<Proposal> propose_moved_binding(Proposer& proposer, const Element& wrapper) {
  const audit::Context& context = proposer.context;
  const Attribute& binding = *sole_movable_binding(wrapper);
  const Element& neighbour = *neighbour_to_take(binding);
  Proposal proposal(move_binding, wrapper, context);
  proposal.speculate(
      context.format("No style, script or reader needs `{}` on the <{}>, and it does no harm on the <{}>.",
                     {binding.target(), wrapper.tag, neighbour.tag}));
  audit::add_attribute(context, proposal.fix.remove(binding), neighbour, context.text(binding.span));
  proposal.span = {std::min(wrapper.span.begin, neighbour.span.begin),
                   std::max(wrapper.start_tag.end, neighbour.start_tag.end)};
  return proposal;
}

void consider_moved_binding(Proposer& proposer, const Element& wrapper) {
  const Attribute* const binding = wrapper.is_native() ? sole_movable_binding(wrapper) : nullptr;
  const auto is_static = [&proposer](const source::Node* child) { return is_static_content(proposer, child); };
  if (binding != nullptr && std::all_of(wrapper.children.begin(), wrapper.children.end(), is_static) &&
      neighbour_to_take(*binding) != nullptr) {
    proposer.consider(wrapper, propose_moved_binding);
  }
}

// The static siblings from one node on.
struct StaticRun {
  const Element* first = nullptr;
  const Element* last = nullptr;
  bool has_small_node = false;
  const source::Node* end = nullptr;

  StaticRun(const Proposer& proposer, const source::Node* start) : end(start) {
    for (; end != nullptr && is_static_content(proposer, end); end = end->next) {
      if (source::as_element(end) == nullptr) continue;
      last = source::as_element(end);
      if (first == nullptr) first = last;
      has_small_node |= !proposer.verdicts(*last).v2.is_static_root;
    }
  }
};

std::optional<Proposal> propose_wrapper(Proposer& proposer, const Element& first) {
  const audit::Context& context = proposer.context;
  const std::string_view tag = flow_containers.contains(first.parent->tag) ? "div" : "span";
  Proposal proposal(wrap_static, first, context);
  proposal.speculate(context.format("The layout and the selectors allow an extra <{}>.", {tag}));
  audit::wrap(context, proposal.fix, first, *StaticRun(proposer, &first).last, context.format("<{}>", {tag}),
              context.format("</{}>", {tag}));
  return proposal;
}

void consider_wrappers(Proposer& proposer, const Element& parent) {
  const bool takes_wrapper = flow_containers.contains(parent.tag) || phrasing_containers.contains(parent.tag);
  if (proposer.verdicts(parent).v2.is_static || !takes_wrapper) return;
  for (const source::Node* node = parent.children.empty() ? nullptr : parent.children.front(); node != nullptr;) {
    const StaticRun run(proposer, node);
    if (run.first != run.last && run.has_small_node) proposer.consider(*run.first, propose_wrapper);
    node = run.end != nullptr ? run.end->next : nullptr;
  }
}

}  // namespace

void consider_static_trees(Proposer& proposer) {
  for (const Element* const top :
       proposer.outermost(has_only_constants, [](Proposer&, const Element&) { return true; })) {
    if (!proposer.expressions_in(*top).empty()) proposer.consider(*top, propose_plain_attributes);
  }
  for (const Element* const element : proposer.written.elements) {
    consider_moved_binding(proposer, *element);
    consider_wrappers(proposer, *element);
  }
}

}  // namespace vtc::optimize
