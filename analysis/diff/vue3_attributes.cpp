#include "analysis/diff/vue3_attributes.h"

#include "analysis/diff/listener.h"
#include "analysis/diff/wording.h"
#include "common/html/attributes.h"
#include "common/js/parse.h"
#include "common/js/query.h"
#include "compilers/v3/helpers.h"
#include "compilers/v3/identifier.h"
#include "compilers/v3/queries.h"

namespace vtc::diff {
namespace {

class Vue3Attributes {
 public:
  Vue3Attributes(const v3::Element& element, bool is_in_loop, ElementMeaning& meaning, MeaningBuilder& builder)
      : element_(element), is_in_loop_(is_in_loop), meaning_(meaning), builder_(builder), arena_(builder.arena) {}

  void read() {
    for (const v3::Node* const prop : element_.props) {
      // The transforms give what they add, such as a transition's `persisted`, the span of the whole element.
      if (prop->span == element_.span || decides_role(*prop)) continue;
      const std::optional<Fact> fact =
          prop->is<v3::Attribute>() ? attribute(prop->as<v3::Attribute>()) : directive(prop->as<v3::Directive>());
      if (fact && has_effect(*fact, *prop)) builder_.add_attribute(meaning_, prop->span, *fact);
    }
  }

 private:
  static std::string_view name_of(const v3::Node& prop) {
    if (prop.is<v3::Attribute>()) return prop.as<v3::Attribute>().name;
    const v3::Directive& binding = prop.as<v3::Directive>();
    return binding.which == v3::DirectiveKind::bind && has_static_argument(binding) ? binding.argument->content : "";
  }

  bool decides_role(const v3::Node& prop) const {
    if (element_.tag_type == v3::TagType::slot) return name_of(prop) == "name";
    return name_of(prop) == "is" && v3::is_dynamic_component_tag(element_.tag);
  }

  // A <template> that renders no element has nothing to set. Its key goes to the rows of its loop.
  bool has_effect(const Fact& fact, const v3::Node& prop) const {
    if (element_.tag_type != v3::TagType::template_) return true;
    const bool is_once = prop.is<v3::Directive>() && prop.as<v3::Directive>().which == v3::DirectiveKind::once;
    return is_once || fact.kind == Kind::slot || (fact.kind == Kind::key && meaning_.fact(Kind::fragment) != nullptr);
  }

  std::optional<Fact> attribute(const v3::Attribute& written) {
    if (element_.tag_type == v3::TagType::slot && written.value == nullptr) return std::nullopt;
    return property(written.name, vue3_prop_value(written, builder_.source()), false);
  }

  Fact property(std::string_view name, Value value, bool is_bound) {
    if (name == "key") return says::key(value);
    if (name.starts_with('.')) return says::dom_property(arena_, name.substr(1), value);
    if (name.starts_with('^')) name.remove_prefix(1);
    if (v3::is_listener_name(name) && element_.tag_type != v3::TagType::slot) {
      return {Kind::listener, arena_.concat({"takes `", name, "` for a listener, which is"}), value};
    }
    if (is_bound && element_.tag_type == v3::TagType::element &&
        html::vue2::must_use_property(element_.tag, "", name)) {
      if (name == "muted") return says::dom_property(arena_, name, value);
      return {Kind::property, arena_.concat({"sets both the DOM property and the attribute `", name, "` to"}), value};
    }
    if (name == "class" || name == "style") {
      bool& has_binding = name == "class" ? has_class_binding_ : has_style_binding_;
      if (has_binding && !is_bound) {
        return {Kind::attribute, arena_.concat({"sets `", name, "`, after the bound one and not before it, to"}),
                value};
      }
      has_binding |= is_bound;
    }
    return says::attribute(arena_, name, value);
  }

  std::optional<Fact> directive(const v3::Directive& written) {
    using enum v3::DirectiveKind;
    const std::string_view code = vue3_written_code(written.value, builder_.source());
    switch (written.which) {
      case bind:
        if (written.argument == nullptr) return says::attributes_object(arena_, code, "");
        // A static style has become a binding that was never written.
        return property(argument_of(written), code_value(code), !written.raw_name.empty());
      case on: return written.argument == nullptr ? says::listeners_object(arena_, code, "") : listener(written, code);
      case model: return two_way_binding(written, code);
      case slot: return says::fills_slot(arena_, written.argument != nullptr ? argument_of(written) : "default", code);
      case once:
        return is_in_loop_ ? Fact{Kind::directive, "renders it once, and shows that in every row"}
                           : says::rendered_once;
      case memo: return Fact{Kind::directive, "renders it again only on a change in", code_value(code)};
      case show:
      case html:
      case text:
      case custom: return says::directive(arena_, written.raw_name, code);
      default: return std::nullopt;
    }
  }

  Fact listener(const v3::Directive& written, std::string_view code) const {
    Listener result{.event = argument_of(written), .code = code};
    if (element_.tag_type == v3::TagType::component) {
      const bool is_built_in = element_.built_in != v3::Helper::none;
      result.target = is_built_in ? Listener::Target::built_in_component : Listener::Target::component;
    }
    for (const v3::Modifier& modifier : written.modifiers) result.modifiers.push_back(arena_, modifier.name);
    const js::Node* const syntax = js::parse(code, js::Goal::expression, js::template_dialect, arena_).root;
    result.is_function = js::is_path(syntax) || js::is_function_value(syntax);
    return vue3_listener(arena_, result);
  }

  Fact two_way_binding(const v3::Directive& written, std::string_view code) const {
    if (element_.tag_type == v3::TagType::component) {
      const std::string_view prop = written.argument != nullptr ? argument_of(written) : "modelValue";
      return {Kind::model, arena_.concat({"binds `", prop, "` and the event `update:", prop, "` to"}),
              code_value(code)};
    }
    if (element_.tag != "input" && element_.tag != "select" && element_.tag != "textarea") {
      return {Kind::model, "binds nothing, as this is no form field"};
    }
    const v3::Attribute* const type = v3::node_cast<v3::Attribute>(find_prop(element_, "type"));
    const bool casts = type != nullptr && type->value->content == "number" && !has_modifier(written, "number");
    return says::field_model(arena_, written.raw_name, code, casts ? ", as a number," : "");
  }

  std::string_view argument_of(const v3::Directive& written) const {
    return written.argument->is_static ? written.argument->content : written.argument->span.in(builder_.source());
  }

  const v3::Element& element_;
  bool is_in_loop_;
  ElementMeaning& meaning_;
  MeaningBuilder& builder_;
  Arena& arena_;
  bool has_class_binding_ = false;
  bool has_style_binding_ = false;
};

}  // namespace

std::string_view vue3_written_code(const v3::Expression* expression, std::string_view source) {
  if (expression == nullptr) return {};
  if (expression->rewrite != nullptr) return expression->rewrite->written;
  // A lone name is prefixed in place.
  const std::string_view in_source = trim(expression->span.in(source));
  return v3::is_simple_identifier(in_source) ? in_source : expression->content;
}

Value vue3_prop_value(const v3::Node& prop, std::string_view source) {
  if (prop.is<v3::Directive>()) return code_value(vue3_written_code(prop.as<v3::Directive>().value, source));
  const v3::Text* const text = prop.as<v3::Attribute>().value;
  return text_value(text != nullptr ? text->content : "");
}

void read_vue3_attributes(const v3::Element& element, bool is_in_loop, ElementMeaning& meaning,
                          MeaningBuilder& builder) {
  Vue3Attributes(element, is_in_loop, meaning, builder).read();
}

}  // namespace vtc::diff
