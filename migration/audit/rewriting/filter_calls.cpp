#include "migration/audit/rewriting/filter_calls.h"

#include "common/base/paths.h"
#include "common/js/parse.h"
#include "migration/audit/rewriting/scripts.h"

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
  const auto spellings = {name, camel, capitalize(arena, camel)};
  for (const std::string_view key : spellings) {
    if (const bool* survives = context_.component().filters.find(key)) return *survives ? access(key) : "";
  }
  for (const std::string_view key : spellings) {
    const project::GlobalFilter* const global = context_.project().app(context_.file()).globals().filters.find(key);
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
  if (!component.has_own_filters && !component.filters.empty()) return false;

  Buffer entries(context_.arena());
  for (const auto& [name, filter] : borrowed_) {
    std::string_view function = import_into(fix, name, *filter);
    if (function.empty()) {
      function = filter->code;
      fix.assuming("the component may have its own copy of the global filter");
    }
    if (function.empty()) return false;
    entries << (entries.empty() ? "" : ", ") << name;
    if (function != name) entries << ": " << function;
  }
  if (component.has_own_filters) return add_at(context_, fix, component, component.new_filter, entries.view());
  return add_at(context_, fix, component, component.new_option,
                context_.arena().concat({"filters: { ", entries.view(), " }"}));
}

// Returns the local name; empty if the function cannot be imported.
std::string_view FilterCalls::import_into(FixDraft& fix, std::string_view name,
                                          const project::GlobalFilter& filter) const {
  const project::Component& component = context_.component();
  if (filter.module.empty() || !component.new_import.exists()) return {};
  Arena& arena = context_.arena();
  const std::string_view script = context_.text(context_.model().component->script->content);
  const bool is_free =
      !contains(script, name) &&
      js::is(js::parse(name, js::Goal::expression, {.module = true}, arena).root, js::Kind::identifier);
  const std::string_view local = is_free ? name : arena.concat({name, "Filter"});
  if (contains(script, local)) return {};

  std::string_view clause = local;
  if (filter.exported != "default")
    clause = arena.concat({"{ ", filter.exported, filter.exported == local ? "" : arena.concat({" as ", local}), " }"});
  const std::string_view request = script_string(context_, component, import_request(context_.file(), filter.module));
  add_at(context_, fix, component, component.new_import, arena.concat({"import ", clause, " from ", request}));
  return local;
}

}  // namespace vtc::audit
