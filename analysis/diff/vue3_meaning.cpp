#include "analysis/diff/vue3_attributes.h"
#include "analysis/diff/wording.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/render_tree.h"

namespace vtc::diff {
namespace {

// Vue 3 does not record where a start tag ends, so this stops at the last attribute.
Span tag_and_attributes(const v3::Element& element) {
  Span span = make_span(element.span.begin, element.span.begin + 1 + element.tag.size());
  for (const v3::Node* const prop : element.props) {
    if (prop->span != element.span) span.end = std::max(span.end, prop->span.end);
  }
  return span;
}

bool is_fragment(const v3::Node* rendered) {
  const v3::VNode* const vnode = v3::node_cast<v3::VNode>(rendered);
  const v3::HelperName* const tag = vnode != nullptr ? v3::node_cast<v3::HelperName>(vnode->tag) : nullptr;
  return tag != nullptr && tag->helper == v3::Helper::fragment;
}

// The name of a slot template that is always there; empty for any other node.
std::string_view fixed_slot_name(const v3::Node& node) {
  using enum v3::DirectiveKind;
  if (!is_slot_template(node)) return {};
  const v3::Element& element = node.as<v3::Element>();
  for (const v3::DirectiveKind varying : {if_, else_if, else_, for_}) {
    if (find_directive(element, varying, v3::Value::optional) != nullptr) return {};
  }
  const v3::Expression* const name = find_directive(element, slot, v3::Value::optional)->argument;
  if (name == nullptr) return "default";
  return name->is_static ? name->content : "";
}

class Vue3Reader {
 public:
  explicit Vue3Reader(MeaningBuilder& builder) : builder_(builder), arena_(builder.arena) {}

  // Where a node stands.
  struct Place {
    const ElementMeaning* parent = nullptr;
    bool is_in_loop = false;
  };

  void read_nodes(const List<v3::Node*>& nodes, Place place) {
    for (const v3::Node* const node : nodes) read_node(*node, place);
  }

 private:
  // The v-if and v-for that the transforms have wrapped around one element.
  struct Wrappers {
    const v3::IfBranch* branch = nullptr;
    bool continues_chain = false;
    const v3::ForLoop* loop = nullptr;
  };

  void read_node(const v3::Node& node, Place place) {
    switch (node.kind) {
      case v3::NodeKind::element: return read_element(node.as<v3::Element>(), place, {});
      case v3::NodeKind::for_loop:
        return read_element(*node.as<v3::ForLoop>().element, place, {.loop = &node.as<v3::ForLoop>()});
      case v3::NodeKind::if_chain:
        for (const v3::IfBranch* const branch : node.as<v3::IfChain>().branches) {
          read_branch(*branch, branch != node.as<v3::IfChain>().branches.front(), place);
        }
        return;
      case v3::NodeKind::text_call: return read_node(*node.as<v3::TextCall>().content, place);
      case v3::NodeKind::compound: return read_nodes(node.as<v3::Compound>().parts, place);
      case v3::NodeKind::text: return add_text(node, text_value(node.as<v3::Text>().content), place);
      case v3::NodeKind::interpolation:
        return add_text(node, {Value::Form::code, written(node.as<v3::Interpolation>().content)}, place);
      case v3::NodeKind::comment: return builder_.add_comment(place.parent, node.span, node.as<v3::Comment>().content);
      default: return;
    }
  }

  void read_branch(const v3::IfBranch& branch, bool continues_chain, Place place) {
    Wrappers wrappers{&branch, continues_chain};
    for (const v3::Node* const child : branch.children) {
      // Comments between branches have moved into the later one.
      if (child->span.begin < branch.element->span.begin) read_node(*child, place);
      const v3::ForLoop* const loop = v3::node_cast<v3::ForLoop>(child);
      if (loop != nullptr && loop->element == branch.element) wrappers.loop = loop;
    }
    const bool is_dropped = branch.element->tag_type != v3::TagType::template_ && branch.element->codegen == nullptr;
    if (!is_dropped) read_element(*branch.element, place, wrappers);
  }

  void read_element(const v3::Element& element, Place place, Wrappers wrappers) {
    ElementMeaning& meaning = builder_.add_element(tag_and_attributes(element), element.tag, place.parent);
    meaning.role = role_of(element);
    meaning.reuse = place.parent != nullptr ? place.parent->reuse : "";
    if (element.reuse == v3::Reuse::cached) meaning.reuse = "caches it";
    if (element.reuse == v3::Reuse::stringified) meaning.reuse = "caches it as a string of HTML";
    read_wrappers(element, wrappers, meaning);
    read_vue3_attributes(element, place.is_in_loop, meaning, builder_);

    const Place inside{&meaning, place.is_in_loop || wrappers.loop != nullptr};
    if (element.tag_type == v3::TagType::component) {
      builder_.add_fact(meaning, {.kind = Kind::slot, .action = "passes the default slot always", .is_usual = true});
      read_slots(element, inside);
    } else if (element.tag_type == v3::TagType::template_ && wrappers.branch != nullptr && wrappers.loop == nullptr) {
      for (const v3::Node* const child : wrappers.branch->children) {
        if (child->span.begin > element.span.begin) read_node(*child, inside);
      }
    } else {
      read_nodes(element.children, inside);
    }
  }

