#pragma once

#include <map>
#include <unordered_map>

#include "optimize/facts/interactions.h"
#include "optimize/facts/state.h"

namespace vtc::optimize {

// What makes each part of a template render again. Skipping work pays only if something else does that.
class Triggers {
 public:
  // On Vue 3 all content of a component renders on its own. On Vue 2 only scoped slots do.
  Triggers(State& state, bool is_on_vue3)
      : state_(state),
        is_on_vue3_(is_on_vue3),
        steps_left_((std::size_t{1} << 16) + 4 * state.code.module.source.size()) {}

  // Whether the element is rendered again for a change in something that the code within `own` does not read.
  bool has_other(const source::Element& element, Span own, Pace least = Pace::any);
  bool has_frequent(const source::Element& element, Span own) { return has_other(element, own, Pace::constant); }

 private:
  // A member that is not computed from others, with the first step into it: `form.name` for `form.name.length`.
  struct Source {
    std::string_view name;
    std::string_view step;
  };
  using Sources = NameMap<Source>;  // By `name.step`.

  const source::Element* owner_of_content(const source::Element* parent) const;
  void add(Source source, Sources& sources, int depth = 0);
  void add_read_by(const source::Expression& expression, Sources& sources);
  void add_changed(const Site& root, std::string_view name, Sources& sources, int depth);
  void add_changed_by(const source::Expression& listener, Sources& sources);
  void add_switches_above(const source::Element& element, Sources& sources);
  void gather();
  bool is_set_by_timer(std::string_view name) const;

  State& state_;
  bool is_on_vue3_;
  bool is_gathered_ = false;
  std::size_t steps_left_;
  std::unordered_map<const source::Element*, Sources> by_owner_;  // Null owns the component's own render.
  std::map<Pace, Sources> by_pace_;
};

}  // namespace vtc::optimize
