#pragma once

#include <cstdint>
#include <string_view>

#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

namespace vtc::audit {

// One mention of Vue 2's constructor, by what becomes of it.
struct VueUse {
  enum class Kind : std::uint8_t {
    other,         // It still works, or belongs to a rule about something else.
    application,   // The application takes Vue's place: a registration, `prototype`, `config`, or Vue as an argument.
    registered,    // `Vue.component` or `Vue.directive`, for the definition that it returns.
    old_setting,   // A key of `config` that is gone.
    function,      // It has become an export.
    auto_install,  // `Vue.use` where the page has a global Vue.
    exposure,      // `window.Vue = Vue`.
    removed,
  };
  enum class Source : std::uint8_t {
    default_export,
    whole_package,  // `import *`, `require` or a global, which on Vue 3 hold the exports.
    parameter,      // Of a plugin, which on Vue 3 gets the application.
  };

  Kind kind = Kind::other;
  Source source = Source::default_export;
  const js::Node* vue = nullptr;
  const js::Node* access = nullptr;  // As far as the kind depends on it, such as `Vue.config.silent`; else `vue`.
  std::string_view name;             // The first member; empty if there is none.

  bool needs_application() const { return kind == Kind::application && source != Source::parameter; }
};

// In source order.
List<VueUse> find_vue_uses(const project::Module& module, const Context& context);
// None unless the node stands for Vue.
std::optional<VueUse> vue_use_at(const js::Node* node, const project::Module& module, const Context& context);

// The code for one of Vue 3's exports where `vue`, which may be null, stands now. It is imported if need be.
std::string_view vue_export(std::string_view name, const js::Node* vue, ScriptEditor& editor, const Context& context);

// Makes a use of kind `application` work on the application that `app` gives.
void use_application(const VueUse& use, std::string_view app, ScriptEditor& editor);

}  // namespace vtc::audit
