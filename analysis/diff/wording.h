#pragma once

#include <string_view>

#include "analysis/diff/meaning.h"

// The facts that both versions can state. Facts are compared by their words, so each has one wording, kept here.
namespace vtc::diff::says {

// The start of a text that the facts of many other nodes may repeat, so that the output stays linear.
std::string_view briefly(Arena& arena, std::string_view text);

Fact element(Arena& arena, std::string_view tag);
Fact component(Arena& arena, std::string_view tag);
Fact built_in_component(Arena& arena, std::string_view pascal_name);
Fact dynamic_component(Value is);
Fact slot_outlet(Value name);
inline constexpr Fact only_children{Kind::structure, "renders the children without an element"};

// The tests and loops around an element, from the outside in.
class ControlFlow {
 public:
  explicit ControlFlow(Arena& arena) : arena_(arena) {}

  void repeat_for(std::string_view source) { add("for each of", source); }
  // `condition` is empty for v-else.
  void test(std::string_view condition, bool continues_chain);
  bool empty() const { return steps_.empty(); }
  Fact fact() const { return {Kind::control_flow, arena_.concat({"renders it ", steps_})}; }

 private:
  void add(std::string_view step, std::string_view code);

  Arena& arena_;
  std::string_view steps_;
};

// `name` is in brackets if it is dynamic.
Fact attribute(Arena& arena, std::string_view name, Value value);
Fact dom_property(Arena& arena, std::string_view name, Value value);
Fact key(Value value);
Fact directive(Arena& arena, std::string_view written_name, std::string_view code);
Fact fills_slot(Arena& arena, std::string_view name, std::string_view parameters, std::string_view remark = "");
Fact field_model(Arena& arena, std::string_view written_name, std::string_view code, std::string_view remark = "");
// `remark` says how the object is merged, where the versions disagree about that.
Fact attributes_object(Arena& arena, std::string_view code, std::string_view remark);
Fact listeners_object(Arena& arena, std::string_view code, std::string_view remark);
inline constexpr Fact rendered_once{Kind::directive, "renders it once"};

}  // namespace vtc::diff::says
