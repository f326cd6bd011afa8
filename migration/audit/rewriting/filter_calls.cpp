#include "migration/audit/rewriting/filter_calls.h"

#include "common/base/paths.h"
#include "common/js/parse.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::audit {
namespace {

std::string import_request(std::string_view importer, std::string_view module) {
  if (has_extension(module, "js") || has_extension(module, "ts")) module.remove_suffix(3);
  const std::string path = relative_path(parent_folder(importer), module);
  return path.starts_with("../") ? path : "./" + path;
}

}  // namespace

std::string_view FilterCalls::callee_of(std::string_view name) {
  Arena& arena = context_.arena();
  const std::string_view camel = camelize(arena, name);
  const auto access = [this](std::string_view key) {
    return context_.format(contains(key, '-') ? "$options.filters[`{}`]" : "$options.filters.{}", {key});
  };
  const project::Component& component = context_.component();
  const auto spellings = {name, camel, capitalize(arena, camel)};
  for (const std::string_view key : spellings) {
    if (component.find(&project::Component::own_filters, key) == nullptr) continue;
    return component.last_with_filters()->own_filters.contains(key) ? access(key) : "";
  }
  for (const std::string_view key : spellings) {
    const project::GlobalFilter* const global = context_.globals().filters.find(key);
    if (global == nullptr || (global->module.empty() && global->code.empty())) continue;
    borrowed_.at(arena, camel) = global;
    return access(camel);
  }
  return {};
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
      const std::string_view request = context_.arena().copy(import_request(context_.file(), filter->module));
      function = editor.import_name(request, filter->exported, nullptr, name);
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
