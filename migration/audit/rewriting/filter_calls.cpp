#include "migration/audit/rewriting/filter_calls.h"

#include <algorithm>

#include "analysis/project/filters.h"
#include "analysis/project/project.h"
#include "common/base/text.h"
#include "migration/audit/rewriting/filter_definitions.h"

namespace vtc::audit {
namespace {

using FilterForm = project::GlobalFilter::Form;

// Only a filter that is written out in the option can get another name there.
bool can_be_moved(const project::Component& holder, const Context& context) {
  return std::all_of(holder.own_filters.begin(), holder.own_filters.end(), [&](const auto& filter) {
    return filter.value || method_for_filter(filter.name, context) == filter.name;
  });
}

bool takes_whole_option(std::string_view source) {
  constexpr std::string_view option = "$options.filters";
  for (std::size_t at = source.find(option); at != std::string_view::npos; at = source.find(option, at + 1)) {
    if (!source.substr(at + option.size()).starts_with('.')) return true;
  }
  return false;
}

bool can_move_own_option(const project::Component& own, const Context& context) {
  const List<project::Definition>& all = context.script().definitions();
  const project::Definition* definition = std::find_if(all.begin(), all.end(), [&](const project::Definition& each) {
    return each.node->span.begin == own.definition.begin;
  });
  if (definition == all.end()) definition = context.script().own_definition();
  const js::Property* const option =
      definition != nullptr ? js::find_property(definition->options.node, "filters") : nullptr;
  FixDraft trial(&context.arena(), context.file(), "");
  return option != nullptr && context.script().scopes().holds(option) &&
         move_filters_to_methods(*option, context, trial);
}

}  // namespace

// A global mixin's method would meet every component's members, those of libraries included.
std::string_view method_for_filter(std::string_view name, const Context& context) {
  const project::App& app = context.app();
  const std::string_view camel = camelize(context.arena(), name);
  const std::uint8_t* const taken = app.usage().taken_filter_names.find(camel);
  const project::GlobalFilter* const global = app.globals().filters.find(name);
  const std::size_t least = global != nullptr && global->form == FilterForm::mixin ? 1 : 0;
  return project::method_name_for_filter(camel, std::max<std::size_t>(taken != nullptr ? *taken : 0, least),
                                         context.arena());
}

FileFilters::FileFilters(const Context& context, const project::Component& own, const Template& model)
    : context_(context), own_(own), app_(context.app()) {
  if (own_.own_filters.empty()) return;
  stands_alone_ = !app_.usage().files_with_inherited_filters.contains(context.file()) &&
                  context.document().script_templates().empty();
  keeps_own_option_ = context.document().hides_template() || takes_whole_option(context.document().text()) ||
                      !can_move_own_option(own, context);
  read_chains(model);
}

std::optional<FileFilters> FileFilters::of(const project::Definition& definition, const Context& context) {
  const source::ScriptTemplate* const option = context.document().template_in(definition.options.node);
  for (const project::ScriptComponent& each :
       option != nullptr ? context.project().script_components(context.file()) : List<project::ScriptComponent>()) {
    if (each.options == option->options->span.begin && option->markup != nullptr)
      return FileFilters(context, *each.component, *option->markup);
  }
  if (!definition.is_default_export) return std::nullopt;
  return FileFilters(context, context.project().component(context.file()), context.document().markup());
}

void FileFilters::read_chains(const Template& model) {
  for (const Expression* expression : model.expressions) {
    bool has_own = false;
    bool has_other = false;
    bool has_unknown = false;
    for (const Filter& filter : expression->filters) {
      const FilterHome home = find(filter.name);
      (home.is_own ? has_own : has_other) = true;
      has_unknown |= home.kind == FilterHome::Kind::unknown;
    }
    stands_alone_ &= !(has_own && has_other);
    keeps_own_option_ |= has_own && has_unknown;
  }
}

FilterHome FileFilters::find_local(std::string_view key) const {
  const project::Component* holder = own_.own_filters.contains(key) ? &own_ : nullptr;
  for (std::size_t index = own_.bases.size(); holder == nullptr && index-- > 0;) {
    if (own_.bases[index].summary->own_filters.contains(key)) holder = own_.bases[index].summary;
  }
  if (holder == nullptr) return {};
  const bool is_own = holder == &own_;
  if (is_own ? !keeps_own_option_ : can_be_moved(*holder, context_))
    return {FilterHome::Kind::method, method_for_filter(key, context_), holder->file, is_own};
  // On Vue 3 a later `filters` replaces an earlier.
  return {holder == own_.last_with_filters() ? FilterHome::Kind::option : FilterHome::Kind::unknown, key, {}, is_own};
}

FilterHome FileFilters::find(std::string_view name) const {
  const std::string_view camel = camelize(context_.arena(), name);
  const auto spellings = {name, camel, capitalize(context_.arena(), camel)};
  for (const std::string_view key : spellings) {
    if (const FilterHome home = find_local(key); !home.key.empty()) return home;
  }
  for (const std::string_view key : spellings) {
    const project::GlobalFilter* const global = app_.globals().filters.find(key);
    if (global == nullptr) continue;
    if (global->form == FilterForm::mixin)
      return {.kind = FilterHome::Kind::method,
              .key = method_for_filter(key, context_),
              .file = global->file,
              .is_global = true};
    return {.kind = FilterHome::Kind::shared,
            .key = key,
            .file = global->form == FilterForm::call ? global->file : "",
            .is_global = true};
  }
  const std::string_view loop = app_.globals().filter_registrations.file_with_unseen_names;
  if (loop.empty()) return {};
  return {.kind = FilterHome::Kind::shared, .key = name, .file = loop, .is_global = true, .is_guess = true};
}

std::string_view FileFilters::access(const FilterHome& home, char quote) const {
  if (home.kind == FilterHome::Kind::method) return home.key;
  const std::string_view owner = home.kind == FilterHome::Kind::shared ? "$filters" : "$options.filters";
  if (!contains(home.key, '-')) return context_.format("{}.{}", {owner, home.key});
  return context_.format(quote == '"' ? R"({}["{}"])" : "{}['{}']", {owner, home.key});
}

FixDraft& FileFilters::tie_use(FixDraft& fix, const FilterHome& home) const {
  if (home.is_guess)
    fix.assuming("each filter whose definition was not found is among those that are registered in a loop");
  // A functional template has neither methods nor `$filters`.
  if (own_.is_functional && home.kind != FilterHome::Kind::option) fix.vue3_only();
  return home.file.empty() ? fix : tie_definition(fix.needs_partner_in(home.file), home.is_own);
}

FixDraft& FileFilters::tie_definition(FixDraft& fix, bool is_own) const {
  if (!is_own || !stands_alone_)
    return fix.in_group("filters", context_.arena().concat({app_.layout().root, "/package.json"}));
  if (!own_.is_fully_known) fix.assuming("no mixin has a member with the name of one of the filters");
  return fix.in_group("filters", context_.file());
}

}  // namespace vtc::audit
