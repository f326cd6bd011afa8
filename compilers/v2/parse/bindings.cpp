#include "common/base/text.h"
#include "common/html/attributes.h"
#include "compilers/v2/diagnostics.h"
#include "compilers/v2/parse/element_reader.h"
#include "compilers/v2/syntax/assignment.h"
#include "compilers/v2/syntax/filters.h"

namespace vtc::v2 {
namespace {

bool remove_modifier(Modifiers& modifiers, std::string_view name) {
  const std::string_view* const found = std::find(modifiers.begin(), modifiers.end(), name);
  if (found == modifiers.end()) return false;
  modifiers.erase(static_cast<std::size_t>(found - modifiers.begin()));
  return true;
}

// Browsers send no `click` for the right and middle buttons.
void redirect_click(Arena& arena, Handler& handler) {
  const bool is_right = handler.modifiers.has("right");
  if (!is_right && !handler.modifiers.has("middle")) return;
  const std::string_view substitute = is_right ? "contextmenu" : "mouseup";
  if (handler.has_dynamic_name) {
    handler.event = arena.concat({"(", handler.event, ")==='click'?'", substitute, "':(", handler.event, ")"});
  } else if (handler.event == "click") {
    handler.event = substitute;
    remove_modifier(handler.modifiers, "right");
  }
}

void mark_listener_options(Arena& arena, Handler& handler) {
  constexpr struct {
    std::string_view modifier;
    std::string_view mark;
  } options[] = {{"capture", "!"}, {"once", "~"}, {"passive", "&"}};
  for (const auto& option : options) {
    if (!remove_modifier(handler.modifiers, option.modifier)) continue;
    handler.event = handler.has_dynamic_name ? arena.concat({"_p(", handler.event, ",\"", option.mark, "\")"})
                                             : arena.concat({option.mark, handler.event});
  }
}

std::string_view property_name(Arena& arena, const DirectiveName& name) {
  std::string_view text = name.argument.text;
  if (name.argument.is_dynamic) return text;
  if (name.modifiers.has("prop")) {
    text = camelize(arena, text);
    if (text == "innerHtml") return "innerHTML";
  }
  return name.modifiers.has("camel") ? camelize(arena, text) : text;
}

}  // namespace

void ElementReader::read_remaining_attributes() {
  element_.attrs.reserve(arena_, element_.attrs_list.size());
  for (const Attribute* const attribute : element_.attrs_list) {
    if (!is_directive(attribute->name)) {
      read_plain_attribute(*attribute);
      continue;
    }
    element_.has_bindings = true;
    if (attribute->has_plain_name && attribute->name.front() == ':') {
      read_binding(*attribute, {.kind = DirectiveName::Kind::binding, .argument = {attribute->name.substr(1)}});
      continue;
    }
    const DirectiveName name = parse_directive_name(arena_, attribute->name);
    switch (name.kind) {
      case DirectiveName::Kind::binding: read_binding(*attribute, name); break;
      case DirectiveName::Kind::listener: read_listener(*attribute, name); break;
      case DirectiveName::Kind::other: read_directive(*attribute, name); break;
    }
  }
}

void ElementReader::read_plain_attribute(const Attribute& attribute) {
  reject_interpolation(attribute);
  element_.attrs.push_back(arena_, {attribute.name, attribute.value, attribute.span, true});
  // The attribute alone does not mute a video that a script creates.
  if (PackedName(attribute.name) == "muted" && must_use_property(attribute.name)) {
    element_.props.push_back(arena_, {attribute.name, "true", attribute.span});
  }
}

[[gnu::always_inline]] inline void ElementReader::read_binding(const Attribute& attribute, const DirectiveName& name) {
  const Property property{.name = property_name(arena_, name),
                          .value = apply_filters(arena_, attribute.value),
                          .span = attribute.span,
                          .has_dynamic_name = name.argument.is_dynamic};
  if (property.value.empty()) reject(errors::empty_binding, attribute.span, {name.argument.text});
  if (name.modifiers.has("sync")) add_sync_listeners(property);
  const bool is_property = name.modifiers.has("prop") || must_use_property(property.name);
  element_.has_dynamic_attrs |= property.has_dynamic_name && !is_property;
  (is_property ? element_.props : element_.attrs).push_back(arena_, property);
}

void ElementReader::add_sync_listeners(const Property& property) {
  Handler handler{.code = assignment_code(arena_, property.value, "$event"),
                  .span = property.span,
                  .has_dynamic_name = property.has_dynamic_name};
  const auto listen = [&](std::initializer_list<std::string_view> event) {
    handler.event = arena_.concat(event);
    element_.handlers.push_back(arena_, handler);
  };
  if (property.has_dynamic_name) {
    listen({"\"update:\"+(", property.name, ")"});
    return;
  }
  const std::string_view camelized = camelize(arena_, property.name);
  const std::string_view hyphenated = hyphenate(arena_, property.name);
  listen({"update:", camelized});
  if (hyphenated != camelized) listen({"update:", hyphenated});
}

void ElementReader::read_listener(const Attribute& attribute, const DirectiveName& name) {
  Handler& handler = element_.handlers.push_back(arena_, {.event = name.argument.text,
                                                          .code = trim(attribute.value),
                                                          .span = attribute.span,
                                                          .modifiers = name.modifiers,
                                                          .is_modified = !name.modifiers.empty(),
                                                          .has_dynamic_name = name.argument.is_dynamic});
  if (!handler.is_modified) return;
  if (handler.modifiers.has("prevent") && handler.modifiers.has("passive")) {
    reject(errors::passive_prevent, attribute.span);
  }
  redirect_click(arena_, handler);
  mark_listener_options(arena_, handler);
  handler.is_native = remove_modifier(handler.modifiers, "native");
}

void ElementReader::read_directive(const Attribute& attribute, const DirectiveName& name) {
  element_.directives.push_back(arena_, {.name = name.name,
                                         .raw_name = attribute.name,
                                         .value = attribute.value,
                                         .argument = name.argument.text,
                                         .span = attribute.span,
                                         .modifiers = name.modifiers,
                                         .has_dynamic_argument = name.argument.is_dynamic});
  if (name.name != "model") return;
  for (const Element* scope = &element_; scope != nullptr; scope = scope->parent) {
    if (scope->repeats() && scope->loop->alias == attribute.value) {
      reject(errors::model_on_alias, model_span(element_, attribute.span), {attribute.value});
    }
  }
}

bool ElementReader::must_use_property(std::string_view name) const {
  return element_.is_reserved_tag && element_.component == nullptr &&
         html::vue2::must_use_property(element_.tag, element_.attribute_value(Special::type), name);
}

}  // namespace vtc::v2
