#pragma once

#include <optional>
#include <string_view>

#include "analysis/project/script/creation.h"
#include "migration/audit/start_up/vue_uses.h"

// From `new Vue(options).$mount(target)` to `createApp(options).mount(target)`.
namespace vtc::audit {

using project::Creation;

// The pieces of the new code, as patterns.
struct AppCode {
  std::string_view creation;
  List<std::string_view> plugins;  // What were the options `router`, `store` and the like.
  std::string_view target;
};

struct AppCodeChoices {
  std::string_view subclass;         // The component that was constructed; empty for Vue itself.
  bool keeps_wrapper = false;        // A root that only renders one component stays an instance of its own.
  bool has_plugins_already = false;  // So the options that name them are dropped.
  List<std::string_view> props;      // Besides `propsData`.
  std::string_view preparation;      // Statements to run between creating the instance and mounting it.
};

// It takes the edits made so far inside the options. None where the options are out of reach.
std::optional<AppCode> take_app_code(const Creation& creation, const AppCodeChoices& choices, ScriptEditor& editor,
                                     const Context& context);

// Whether an option leaves the object that `createApp` gets.
bool is_option_of_start(const js::Node* item);

// The `App` of `render: h => h(App)`, `...App`, or `components: { App }` with `template: '<App/>'`; else null.
const js::Node* rendered_component(const Creation& creation, const Context& context);

// Whether statements can go right before the creation, and run whenever it does.
bool has_own_statement(const Creation& creation, const js::Scopes& scopes);
// Whether the variable that holds the instance serves for nothing but mounting it.
bool drops_holder(const Creation& creation, const Context& context);

// Puts `statements` before the creation, and mounts `app` where the instance was mounted.
// Returns false if the instance is used before it can exist.
bool write_mount(const Creation& creation, std::string_view statements, std::string_view app, std::string_view target,
                 ScriptEditor& editor, const Context& context);

// `app.use(plugin)` for each, as statements or as a chain.
std::string_view use_statements(std::string_view app, const List<std::string_view>& plugins, const ScriptEditor& editor,
                                Arena& arena);
std::string_view use_chain(std::string_view app, const List<std::string_view>& plugins, Arena& arena);

}  // namespace vtc::audit
