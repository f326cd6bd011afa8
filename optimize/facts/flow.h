// Where a value goes within a component, and whether anything there changes it.
#pragma once

#include <vector>

#include "optimize/facts/component_code.h"

namespace vtc::optimize {

// From the best to the worst.
enum class Constancy : std::uint8_t {
  fixed,        // The code shows that it never changes.
  unconfirmed,  // Nothing in sight changes it, but it is within reach of code that was not followed.
  live,         // It changes, or comes from something that is meant to: a prop, the store, a translation.
};

// What a value may be. Without any of these it is a string, a number or the like, which nothing can change in place.
struct Shape {
  List<Value> literals;  // Objects and arrays.
  bool is_opaque = false;
  bool is_in_ref = false;

  bool is_primitive() const { return literals.empty() && !is_opaque && !is_in_ref; }
};

class Flow {
 public:
  explicit Flow(const ComponentCode& code);

  Shape shape_of(const Value& value);
  // That of its properties or items.
  Shape parts_of(const Shape& shape, std::string_view name = {});

  // What becomes of a value of that shape through all the uses of a member, a prop or a variable.
  Constancy of_member(std::string_view name, Shape shape);
  Constancy of_prop(std::string_view name);
  Constancy of_variable(const js::Declaration& variable, const Module& module, const Shape& shape);

 private:
  struct Step {
    Site site;
    Shape shape;
    int hops = 0;  // From name to name. Counting them ends a cycle.
  };

  bool spend(std::size_t steps);
  void add_to_shape(Shape& shape, const Value& value, int depth);
  Constancy finish();
  void note(Constancy verdict);
  void go_to(const js::Node* node, const Shape& shape);
  void go_to_member(std::string_view name, Shape shape);
  void go_to_variable(const js::Declaration* variable, const Module* module, const Shape& shape);
  void go_to_parameter(const Site& function, std::size_t index, const Shape& shape);

  void follow();
  void follow_access(const js::Member& access);
  void follow_argument(const js::Call& call);
  void follow_result();
  void follow_binding(const source::Expression& expression);
  Site function_called(const js::Call& call) const;

  const ComponentCode& code_;
  std::size_t steps_left_;
  std::vector<Step> pending_;
  Step at_;
  Constancy verdict_ = Constancy::fixed;
};

}  // namespace vtc::optimize