  // Beside slot templates, the other children form the default slot, unless they are blank or a template fills it.
  void read_slots(const v3::Element& component, Place inside) {
    const List<v3::Node*>& children = component.children;
    const auto is_template = [](const v3::Node* child) { return is_slot_template(*child); };
    const bool has_templates = std::any_of(children.begin(), children.end(), is_template);
    const bool has_loose_content =
        std::none_of(children.begin(), children.end(),
                     [](const v3::Node* child) { return fixed_slot_name(*child) == "default"; }) &&
        std::any_of(children.begin(), children.end(),
                    [&](const v3::Node* child) { return !is_template(child) && !is_comment_or_whitespace(*child); });
    NameMap<bool> filled;
    for (const v3::Node* const child : children) {
      const std::string_view name = fixed_slot_name(*child);
      const bool is_repeat = !name.empty() && std::exchange(filled.at(arena_, name), true);
      const bool is_kept =
          is_template(child) ? !is_repeat : !has_templates || (has_loose_content && !child->is<v3::Comment>());
      if (is_kept) read_node(*child, inside);
    }
  }

  void read_wrappers(const v3::Element& element, Wrappers wrappers, ElementMeaning& meaning) {
    says::ControlFlow flow(arena_);
    if (wrappers.branch != nullptr) {
      flow.test(written(wrappers.branch->condition), wrappers.continues_chain);
      builder_.add_fact(
          meaning,
          {.kind = Kind::key, .action = "gives each branch its own key, so the node is replaced", .is_usual = true});
    }
    if (wrappers.loop != nullptr) flow.repeat_for(written(wrappers.loop->parts.source));
    if (is_slot_template(element)) read_slot_control_flow(element, flow);
    if (!flow.empty()) builder_.add_fact(meaning, flow.fact());

    if (wrappers.loop != nullptr || (wrappers.branch != nullptr && is_fragment(wrappers.branch->codegen))) {
      builder_.add_fact(meaning, {Kind::fragment, "wraps its nodes in a fragment, between two empty text nodes"});
    }
  }

  // These directives stay on a slot template, where a condition leaves no room for a loop.
  void read_slot_control_flow(const v3::Element& element, says::ControlFlow& flow) const {
    using enum v3::DirectiveKind;
    for (const v3::DirectiveKind kind : {if_, else_if, else_, for_}) {
      const v3::Directive* const directive = find_directive(element, kind, v3::Value::optional);
      if (directive == nullptr) continue;
      if (kind != for_) {
        flow.test(written(directive->value), kind != if_);
      } else if (directive->loop != nullptr) {
        flow.repeat_for(written(directive->loop->source));
      }
      return;
    }
  }

  Fact role_of(const v3::Element& element) const {
    switch (element.tag_type) {
      case v3::TagType::element: return says::element(arena_, element.tag);
      case v3::TagType::template_: return says::only_children;
      case v3::TagType::slot: {
        const v3::Node* const name = find_prop(element, "name");
        return says::slot_outlet(name != nullptr ? vue3_prop_value(*name, builder_.source()) : text_value("default"));
      }
      case v3::TagType::component: break;
    }
    const v3::Node* const is = find_prop(element, "is");
    if (is != nullptr && v3::is_dynamic_component_tag(element.tag)) {
      return says::dynamic_component(vue3_prop_value(*is, builder_.source()));
    }
    const v3::Attribute* const named = v3::node_cast<v3::Attribute>(is);
    const bool is_renamed = named != nullptr && named->value->content.starts_with("vue:");
    const std::string_view tag = is_renamed ? named->value->content.substr(4) : element.tag;
    if (v3::built_in_component(tag) == v3::Helper::none) return says::component(arena_, tag);
    return says::built_in_component(arena_, capitalize(arena_, camelize(arena_, tag)));
  }

  std::string_view written(const v3::Expression* expression) const {
    return vue3_written_code(expression, builder_.source());
  }
  void add_text(const v3::Node& node, Value value, Place place) {
    builder_.add_text(place.parent, node.span, {arena_, {value}});
  }

  MeaningBuilder& builder_;
  Arena& arena_;
};

}  // namespace

void read_vue3(const v3::Root& root, MeaningBuilder& builder) { Vue3Reader(builder).read_nodes(root.children, {}); }

}  // namespace vtc::diff
