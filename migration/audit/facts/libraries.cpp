#include "migration/audit/facts/libraries.h"

#include <algorithm>

#include "analysis/project/project.h"
#include "common/js/query.h"
#include "migration/audit/audit.h"
#include "migration/catalogue/shelf.h"

namespace vtc::audit {
namespace {

bool uses_release(const project::App& app, const catalogue::Release& release) {
  return std::any_of(release.packages.begin(), release.packages.end(),
                     [&](std::string_view package) { return app.uses_package(package); });
}

bool comes_from(const project::Registration& registration, const UsedLibrary& library) {
  const std::string_view package = project::package_of(registration.request);
  return is_package_of(library->old_release, package) || is_package_of(library->new_release, package);
}

bool is_another_component(const project::Resolution& found, const UsedLibrary& library) {
  if (found.registration != nullptr && found.registration->is_from_library)
    return !comes_from(*found.registration, library);
  return found.component != nullptr && !found.is_guess;
}

// The tag of a component that is registered under a name of the project's choice, as in `components: { Button }`.
std::string_view tag_of_export(std::string_view exported, const UsedLibrary& library, Arena& arena) {
  // A package with one component exports that, by default or under any name.
  if (library->tags.size() == 1) return library->tags.begin()->name;
  if (library->tags.empty() || exported.empty()) return {};
  const std::string_view name = hyphenate(arena, exported);
  const std::string_view any_tag = library->tags.begin()->name;
  return library->tags.contains(name) ? name : arena.concat({any_tag.substr(0, any_tag.find('-') + 1), name});
}

bool listens_to(const Element& element, std::string_view event, Arena& arena) {
  return std::any_of(element.attributes.begin(), element.attributes.end(), [&](const Attribute& attribute) {
    const bool writes_back = attribute.directive == Directive::model || attribute.modifier("sync") != nullptr;
    return attribute.spreads(Directive::on) || hyphenate(arena, attribute.event()) == event ||
           (writes_back && arena.concat({"update:", prop_name(attribute, arena)}) == event);
  });
}

bool meets_condition(const Element& element, const catalogue::Markup& condition, Arena& arena) {
  if (condition.name.starts_with('@'))
    return listens_to(element, condition.name.substr(1), arena) != condition.is_negated;
  const Attribute* const prop =
      condition.name == "v-model" ? element.find(Directive::model) : find_prop(element, condition.name, arena);
  if (prop == nullptr || js::is_boolean(prop->value_syntax(), false)) return condition.is_negated;
  if (!condition.has_value) return !condition.is_negated;
  const std::optional<std::string_view> value = prop->is_static() ? prop->value : js::string_of(prop->value_syntax());
  const std::string_view wanted = condition.value;
  const bool is_part = wanted.size() > 2 && wanted.starts_with('*') && wanted.ends_with('*');
  return value &&
         (is_part ? contains(*value, wanted.substr(1, wanted.size() - 2)) : *value == wanted) != condition.is_negated;
}

bool stands_inside(const Element& element, std::string_view tag) {
  const Element* parent = element.parent;
  while (parent != nullptr && parent->is_template()) parent = parent->parent;
  return parent != nullptr && parent->renders(tag);
}

// Without its element.
std::optional<LibraryTag> find_library_tag(std::string_view tag, std::string_view file, const Context& context) {
  for (const UsedLibrary& used : used_libraries(context)) {
    const std::string_view name = hyphenate(context.arena(), tag);
    if (const catalogue::Tag* const* const entry = used->tags.find(name)) {
      if (!is_another_component(context.find_tag(file, tag), used)) return LibraryTag{nullptr, used, name, *entry};
      continue;
    }
    const project::Registration* const registration =
        context.project().find_tag(file, tag, context.arena()).registration;
    if (registration == nullptr || !comes_from(*registration, used)) continue;
    const std::string_view own_name = tag_of_export(registration->exported, used, context.arena());
    if (const catalogue::Tag* const* const entry = used->tags.find(own_name)) {
      catalogue::Tag& parts = *context.arena().make<catalogue::Tag>(**entry);
      // The name stays the project's, and library-import sees to what it stands for.
      parts.change = nullptr;
      return LibraryTag{nullptr, used, own_name, &parts};
    }
  }
  return std::nullopt;
}

}  // namespace

bool is_package_of(const catalogue::Release& release, std::string_view request) {
  return std::find(release.packages.begin(), release.packages.end(), request) != release.packages.end();
}

void open_libraries(Options& options, project::Project& project, const FileSource& files, Scheduler& scheduler) {
  if (options.shelf == nullptr) options.shelf = std::make_shared<catalogue::Shelf>();
  std::vector<const project::App*> users;
  for (const project::App& app : project.apps()) {
    options.shelf->open([&](std::string_view package) { return app.uses_package(package); });
    for (const catalogue::Library* library : options.shelf->libraries()) {
      if (uses_release(app, library->old_release) || uses_release(app, library->new_release)) users.push_back(&app);
    }
  }
  project.read_styled_classes(users, files, scheduler);
}

List<UsedLibrary> used_libraries(const Context& context) {
  return context.remember(&context, [&] {
    List<UsedLibrary> used;
    for (const catalogue::Library* library : context.options().shelf->libraries()) {
      const bool uses_old = uses_release(context.app(), library->old_release);
      if (uses_old || uses_release(context.app(), library->new_release)) {
        used.push_back(context.arena(), {library, !uses_old || context.is_on_vue3()});
      }
    }
    return used;
  });
}

std::optional<UsedLibrary> used_library(std::string_view name, const Context& context) {
  for (const UsedLibrary& used : used_libraries(context)) {
    if (used->name == name) return used;
  }
  return std::nullopt;
}

bool LibraryTag::wrapper_takes(std::string_view prop, Arena& arena) const {
  return std::any_of(wrappers.begin(), wrappers.end(),
                     [&](const project::Component* wrapper) { return wrapper->has_prop(camelize(arena, prop)); });
}

const catalogue::Change* LibraryTag::choose(const catalogue::Change* change, const Context& context) const {
  const auto holds = [&](const catalogue::Markup& condition) {
    const bool is_met = meets_condition(*element, condition, context.arena());
    if (inner == nullptr) return is_met;
    const bool is_met_inside = meets_condition(*inner, condition, context.arena());
    return condition.is_negated ? is_met && is_met_inside : is_met || is_met_inside;
  };
  for (; change != nullptr; change = change->otherwise) {
    const bool is_inside = change->inside.empty() || stands_inside(*element, change->inside);
    if (is_inside && std::all_of(change->when.begin(), change->when.end(), holds)) return change;
  }
  return nullptr;
}

catalogue::Match LibraryTag::find(const catalogue::Table& table, std::string_view spelling,
                                  const Context& context) const {
  if (spelling.empty()) return {};
  catalogue::Match match = table.find(hyphenate(context.arena(), spelling), context.arena());
  match.change = choose(match.change, context);
  return match;
}

std::optional<LibraryTag> library_tag(const Element& element, const Context& context) {
  return library_tag(element, context.file(), context);
}

std::optional<LibraryTag> library_tag(const Element& element, std::string_view file, const Context& context) {
  if (!element.is_component() || element.in_v_pre) return std::nullopt;
  const auto find = [&] { return find_library_tag(element.rendered_tag(), file, context); };
  std::optional<LibraryTag> tag = file == context.file() ? context.remember(element.rendered_tag(), find) : find();
  if (tag) tag->element = &element;
  return tag;
}

bool is_library_tag(const Element* element, std::string_view name, const Context& context) {
  const std::optional<LibraryTag> tag = element != nullptr ? library_tag(*element, context) : std::nullopt;
  return tag && tag->name == name;
}

std::string_view prop_name(const Attribute& attribute, Arena& arena) {
  const bool is_named_model = attribute.directive == Directive::model && attribute.dynamic_argument == nullptr;
  return hyphenate(arena, is_named_model ? attribute.argument : attribute.target());
}

const Attribute* find_prop(const Element& element, std::string_view name, Arena& arena) {
  for (const Attribute& attribute : element.attributes) {
    if (prop_name(attribute, arena) == name) return &attribute;
  }
  return nullptr;
}

bool library_renames_prop(const Attribute& attribute, const Context& context) {
  const std::optional<LibraryTag> tag = library_tag(*attribute.element, context);
  if (!tag) return false;
  const catalogue::Match match = tag->find(tag->entry->props, prop_name(attribute, context.arena()), context);
  return match && match->ends_name() && !(match->is_ambiguous && tag->library.is_switched);
}

}  // namespace vtc::audit
