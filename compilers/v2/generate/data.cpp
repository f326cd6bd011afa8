#include "compilers/v2/generate/data.h"

#include <algorithm>
#include <utility>

#include "common/base/quote.h"
#include "compilers/v2/generate/listeners.h"
#include "compilers/v2/generate/properties.h"

namespace vtc::v2 {
namespace {

bool has_fixed_attrs(const Element& element) {
  if (!element.has_dynamic_attrs) return !element.attrs.empty();
  return std::any_of(element.attrs.begin(), element.attrs.end(),
                     [](const Property& attr) { return !attr.has_dynamic_name; });
}

void append_directives(Buffer& out, const LoweredData& lowered) {
  out << "directives:";
  char separator = '[';
  for (const Directive* const directive : lowered.runtime_directives) {
    out << std::exchange(separator, ',') << "{name:\"" << directive->name << "\",rawName:\"" << directive->raw_name
        << '"';
    if (!directive->value.empty())
      append_quoted(out << ",value:(" << directive->value << "),expression:", directive->value);
    if (!directive->argument.empty()) {
      const std::string_view quote = directive->has_dynamic_argument ? "" : "\"";
      out << ",arg:" << quote << directive->argument << quote;
    }
    if (!directive->modifiers.empty()) append_modifiers(out << ",modifiers:", directive->modifiers);
    out << '}';
  }
  out << "],";
}

}  // namespace

void open_data(Buffer& out, const Element& element, const LoweredData& lowered, Arena& arena) {
  out << ',';
  if (lowered.listeners_object != nullptr) out << "_g(";
  if (lowered.bound_object != nullptr) out << "_b(";
  if (element.has_dynamic_attrs) out << "_b(";
  out << '{';
  if (!lowered.runtime_directives.empty()) append_directives(out, lowered);
  if (element.key != nullptr) out.append("key:", element.key->code, ',');
  if (element.ref != nullptr) out << "ref:" << element.ref->code << ',';
  if (element.is_ref_in_for) out << "refInFor:true,";
  if (element.is_in_pre) out << "pre:true,";
  if (element.component != nullptr) out << "tag:\"" << element.tag << "\",";
  if (element.static_class != nullptr) {
    append_quoted(out << "staticClass:", element.static_class->names);
    out << ',';
  }
  if (element.class_binding != nullptr) out.append("class:", element.class_binding->code, ',');
  if (element.static_style != nullptr) {
    append_static_style(out << "staticStyle:", *element.static_style);
    out << ',';
  }
  if (element.style_binding != nullptr) out << "style:(" << element.style_binding->code << "),";
  if (has_fixed_attrs(element)) {
    append_properties(out << "attrs:", element.attrs, PropertyNames::fixed);
    out << ',';
  }
  if (!lowered.props.empty()) {
    append_properties(out << "domProps:", lowered.props);
    out << ',';
  }
  if (!lowered.handlers.empty()) append_listeners(out, arena, lowered.handlers);
  if (element.slot_target != nullptr && element.slot_scope == nullptr)
    out << "slot:" << element.slot_target->code << ',';
}

void append_model(Buffer& out, const ComponentModel& model) {
  out.append("model:{value:(", model.value, "),callback:function ($$v) {", model.assignment, "},expression:");
  append_quoted(out, model.value);
  out << "},";
}

void close_data(Buffer& out, const Element& element, const LoweredData& lowered) {
  out.drop_last(',');
  out << '}';

  if (element.has_dynamic_attrs) {
    append_properties(out << ",\"" << element.tag << "\",", element.attrs, PropertyNames::dynamic);
    out << ')';
  }
  if (const Directive* const bind = lowered.bound_object) {
    out << ",'" << element.tag << "'," << bind->value << (bind->modifiers.has("prop") ? ",true" : ",false")
        << (bind->modifiers.has("sync") ? ",true)" : ")");
  }
  if (lowered.listeners_object != nullptr) out << ',' << lowered.listeners_object->value << ')';
}

}  // namespace vtc::v2
