// Rewrites that let Vue 2 hoist more. Vue 3 caches such content as it is.
#include <algorithm>

#include "analysis/optimize/proposal.h"
#include "common/base/name_table.h"
#include "common/base/text.h"
#include "common/html/attributes.h"
#include "common/js/fold.h"

namespace vtc::optimize {
namespace {

constexpr RewriteKind constant_binding{"constant-binding", "Write a constant binding as a plain attribute"};
constexpr RewriteKind move_binding{"move-binding", "Move a binding off the wrapper of static content"};
constexpr RewriteKind wrap_static{"wrap-static", "Wrap static siblings in one element"};

// Vue gives these a meaning of its own, or normalises them differently once they are plain.
constexpr NameTable special_names{{"key", "ref", "is", "slot", "style", "value", "innerHTML", "textContent"}};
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
  const bool needs_escapes = text.find_first_of("\"&\r\n") != std::string_view::npos || contains(text, "{{");
  return needs_escapes ? std::nullopt : std::optional(text);
}

bool has_only_constants(const Proposer& proposer, const Element& element) {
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
void propose_plain_attributes(Proposer& proposer) {
  const auto any = [](const Proposer&, const Element&) { return true; };
  for (const Element* const top : proposer.outermost(has_only_constants, any)) {
    if (proposer.expressions_in(*top).empty()) continue;
    Proposal& proposal =
        proposer.propose(constant_binding, *top,
                         "The attribute holds a plain string: no script expects a number or a property of that name.");
    for (const source::Expression* const value : proposer.expressions_in(*top)) {
      const Attribute& binding = *value->attribute;
      proposer.replace(proposal, binding.span,
                       proposer.arena.concat({binding.target(), "=\"", *constant_text(binding, proposer.arena), "\""}));
      proposal.span.end = binding.element->start_tag.end;
    }
  }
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

void propose_moved_binding(Proposer& proposer, const Element& wrapper) {
  const Attribute* const binding = wrapper.is_native() ? sole_movable_binding(wrapper) : nullptr;
  const auto is_static = [&proposer](const source::Node* child) { return is_static_content(proposer, child); };
  if (binding == nullptr || !std::all_of(wrapper.children.begin(), wrapper.children.end(), is_static)) return;
  const Element* neighbour = neighbour_to_take(*binding, &source::Node::next);
  if (neighbour == nullptr) neighbour = neighbour_to_take(*binding, &source::Node::previous);
  if (neighbour == nullptr) return;

  Proposal& proposal =
      proposer.propose(move_binding, wrapper,
                       proposer.arena.concat({"No style, script or reader needs `", binding->target(), "` on the <",
                                              wrapper.tag, ">, and it does no harm on the <", neighbour->tag, ">."}));
  proposer.remove_attribute(proposal, *binding);
  proposer.add_attribute(proposal, *neighbour, proposer.text(binding->span));
  proposal.span.begin = std::min(proposal.span.begin, neighbour->span.begin);
}

void propose_wrapper(Proposer& proposer, const Element& first, const Element& last, std::string_view tag) {
  Proposal& proposal = proposer.propose(
      wrap_static, first, proposer.arena.concat({"The layout and the selectors allow an extra <", tag, ">."}));
  proposer.insert(proposal, first.span.begin, proposer.arena.concat({"<", tag, ">"}));
  proposer.insert(proposal, last.span.end, proposer.arena.concat({"</", tag, ">"}));
}

void propose_wrappers(Proposer& proposer, const Element& parent) {
  const bool takes_blocks = flow_containers.contains(parent.tag);
  if (proposer.verdicts(parent).v2.is_static || !(takes_blocks || phrasing_containers.contains(parent.tag))) return;
  for (const source::Node* node = parent.children.empty() ? nullptr : parent.children.front(); node != nullptr;) {
    const Element* first = nullptr;
    const Element* last = nullptr;
    bool has_small_node = false;
    for (; node != nullptr && is_static_content(proposer, node); node = node->next) {
      if (source::as_element(node) == nullptr) continue;
      last = source::as_element(node);
      if (first == nullptr) first = last;
      has_small_node |= !proposer.verdicts(*last).v2.is_static_root;
    }
    if (first != last && has_small_node) propose_wrapper(proposer, *first, *last, takes_blocks ? "div" : "span");
    if (node != nullptr) node = node->next;
  }
}

}  // namespace

void propose_static_trees(Proposer& proposer) {
  propose_plain_attributes(proposer);
  for (const Element* const element : proposer.written.elements) {
    propose_moved_binding(proposer, *element);
    propose_wrappers(proposer, *element);
  }
}

}  // namespace vtc::optimize
