#include "analysis/project/template_reader.h"

#include <algorithm>

#include "analysis/source/template/style_probe.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

using source::Attribute;
using source::Directive;
using source::Element;

// Whether the listener does nothing but emit the event that it hears.
bool relays_its_event(const Attribute& listener) {
  const auto* const call = js::as<js::Call>(listener.value_syntax());
  return call != nullptr && listener.modifiers.empty() && js::name_of(call->callee) == "$emit" &&
         call->arguments.size() == 2 && js::name_of(call->arguments.back()) == "$event" &&
         js::string_of(call->arguments.front()) == listener.event();
}

bool may_change_data(const source::Expression& code) {
  return code.role == source::ExpressionRole::handler ||
         (code.attribute != nullptr &&
          (code.attribute->directive == Directive::model || code.attribute->modifier("sync") != nullptr));
}

class TemplateReader {
 public:
  TemplateReader(const Module& module, ComponentReader& reader, const Reading& reading)
      : module_(module),
        reader_(reader),
        component_(reader.component()),
        markup_(component_.markup),
        store_(reading.store),
        arena_(reading.scratch) {}

  List<TagUse> read(const source::Template& model) {
    model_ = &model;
    markup_.is_known = model.root() != nullptr;
    if (model.root() != nullptr && model.root()->renders("transition"))
      markup_.root_transition = model.root()->start_tag;
    for (const Element* element : model.elements) read_element(*element);
    for (const source::Expression* expression : model.expressions) {
      for (const source::Reference& reference : expression->references) {
        if (!reference.is_on_instance()) continue;
        read_slot_access(reference);
        if (reference.name.starts_with('$')) {
          reader_.note_instance_member(reference.name, Value::of(module_, reference.node), reference.parent);
        } else if (may_change_data(*expression)) {
          reader_.note_data_use(reference.name, Value::of(module_, reference.node), reference.parent,
                                reference.grandparent);
          if (expression->role != source::ExpressionRole::handler) reader_.forget_keys(reference.name);
        }
      }
    }
    List<TagUse> uses;
    uses.reserve(store_.arena(), tags_.size());
    for (const auto& entry : tags_) uses.push_back(store_.arena(), entry.value);
    return uses;
  }

 private:
  void read_root(const Element& root) {
    constexpr std::size_t most_roots = 16;
    const bool is_first = markup_.root_tags.empty();
    if (markup_.root_tags.size() < most_roots)
      markup_.root_tags.push_back(arena_, store_.keep(root.is_slot_outlet() ? "" : root.rendered_tag()));
    for (const Attribute& attribute : root.attributes) {
      if (attribute.event().empty()) continue;
      Event& event = component_.own_events.at(arena_, attribute.event());
      event.root_listens = true;
      event.root_relays = is_first && root.branch == nullptr && root.is_native() && relays_its_event(attribute);
    }
  }

  void read_element(const Element& element) {
    const std::string_view tag = element.tag;
    const bool is_wrapper = element.renders_only_its_child() || element.renders("transition-group");
    markup_.has_form |= tag == "form";
    markup_.has_control |=
        tag == "input" || tag == "textarea" || tag == "select" || element.find("contenteditable") != nullptr;
    markup_.has_unseen_content |=
        (element.is_component() && !is_wrapper) || element.is_slot_outlet() || element.find(Directive::html) != nullptr;
    if (element.is_slot_outlet()) {
      read_slot_outlet(element, component_.slots, store_, arena_);
      note_shown_whitespace(element);
    }
    if (element.is_component()) read_call_site(element);
    if (markup_.is_known && element.is_rendered_root()) read_root(element);
    if (const Attribute* spread = element.find_spread(Directive::bind)) read_spread(*spread);
  }

