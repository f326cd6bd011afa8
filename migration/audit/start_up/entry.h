#pragma once

#include <string_view>

#include "migration/audit/start_up/create_app.h"
#include "migration/audit/start_up/early_statements.h"
#include "migration/audit/start_up/load_order.h"

namespace vtc::audit {

// A function that another module now exports, and that the entry must run on the application.
struct Installer {
  LoadedModule source;
  std::string_view exported;
};

// Rewrites the audited file, which creates the roots.
class EntryWriter {
 public:
  EntryWriter(const List<Creation>& roots, const List<VueUse>& uses, FixDraft& fix, const Context& context);

  // Whether one application is created once, at the top level, where all code can get at it.
  // Otherwise each root creates its own, and installs the same things.
  bool has_one_application() const { return has_one_application_; }
  std::string_view app_name() const { return app_; }

  // Returns false if the file's order leaves no place for the application.
  bool write(const List<Installer>& installers, bool exports_application, EarlyStatementFinder& finder);

 private:
  struct Installation {
    const js::Node* via;  // Null unless it is a statement that requires the module.
    std::string_view plugin;
  };

  bool is_usual_name_free() const;
  bool runs_once(const Creation& root) const;
  bool read_needs(const Creation& root);
  const js::Node* first_to_need_application(bool others_need_it) const;
  const js::Node* first_local_use(const EarlyStatements& early) const;
  Installation require_installer(const Installer& installer, std::string_view wanted);
  Installation import_installer(const Installer& installer);
  bool write_application(const List<Installation>& installations, bool is_exported, EarlyStatementFinder& finder);
  bool write_applications(const List<Installation>& installations, EarlyStatementFinder& finder);
  AppCodeChoices choices_for(const Creation& root) const;

  const List<Creation>& roots_;
  const List<VueUse>& uses_;
  const Context& context_;
  const project::Module& module_;
  const js::Scopes& scopes_;
  Arena& arena_;
  ScriptEditor editor_;
  List<const js::Node*> needed_;  // The top-level statements that must run before the options are read.
  NameMap<const js::ModuleDeclaration*> imports_;  // By file, one that can take another name.
  bool has_one_application_ = false;
  std::string_view app_;
};

}  // namespace vtc::audit
