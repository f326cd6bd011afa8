#pragma once

#include "analysis/project/component.h"
#include "analysis/project/custom_elements.h"

namespace vtc::project {

struct GlobalFilter {
  enum class Form : std::uint8_t {
    call,    // `Vue.filter`.
    mixin,   // The `filters` of a global mixin.
    shared,  // An entry of `$filters`, which is what a call becomes.
  };
  Form form = Form::call;
  std::string_view file;  // That registers it.
};

struct FilterRegistrations {
  std::uint32_t calls = 0;
  std::string_view file_with_unseen_names;
  bool assigns_shared = false;  // Something already assigns `$filters`.

  void add(const FilterRegistrations& other) {
    calls += other.calls;
    if (file_with_unseen_names.empty()) file_with_unseen_names = other.file_with_unseen_names;
    assigns_shared |= other.assigns_shared;
  }
};

struct KeyCodeAlias {
  Location definition;
  int code = 0;  // 0 unless it is one number.
};

// What scripts register on Vue itself.
struct Globals {
  NameMap<Registration> components;                // By the name as it is registered.
  NameMap<const DirectiveDefinition*> directives;  // By the name as it is registered.
  NameMap<GlobalFilter> filters;
  NameMap<KeyCodeAlias> key_codes;
  bool registers_unseen_components = false;  // As a loop over `require.context` does.
  CustomElements custom_elements;
  FilterRegistrations filter_registrations;
};

}  // namespace vtc::project