  void note_shown_whitespace(const Element& outlet) {
    const Attribute* const name = outlet.find("name");
    SlotUse& use = component_.slots.at(arena_, name == nullptr     ? "default"
                                               : name->is_static() ? name->value
                                                                   : any_slot);
    if (!whitespace_) whitespace_ = source::whitespace_probe(*model_, arena_);
    constexpr int farthest = 8;
    bool is_shown = outlet.in_pre;
    const Element* above = outlet.parent;
    for (int distance = 0; above != nullptr && distance < farthest; above = above->parent, ++distance) {
      is_shown = is_shown || whitespace_->on(*above) != source::StyleProbe::Evidence::none;
    }
    if (is_shown && use.whitespace_outlet.empty()) use.whitespace_outlet = outlet.start_tag;
    use.is_in_pre |= outlet.in_pre;
  }

  void read_call_site(const Element& element) {
    TagUse& use = tags_.at(arena_, element.rendered_tag());
    use.tag = store_.keep(element.rendered_tag());
    for (const FunctionSlot& slot : slots_given_as_functions(element, arena_))
      use.function_slots.push_back(store_.arena(), {store_.keep(slot.name), slot.is_scoped, slot.may_be_empty});
    use.passes_class |= element.find("class") != nullptr || element.find("style") != nullptr;
    for (const Attribute& attribute : element.attributes) {
      const auto note = [&](List<std::string_view>& names, std::string_view name) {
        names.push_back(store_.arena(), store_.keep(name));
      };
      const bool is_bind_or_on = attribute.directive == Directive::bind || attribute.directive == Directive::on;
      use.has_model |= attribute.directive == Directive::model && attribute.argument.empty();
      use.has_ref |= attribute.sets("ref");
      use.has_spread |= is_bind_or_on && (attribute.argument.empty() || attribute.dynamic_argument != nullptr);
      use.has_listener_option |= attribute.modifier("capture") != nullptr || attribute.modifier("passive") != nullptr;
      if (use.tag.empty() && !attribute.target().empty()) note(use.props, attribute.target());
      if (!attribute.event().empty())
        note(attribute.modifier("native") != nullptr ? use.native_events : use.events, attribute.event());
      const bool is_two_way = attribute.directive == Directive::model || attribute.modifier("sync") != nullptr;
      if (is_two_way && !attribute.argument.empty())
        note(use.events, arena_.concat({"update:", camelize(arena_, attribute.argument)}));
    }
  }

  void read_spread(const Attribute& spread) {
    if (!spread.spreads_instance_member("$attrs")) return;
    const bool is_on_root = spread.element->is_rendered_root();
    if (markup_.attrs_spread.empty() || (!is_on_root && !markup_.spreads_attrs_below_root)) {
      markup_.attrs_spread = spread.span;
      markup_.attrs_tag = store_.keep(spread.element->is_native() ? spread.element->tag : "");
    }
    (is_on_root ? markup_.spreads_attrs_on_root : markup_.spreads_attrs_below_root) = true;
    markup_.passes_class_below_root |= !is_on_root && js::find_property(spread.value_syntax(), "class") == nullptr;
  }

  void read_slot_access(const source::Reference& reference) {
    const std::string_view name = reference.name;
    if (name == "$slots" || name == "$scopedSlots") {
      reader_.note_slot(slot_access(reference), module_);
    } else if (component_.is_functional && (name == "children" || name == "slots" || name == "scopedSlots")) {
      reader_.note_slot({.span = reference.span, .reading = {.may_test = true, .needs_nodes = name == "children"}},
                        module_);
    }
  }

  const Module& module_;
  ComponentReader& reader_;
  Component& component_;
  Markup& markup_;
  Store& store_;
  Arena& arena_;
  const source::Template* model_ = nullptr;
  std::optional<source::StyleProbe> whitespace_;
  NameMap<TagUse> tags_;
};

}  // namespace

List<TagUse> read_template(const source::Template& markup, bool hides_tags, const Module& module,
                           ComponentReader& reader, const Reading& reading) {
  Component& component = reader.component();
  component.emits_unknown_events |= hides_tags;
  component.markup.has_unseen_content |= hides_tags;
  return TemplateReader(module, reader, reading).read(markup);
}

}  // namespace vtc::project
