#include "analysis/diff/wording.h"

#include "common/base/text.h"
#include "compilers/v2/syntax/whitespace.h"

namespace vtc::diff::says {

std::string_view briefly(Arena& arena, std::string_view text) {
  constexpr std::size_t longest = 80;
  return text.size() <= longest ? text : arena.concat({clip_utf8(text, longest), "..."});
}

Fact element(Arena& arena, std::string_view tag) {
  return {Kind::structure, arena.concat({"renders the element <", tag, ">"})};
}

Fact component(Arena& arena, std::string_view tag) {
  return {Kind::structure, arena.concat({"looks for a component named <", tag, ">"})};
}

Fact built_in_component(Arena& arena, std::string_view pascal_name) {
  return {Kind::structure, arena.concat({"renders its built-in <", pascal_name, ">"})};
}

Fact dynamic_component(Value is) { return {Kind::structure, "renders the component named by", is}; }

Fact slot_outlet(Value name) { return {Kind::slot, "renders the slot", name}; }

void ControlFlow::test(std::string_view condition, bool continues_chain) {
  if (condition.empty()) {
    add("if no earlier branch holds", "");
  } else {
    add(continues_chain ? "otherwise if" : "if", condition);
  }
}

void ControlFlow::add(std::string_view step, std::string_view code) {
  steps_ = arena_.concat({steps_, steps_.empty() ? "" : ", and within that ", step});
  if (!code.empty()) steps_ = arena_.concat({steps_, " `", v2::collapse_js_space(arena_, trim(code)), "`"});
}

Fact attribute(Arena& arena, std::string_view name, Value value) {
  return {Kind::attribute, arena.concat({"sets `", name, "` to"}), value};
}

Fact dom_property(Arena& arena, std::string_view name, Value value) {
  return {Kind::property, arena.concat({"sets the DOM property `", name, "` to"}), value};
}

Fact key(Value value) { return {Kind::key, "keys it by", value}; }

Fact directive(Arena& arena, std::string_view written_name, std::string_view code) {
  return {Kind::directive, arena.concat({"applies the directive ", written_name, code.empty() ? "" : " with"}),
          code_value(code)};
}

Fact fills_slot(Arena& arena, std::string_view name, std::string_view parameters, std::string_view remark) {
  return {Kind::slot, arena.concat({"fills the slot `", name, "`", remark, parameters.empty() ? "" : ", taking"}),
          code_value(parameters)};
}

Fact field_model(Arena& arena, std::string_view written_name, std::string_view code, std::string_view remark) {
  return {Kind::model, arena.concat({"binds the field", remark, " with ", written_name, " to"}), code_value(code)};
}

Fact attributes_object(Arena& arena, std::string_view code, std::string_view remark) {
  return {Kind::attribute, arena.concat({"sets", remark, " the attributes in"}), code_value(code)};
}

Fact listeners_object(Arena& arena, std::string_view code, std::string_view remark) {
  return {Kind::listener, arena.concat({"adds", remark, " the listeners in"}), code_value(code)};
}

}  // namespace vtc::diff::says
