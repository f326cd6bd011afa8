#include <optional>

#include "common/base/name_table.h"
#include "common/html/attributes.h"
#include "compilers/v3/hoisting/cache_static.h"
#include "compilers/v3/hoisting/static_html.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

// A browser drops these when it parses them outside a table.
constexpr NameTable table_parts{{"caption", "col", "colgroup", "tbody", "td", "tfoot", "th", "thead", "tr"}};

struct RunSize {
  std::size_t nodes = 0;
  std::size_t elements_with_props = 0;

  bool pays_off() const { return nodes >= 20 || elements_with_props >= 5; }
};

bool can_be_markup(const Options& options, const Element& element, const Node& prop) {
  if (prop.is<Attribute>()) return html::vue3::is_known_attribute(element.ns, prop.as<Attribute>().name);
  const Directive& directive = prop.as<Directive>();
  if (directive.which != DirectiveKind::bind) return true;
  const Expression* const value = as_simple_expression(directive.value);
  if (value == nullptr || value->constant_type != ConstantType::stringifiable) return false;
  const std::string_view name = directive.argument->content;
  // These two keep the type of their value, which markup would turn into a string.
  const bool is_option_value = name == "value" && element.tag == "option" && element.ns == Namespace::html;
  const bool is_custom_flag = html::vue3::is_boolean_attribute(name) && options.is_custom_element(element.tag);
  return html::vue3::is_known_attribute(element.ns, name) && !is_option_value && !is_custom_flag;
}

// Adds the node and all below it to `size`. False if any of them cannot be written as markup.
bool measure_tree(Context& context, Node& node, RunSize& size) {
  ++size.nodes;
  Element* const element = node_cast<Element>(&node);
  if (element == nullptr) return true;
  if (!element->unread_props.empty()) read_props_late(context, *element);
  if (!element->props.empty()) ++size.elements_with_props;
  return std::all_of(element->props.begin(), element->props.end(),
                     [&](const Node* prop) { return can_be_markup(context.options, *element, *prop); }) &&
         std::all_of(element->children.begin(), element->children.end(),
                     [&](Node* child) { return measure_tree(context, *child, size); });
}

// The same without a look at the props, which tells most runs that they are too short.
bool may_pay_off(const Node& node, RunSize& size) {
  ++size.nodes;
  const Element* const element = node_cast<Element>(&node);
  if (element == nullptr) return size.pays_off();
  if (!element->props.empty() || !element->unread_props.empty()) ++size.elements_with_props;
  return size.pays_off() || std::any_of(element->children.begin(), element->children.end(),
                                        [&size](const Node* child) { return may_pay_off(*child, size); });
}

// Leaves `size` as it was if the node cannot join the run.
bool join_run(Context& context, Node& node, RunSize& size) {
  if (reuse_of(node) == Reuse::none) return false;
  if (const Element* element = node_cast<Element>(&node)) {
    if (table_parts.contains(element->tag)) return false;
    if (find_directive(*element, DirectiveKind::once, Value::optional) != nullptr) return false;
  }
  RunSize grown = size;
  if (!measure_tree(context, node, grown)) return false;
  size = grown;
  return true;
}

// Null if the run holds a constant whose value only running it would tell.
Node* stringify_run(Context& context, std::span<Node* const> run, bool as_array) {
  const std::optional<std::string_view> html = static_html_literal(run, context.options.scope_id, context.arena);
  if (!html) return nullptr;
  Call* const call =
      context.call(Helper::create_static,
                   {context.raw(*html), context.raw(context.decimal(static_cast<std::uint32_t>(run.size())))});
  for (Node* node : run) static_cast<Rendered*>(node)->reuse = Reuse::stringified;
  if (as_array) return call;
  static_cast<Rendered*>(run.front())->codegen = call;
  return run.front();
}

}  // namespace

void stringify_runs(Context& context, Parent& parent, bool as_array) {
  const List<Node*>& children = parent.children;
  RunSize most;
  const auto may_fill_a_run = [&most](const Node* child) {
    return reuse_of(*child) != Reuse::none && may_pay_off(*child, most);
  };
  if (std::none_of(children.begin(), children.end(), may_fill_a_run)) return;

  List<Node*> rendered;
  Node* const* copied = children.begin();
  const auto copy_up_to = [&](Node* const* end) {
    for (; copied != end; ++copied) rendered.push_back(context.arena, *copied);
  };
  for (Node* const* at = children.begin(); at != children.end();) {
    Node* const* const begin = at;
    RunSize size;
    while (at != children.end() && join_run(context, **at, size)) ++at;
    if (Node* replacement = size.pays_off() ? stringify_run(context, {begin, at}, as_array) : nullptr) {
      copy_up_to(begin);
      rendered.push_back(context.arena, replacement);
      copied = at;
    }
    if (at != children.end()) ++at;
  }
  if (rendered.empty()) return;
  copy_up_to(children.end());
  parent.rendered_children->items = rendered;
}

}  // namespace vtc::v3
