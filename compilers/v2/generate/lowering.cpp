#include "compilers/v2/generate/lowering.h"

#include "common/base/text.h"
#include "compilers/v2/diagnostics.h"
#include "compilers/v2/reported_span.h"
#include "compilers/v2/syntax/assignment.h"
#include "compilers/v2/syntax/bindable.h"

namespace vtc::v2 {
namespace {

class ModelLowering {
 public:
  ModelLowering(const Element& element, const Directive& model, LoweredData& data, Arena& arena)
      : element_(element), model_(model), data_(data), arena_(arena) {}

  void lower(Diagnostics& diagnostics) {
    const bool is_input = element_.tag == "input";
    const std::string_view type = element_.attribute_value(Special::type);
    if (is_input && type == "file") {
      diagnostics.error(errors::model_on_file_input, reported_span(element_, model_span(element_, model_.span)));
    }

    if (element_.component != nullptr || !(is_input || element_.tag == "select" || element_.tag == "textarea")) {
      lower_component();
      return;
    }
    data_.runtime_directives.push_back(arena_, &model_);
    if (element_.tag == "select") {
      lower_select();
    } else if (is_input && type == "checkbox") {
      lower_checkbox();
    } else if (is_input && type == "radio") {
      lower_radio();
    } else {
      reject_bound_value(diagnostics);
      lower_text_field(type == "range");
    }
  }

 private:
  void lower_component() {
    const std::string_view value = model_.modifiers.has("trim") ? "(typeof $$v === 'string'? $$v.trim(): $$v)" : "$$v";
    data_.model = arena_.make<ComponentModel>(model_.value, assign(as_number_if_asked(value)), model_.span);
  }

  void lower_select() {
    listen("change", arena_.concat({"var $$selectedVal = Array.prototype.filter.call($event.target.options,"
                                    "function(o){return o.selected}).map(function(o){"
                                    "var val = \"_value\" in o ? o._value : o.value;return ",
                                    as_number_if_asked("val"), "}); ",
                                    assign("$event.target.multiple ? $$selectedVal : $$selectedVal[0]")}));
  }

  void lower_checkbox() {
    const std::string_view target = model_.value;
    const std::string_view value = code_of(Special::value, "null");
    const std::string_view on = code_of(Special::true_value, "true");
    const std::string_view off = code_of(Special::false_value, "false");
    const std::string_view is_on =
        on == "true" ? arena_.concat({"(", target, ")"}) : arena_.concat({"_q(", target, ",", on, ")"});
    set("checked", arena_.concat({"Array.isArray(", target, ")?_i(", target, ",", value, ")>-1:", is_on}));

    Buffer code(arena_, 512);
    code << "var $$a=" << target << ",$$el=$event.target,$$c=$$el.checked?(" << on << "):(" << off << ");";
    code << "if(Array.isArray($$a)){var $$v=" << as_number_if_asked(value) << ",$$i=_i($$a,$$v);";
    code << "if($$el.checked){$$i<0&&(" << assign("$$a.concat([$$v])") << ")}";
    code << "else{$$i>-1&&(" << assign("$$a.slice(0,$$i).concat($$a.slice($$i+1))") << ")}";
    code << "}else{" << assign("$$c") << "}";
    listen("change", code.view());
  }

  void lower_radio() {
    const std::string_view value = as_number_if_asked(code_of(Special::value, "null"));
    set("checked", arena_.concat({"_q(", model_.value, ",", value, ")"}));
    listen("change", assign(value));
  }

  void lower_text_field(bool is_range) {
    const bool trims = model_.modifiers.has("trim");
    const std::string_view store =
        assign(as_number_if_asked(trims ? "$event.target.value.trim()" : "$event.target.value"));
    set("value", arena_.concat({"(", model_.value, ")"}));
    if (model_.modifiers.has("lazy")) {
      listen("change", store);
    } else if (is_range) {
      listen("__r", store);  // The runtime picks the event that the browser sends.
    } else {
      listen("input", arena_.concat({"if($event.target.composing)return;", store}));
    }
    if (trims || model_.modifiers.has("number")) {
      data_.handlers.push_back(arena_, {.event = "blur", .code = "$forceUpdate()", .span = model_.span});
    }
  }

  void reject_bound_value(Diagnostics& diagnostics) const {
    if (!is_bound(element_, Special::value) || is_bound(element_, Special::type)) return;
    const bool is_longhand = !element_.attribute_value(longhand_of(Special::value)).empty();
    const Attribute& value =
        *element_.attribute(is_longhand ? longhand_of(Special::value) : shorthand_of(Special::value));
    diagnostics.error(errors::model_with_value, reported_span(element_, value.span), {value.name});
  }

  std::string_view code_of(Special attribute, std::string_view fallback) {
    const std::string_view code =
        bindable_code(arena_, attribute, [this](Special spelling) { return element_.attribute(spelling); });
    return code.empty() ? fallback : code;
  }

  std::string_view as_number_if_asked(std::string_view value) {
    return model_.modifiers.has("number") ? arena_.concat({"_n(", value, ")"}) : value;
  }

  std::string_view assign(std::string_view value) { return assignment_code(arena_, model_.value, value); }

  void set(std::string_view property, std::string_view code) {
    data_.props.push_back(arena_, {property, code, model_.span});
  }

  void listen(std::string_view event, std::string_view code) {
    data_.handlers.push_back(arena_, {.event = event, .code = trim(code), .span = model_.span, .runs_first = true});
  }

  const Element& element_;
  const Directive& model_;
  LoweredData& data_;
  Arena& arena_;
};

}  // namespace

LoweredData lower_each_directive(const Element& element, Arena& arena, Diagnostics& diagnostics) {
  LoweredData data{element.props.clone(arena), element.handlers.clone(arena)};
  for (const Directive& directive : element.directives) {
    const PackedName name(directive.name);
    if (name == "model") {
      ModelLowering(element, directive, data, arena).lower(diagnostics);
    } else if (name == "text" || name == "html") {
      if (directive.value.empty()) continue;
      const std::string_view property = name == "text" ? "textContent" : "innerHTML";
      data.props.push_back(arena, {property, arena.concat({"_s(", directive.value, ")"}), directive.span});
    } else if (name == "bind") {
      data.bound_object = &directive;
    } else if (name == "on") {
      data.listeners_object = &directive;
    } else if (name != "cloak") {
      data.runtime_directives.push_back(arena, &directive);
    }
  }
  return data;
}

}  // namespace vtc::v2
