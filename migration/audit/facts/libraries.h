#pragma once

#include <optional>
#include <string_view>

#include "common/base/scheduler.h"
#include "migration/audit/context.h"
#include "migration/catalogue/library.h"

// Which of the catalogue's libraries an application uses, and which of its tags are theirs.
namespace vtc::audit {

// Before any rule runs: reads the libraries that the project's applications use.
void open_libraries(Options& options, project::Project& project, const FileSource& files, Scheduler& scheduler);

bool is_package_of(const catalogue::Release& release, std::string_view request);

struct UsedLibrary {
  const catalogue::Library* library = nullptr;
  // The application asks for the successor already, so what is valid there is taken to be meant.
  bool is_switched = false;

  const catalogue::Library* operator->() const { return library; }
  std::string_view successor() const { return library->new_release.title; }
};

List<UsedLibrary> used_libraries(const Context& context);
// By the name of its catalogue file.
std::optional<UsedLibrary> used_library(std::string_view name, const Context& context);

// An element that is one of a library's components.
struct LibraryTag {
  const Element* element = nullptr;
  UsedLibrary library;
  std::string_view name;  // As the catalogue has it.
  const catalogue::Tag* entry = nullptr;
  // Where `element` is a component of the project whose `$attrs` reach the library's: that one, in its own file, and
  // the components on the way.
  const Element* inner = nullptr;
  List<const project::Component*> wrappers;

  // Whether one of those keeps the prop, whose name is in kebab case, for itself.
  bool wrapper_takes(std::string_view prop, Arena& arena) const;
  // The first of a change's alternatives whose `when` and `inside` hold here; null if there is none.
  const catalogue::Change* choose(const catalogue::Change* change, const Context& context) const;
  // What one of the entry's tables says here about a name in any spelling.
  catalogue::Match find(const catalogue::Table& table, std::string_view spelling, const Context& context) const;
};

// None for any other element, and for a component of the project that has the same name.
std::optional<LibraryTag> library_tag(const Element& element, const Context& context);
// The same in the template of another file.
std::optional<LibraryTag> library_tag(const Element& element, std::string_view file, const Context& context);
// The same, if it has this name in the catalogue.
bool is_library_tag(const Element* element, std::string_view name, const Context& context);

// The prop that `name`, `:name` or `v-model:name` sets, in kebab case; empty for any other attribute.
std::string_view prop_name(const Attribute& attribute, Arena& arena);
// The first attribute that sets the prop, whose name is in kebab case.
const Attribute* find_prop(const Element& element, std::string_view name, Arena& arena);

// Whether the attribute sets a prop that the library's successor lacks, which makes it the business of library-prop.
bool library_renames_prop(const Attribute& attribute, const Context& context);

}  // namespace vtc::audit
