#pragma once

#include "analysis/explain/explain.h"
#include "optimize/facts/flow.h"

namespace vtc::optimize {

// What a component does with a prop that it is given.
struct PropUse {
  bool is_rendered = false;  // By its template, or through the computed values and methods that it uses.
  bool is_watched = false;
  Constancy constancy = Constancy::fixed;  // `live` if the component changes the value in place.
};

// What sparing a component its render saves, and could take away.
struct ChildRender {
  explain::PerVersion<explain::Cost> cost;
  NameMap<PropUse> props;
  // Its template reads members alone: no call, filter, directive, field or component may rely on being run again.
  bool shows_only_state = true;
  List<std::string_view> shown_objects;  // The members in its template that may hold an object.
};

// The children that one worker has read.
class Children {
 public:
  explicit Children(const explain::Settings& settings) : settings_(&settings) {}

  // Null unless it is a .vue file whose template was read.
  const ChildRender* find(const project::Component& child, project::ModuleCache& modules);

 private:
  const ChildRender* read(const project::Component& child, project::ModuleCache& modules);

  const explain::Settings* settings_;
  NameMap<const ChildRender*> by_file_;
  Arena kept_;
  Arena scratch_;
};

}  // namespace vtc::optimize
