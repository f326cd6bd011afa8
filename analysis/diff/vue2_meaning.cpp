#include <algorithm>

#include "analysis/diff/vue2_attributes.h"
#include "analysis/diff/wording.h"
#include "common/base/text.h"
#include "common/html/tags.h"

namespace vtc::diff {
namespace {

// v-model with a bound type opens a chain with three copies of its input. The third keeps the type and the v-if.
constexpr std::size_t input_copies = 3;

bool may_render_nothing(const v2::Node* node) {
  if (!node->is_element()) return as_text(*node).text == " ";
  const v2::Element& element = as_element(*node);
  if (element.is_type_branch) return false;
  return element.repeats() || (!element.branches.empty() && !element.branches.back().condition.empty());
}

class Vue2Reader {
 public:
  explicit Vue2Reader(MeaningBuilder& builder) : builder_(builder), arena_(builder.arena) {}

  void read_chain(const v2::Element& head, const ElementMeaning* parent, std::string_view reuse) {
    NameMap<bool> unkeyed_tags;
    const auto read_branch = [&](const v2::Element& element, std::string_view condition) {
      ElementMeaning& meaning = read_element(element, parent, reuse);
      read_control_flow(head, element, condition, meaning);
      const bool can_be_patched = element.key == nullptr && element.component == nullptr && !element.repeats() &&
                                  !element.is_template() && !element.is_slot_outlet() &&
                                  element.is_static_root != true && element.slot_scope == nullptr;
      if (can_be_patched && std::exchange(unkeyed_tags.at(arena_, element.tag), true)) {
        builder_.add_fact(meaning, {Kind::key, "gives it no key, so it takes over the node of an earlier branch"});
      }
    };
    const std::size_t head_size = head.is_type_branch ? input_copies : 1;
    read_branch(head, head.branches.empty() ? "" : head.branches[head_size - 1].condition);
    for (std::size_t index = head_size; index < head.branches.size(); ++index) {
      read_branch(*head.branches[index].element, head.branches[index].condition);
    }
  }

 private:
  ElementMeaning& read_element(const v2::Element& element, const ElementMeaning* parent, std::string_view reuse) {
    ElementMeaning& meaning = builder_.add_element(element.start_tag, element.tag, parent);
    meaning.role = role_of(element);
    meaning.reuse = element.is_static_root == true ? "hoists it into a static render function" : reuse;
    read_vue2_attributes(element.is_type_branch ? *element.branches[input_copies - 1].element : element, meaning,
                         builder_);
    const bool has_slots = element.may_be_component() && !element.is_slot_outlet() && built_in_name(element).empty();
    if (has_slots && !element.children.empty() &&
        std::all_of(element.children.begin(), element.children.end(), may_render_nothing)) {
      builder_.add_fact(meaning, {Kind::slot, "passes no default slot while the content renders nothing"});
    }
    read_content(element, meaning);
    return meaning;
  }

  void read_content(const v2::Element& element, ElementMeaning& meaning) {
    for (const v2::Node* const child : element.children) {
      if (child->is_element()) {
        read_chain(as_element(*child), &meaning, meaning.reuse);
      } else {
        read_text(as_text(*child), meaning);
      }
    }
    for (const auto& slot : element.scoped_slots) {
      if (slot.value->is_implied) {
        read_vue2_attributes(*slot.value, meaning, builder_);
        read_content(*slot.value, meaning);
      } else {
        read_chain(*slot.value, &meaning, meaning.reuse);
      }
    }
  }

  void read_text(const v2::Text& text, const ElementMeaning& parent) {
    if (text.is_comment) {
      builder_.add_comment(&parent, text.span, text.text);
      return;
    }
    List<Value> parts;
    if (text.parts.empty()) parts.push_back(arena_, text_value(text.text));
    for (const v2::TextPart& part : text.parts) {
      parts.push_back(arena_, {part.is_binding ? Value::Form::code : Value::Form::text, part.content});
    }
    builder_.add_text(&parent, text.span, parts);
  }

  Fact role_of(const v2::Element& element) const {
    if (element.is_type_branch) return {Kind::structure, "renders one of three <input>s, chosen by the bound type"};
    if (element.is_template() && !element.is_in_pre) return says::only_children;
    if (element.is_slot_outlet()) {
      const v2::Binding* const name = element.slot_name;
      return says::slot_outlet(name != nullptr ? vue2_bindable_value(element, *name, v2::Special::name)
                                               : text_value("default"));
    }
    if (element.component != nullptr) {
      const Value is = vue2_bindable_value(element, *element.component, v2::Special::is);
      const std::string_view code = element.component->code;
      const bool is_quoted = code.size() > 2 && contains("'\"", code.front()) && code.back() == code.front();
      const std::string_view name = is_quoted ? code.substr(1, code.size() - 2) : "";
      return html::vue2::is_reserved_tag(name) ? says::element(arena_, name) : says::dynamic_component(is);
    }
    // Vue 2 lists few SVG tags, but makes an element of any that names no component.
    const bool is_foreign = element.ns != v2::Element::Namespace::html && html::vue3::is_native_tag(element.tag);
    if (element.is_reserved_tag || is_foreign) return says::element(arena_, element.tag);
    const std::string_view built_in = built_in_name(element);
    return built_in.empty() ? says::component(arena_, element.tag) : says::built_in_component(arena_, built_in);
  }

  std::string_view built_in_name(const v2::Element& element) const {
    const std::string_view name = capitalize(arena_, camelize(arena_, element.tag));
    return name == "Transition" || name == "TransitionGroup" || name == "KeepAlive" ? name : "";
  }

  // The loop of a chain's first element goes around the whole chain, unless that element is a scoped slot.
  void read_control_flow(const v2::Element& head, const v2::Element& element, std::string_view condition,
                         ElementMeaning& meaning) {
    const bool is_head = &element == &head;
    const bool loops_first = head.repeats() && head.slot_scope == nullptr;
    says::ControlFlow flow(arena_);
    if (loops_first) flow.repeat_for(is_head ? head.loop->source : says::briefly(arena_, head.loop->source));
    if (!is_head || !condition.empty()) flow.test(condition, !is_head);
    if (element.repeats() && !(is_head && loops_first)) flow.repeat_for(element.loop->source);
    if (!flow.empty()) builder_.add_fact(meaning, flow.fact());
  }

  MeaningBuilder& builder_;
  Arena& arena_;
};

}  // namespace

void read_vue2(const v2::Element* root, MeaningBuilder& builder) {
  if (root != nullptr && !root->is_forbidden) Vue2Reader(builder).read_chain(*root, nullptr, "");
}

}  // namespace vtc::diff
