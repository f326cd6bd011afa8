#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

// The three libraries that an application's root is given: Vue Router, Vuex and vue-i18n.
namespace vtc::audit {

struct Companion {
  std::string_view package;
  std::string_view global;       // Its name where a <script> tag loads it.
  std::string_view constructor;  // The way to it from the package.
  std::string_view factory;      // What replaces `new`.
  std::string_view usual_name;   // Of what either makes.
};

inline constexpr Companion vue_router{"vue-router", "VueRouter", "", "createRouter", "router"};
inline constexpr Companion vuex{"vuex", "Vuex", "Store", "createStore", "store"};
inline constexpr Companion vue_i18n{"vue-i18n", "VueI18n", "", "createI18n", "i18n"};

// The way from the package to what the expression stands for, such as `prototype.push`; empty for its default export.
std::optional<std::string_view> companion_api(const Value& expression, const Companion& companion,
                                              project::Evaluator& evaluator);
inline std::optional<std::string_view> companion_api(const js::Node* node, const Companion& companion,
                                                     const Context& context) {
  return companion_api(context.script().at(node), companion, context.evaluator());
}

// Whether it makes the router, the store or the i18n object, with `new` or with the factory.
bool is_creation(const Value& call, const Companion& companion, project::Evaluator& evaluator);
// That call, if the expression leads to it through variables, imports and functions that return it.
Value creation_of(const Value& expression, const Companion& companion, project::Evaluator& evaluator);

enum class Evidence : std::uint8_t {
  none,
  name,     // It is called `router`, say, and comes from somewhere out of sight, as a parameter does.
  binding,  // It leads to the creation, or is an instance's `$router` or `$store`.
};

// For an expression of a script or of the template.
Evidence stands_for(const js::Node* node, const Companion& companion, const Context& context);

// A finding that rests on a name is only possible, and its fix unsafe.
Draft& report_use(Context& context, Evidence evidence, Span span, std::string_view message,
                  Context::Arguments arguments = {});
FixDraft& fix_use(Draft& draft, std::string_view description, const js::Node& owner, const Companion& companion,
                  const Context& context);

// How to say a named export at `use`, which mentions the package. It is imported if need be.
std::string_view companion_export(std::string_view name, const js::Node* use, const Companion& companion,
                                  ScriptEditor& editor, const Context& context);

}  // namespace vtc::audit
