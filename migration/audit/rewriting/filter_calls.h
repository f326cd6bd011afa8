// What filters become: a component's or a mixin's are methods, and those of `Vue.filter` members of `$filters`.
#pragma once

#include "migration/audit/context.h"

namespace vtc::audit {

// Where the function behind a filter is, once its definition is migrated.
struct FilterHome {
  enum class Kind : std::uint8_t {
    unknown,
    method,
    shared,  // In `$filters`.
    option,  // Still in `$options.filters`, because that option cannot be moved.
  };
  Kind kind = Kind::unknown;
  std::string_view key;
  std::string_view file;  // Whose definition changes along with the use; empty if none does.
  bool is_own = false;    // The file's own component defines it.
  bool is_global = false;
  bool is_guess = false;
};

// The filters that one component can use.
class FileFilters {
 public:
  // For the template that is being checked.
  explicit FileFilters(const Context& context) : FileFilters(context, context.own_summary(), context.model()) {}
  // None unless the definition has a template, as a file's default export or as an option.
  static std::optional<FileFilters> of(const project::Definition& definition, const Context& context);

  FilterHome find(std::string_view name) const;
  // The code that gives the function, after any `this.`.
  std::string_view access(const FilterHome& home, char quote) const;
  const project::Component& own() const { return own_; }
  bool keeps_own_option() const { return keeps_own_option_; }

  // A definition and its uses change together: those of this file if they concern no other, or else all the
  // application's.
  FixDraft& tie_use(FixDraft& fix, const FilterHome& home) const;
  FixDraft& tie_definition(FixDraft& fix, bool is_own) const;

 private:
  FileFilters(const Context& context, const project::Component& own, const Template& model);
  FilterHome find_local(std::string_view key) const;
  void read_chains(const Template& model);

  const Context& context_;
  const project::Component& own_;
  const project::App& app_;
  bool keeps_own_option_ = false;
  bool stands_alone_ = true;
};

std::string_view method_for_filter(std::string_view name, const Context& context);

}  // namespace vtc::audit
