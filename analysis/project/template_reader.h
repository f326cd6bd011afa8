#pragma once

#include "analysis/project/script/component_reader.h"

namespace vtc::project {

// A component tag of a template, once however often it occurs.
struct TagUse {
  std::string_view tag;
  bool passes_class = false;
  List<std::string_view> native_events;  // Those that it listens to with `.native`.
};

// Adds what the file's template shows to the component. The tags that it returns are in the store.
List<TagUse> read_template(const Module& module, ComponentReader& reader, const Reading& reading);

}  // namespace vtc::project
