#include "migration/audit/rewriting/filter_calls.h"

#include <algorithm>

#include "analysis/project/asset_lookup.h"
#include "common/js/parse.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::audit {

std::string_view FilterCalls::callee_of(std::string_view name) {
  Arena& arena = context_.arena();
  const std::string_view camel = camelize(arena, name);
  const auto access = [this](std::string_view key) {
    return context_.format(contains(key, '-') ? "$options.filters[`{}`]" : "$options.filters.{}", {key});
  };
  const project::Component& component = context_.component();
  const project::Spellings spellings = project::spellings_of(name, arena);
  // The application's scripts are asked only where the component does not settle it.
  const auto* const own = std::find_if(spellings.begin(), spellings.end(),
                                       [&](std::string_view key) { return component.own_filters.contains(key); });
  if (own != spellings.end()) return access(*own);
  const auto& globals = context_.globals().filters;
  const auto [key, is_global] = project::find_asset(spellings, component, &project::Component::own_filters, globals);
  if (key.empty()) return {};
  if (!is_global) return component.last_with_filters()->own_filters.contains(key) ? access(key) : "";
  const project::GlobalFilter* const global = globals.find(key);
  if (global->module.empty() && global->code.empty()) return {};
  borrowed_.at(arena, camel) = global;
  return access(camel);
}

bool FilterCalls::register_borrowed(FixDraft& fix) const {
  if (borrowed_.empty()) return true;
  const project::Component& component = context_.component();
  // On Vue 3 a new `filters` option would replace that of a mixin.
  if (component.own_filters.empty() && component.last_with_filters() != nullptr) return false;

  ScriptEditor editor(context_, fix);
  List<std::string_view> entries;
  for (const auto& [name, filter] : borrowed_) {
    std::string_view function;
    if (!filter->module.empty()) {
      function = editor.import_name(editor.request_for(filter->module), filter->exported, nullptr, name);
    }
    if (function.empty()) {
      function = filter->code;
      fix.assuming("the component may have its own copy of the global filter");
    }
    if (function.empty()) return false;
    entries.push_back(context_.arena(), function == name ? name : context_.format("{}: {}", {name, function}));
  }
  return editor.add_to_option("filters", entries);
}

}  // namespace vtc::audit
