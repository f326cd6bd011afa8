#pragma once

#include "migration/audit/facts/libraries.h"

namespace vtc::audit {

// The module that stands in for Element UI's global settings, and the place where the application can install it. That
// is looked for in the audited file, in the entry, and in the modules that the entry imports.
class ElementSettings {
 public:
  explicit ElementSettings(const Context& context);

  bool is_installed() const { return is_installed_; }
  // Whether the whole library is installed, not single components.
  bool has_plugin() const { return plugin_.node != nullptr; }
  // Has the fix add the module and install it, as far as that is still to do. Gives its path, or else nothing.
  std::string_view add_to(FixDraft& fix) const;

 private:
  void search(const project::Module& module, bool is_entry);
  bool install(std::string_view path, FixDraft& fix) const;

  const Context& context_;
  bool is_installed_ = false;
  project::Value plugin_;      // `app.use(Element, options)`
  project::Value assignment_;  // `app.config.globalProperties.$ELEMENT = options`
  project::Value mount_;       // `app.mount(target)`
};

}  // namespace vtc::audit
