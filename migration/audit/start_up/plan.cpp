#include "migration/audit/start_up/plan.h"

#include <algorithm>

#include "common/base/paths.h"
#include "migration/audit/start_up/entry.h"
#include "migration/audit/start_up/installer.h"

namespace vtc::audit {
namespace {

// Moving a statement looks at all the edits of its file.
constexpr std::size_t most_uses_in_file = 2000;

// `const Vue = require('vue')` would still work, but has lost its last use.
void remove_whole_package(const List<VueUse>& uses, bool changes_all, const EarlyStatements& early,
                          const project::Module& module, ScriptEditor& editor) {
  if (uses.empty() || uses.front().source != VueUse::Source::whole_package) return;
  const js::Declaration* const name = module.scopes().declaration_of(uses.front().vue);
  const auto goes = [&](const VueUse& use) {
    return module.scopes().declaration_of(use.vue) == name && (changes_all || early.hold(use.vue));
  };
  if (name != nullptr && !name->is_exported && name->references.size() == uses.size() &&
      std::all_of(uses.begin(), uses.end(), goes) && !module.document->scripts().is_typescript())
    editor.remove_import(*name);
}

// A script that neither imports nor exports may have a <script> tag of its own.
bool is_bundled(const project::Module& module) {
  const js::Nodes statements = top_statements(module);
  return module.document->blocks() != nullptr || module.document->layout().is_commonjs ||
         std::any_of(statements.begin(), statements.end(), [](const js::Node* statement) {
           return js::as<js::ModuleDeclaration>(statement) != nullptr || statement->kind == js::Kind::export_default;
         });
}

class StartUpPlanner {
 public:
  StartUpPlanner(const List<Creation>& roots, const Context& context)
      : roots_(roots), context_(context), arena_(context.arena()), files_(context.app().start_up()) {}

  List<StartUpChange> plan() {
    const List<LoadedModule> loaded = modules_before(context_.module(), context_);
    const List<const project::Module*> later = modules_after(loaded);
    read_uses(context_.module());
    for (const LoadedModule& each : loaded) read_uses(*each.module);
    for (const project::Module* module : later) read_uses(*module);

    if (std::any_of(uses_.begin(), uses_.end(), [](const auto& file) { return file.value.size() > most_uses_in_file; }))
      return {};

    const List<VueUse> own_uses = uses_in(context_.file());
    EntryWriter entry(roots_, own_uses, add_change(context_.file()), context_);
    app_name_ = entry.app_name();
    has_several_ = !entry.has_one_application();
    can_export_ = !has_several_ && !context_.module().is_commonjs && files_.main_entry() == context_.file();

    EarlyStatementFinder finder(context_, uses_);
    List<EarlyStatements> early;
    for (const LoadedModule& each : loaded) note_obstacles(each, early.push_back(arena_, finder.find(*each.module)));
    for (std::size_t index = 0; index < loaded.size(); ++index) change_module(loaded[index], early[index]);
    for (const project::Module* module : later) change_module({module}, {});
    return entry.write(installers_, is_exported_, finder) ? changes_ : List<StartUpChange>();
  }

 private:
  // Those that load on demand, and find the application running. What another entry loads must not import this one.
  List<const project::Module*> modules_after(const List<LoadedModule>& loaded) {
    List<const project::Module*> later;
    if (files_.main_entry() != context_.file()) return later;
    NameMap<bool> is_loaded;
    for (const LoadedModule& each : loaded) is_loaded.at(arena_, each.module->path);
    for (const std::string_view entry : files_.entries()) {
      const bool is_other_page = entry != context_.file() && !is_loaded.contains(entry);
      is_loaded.at(arena_, entry);
      if (!is_other_page) continue;
      for (const LoadedModule& each : modules_before(context_.module_at(entry), context_))
        cannot_import_.at(arena_, each.module->path);
    }
    for (const std::string_view file : files_.users_of_vue()) {
      if (is_loaded.contains(file) || !path_within(parent_folder(context_.file()), file)) continue;
      const project::Module& module = context_.module_at(file);
      if (is_bundled(module)) later.push_back(arena_, &module);
    }
    return later;
  }

  void read_uses(const project::Module& module) {
    if (!project::may_use_vue(module.document->index())) return;
    for (const VueUse& use : find_vue_uses(module, context_)) {
      if (use.needs_application()) uses_.at(arena_, module.path).push_back(arena_, use);
    }
  }

  List<VueUse> uses_in(std::string_view file) const {
    return uses_.contains(file) ? *uses_.find(file) : List<VueUse>();
  }

  FixDraft& add_change(std::string_view file) {
    FixDraft& fix = *arena_.make<FixDraft>(&arena_, file, "Create the application, and register everything on it");
    fix.vue3_only().last().in_group("start-up", files_.entries().empty() ? file : files_.entries().front());
    fix.assuming(
        "each plugin has a Vue 3 release, nothing needs the application before it is created, and the page's layout "
        "allows for the mount target staying around the root");
    changes_.push_back(arena_, {file, uses_in(file), &fix});
    return fix;
  }

  void note_obstacles(const LoadedModule& loaded, const EarlyStatements& early) {
    // An import of the entry would make it run too soon.
    if (loaded.via == nullptr) cannot_import_.at(arena_, loaded.module->path);
    // A file with a root of its own changes with that root.
    const bool is_stuck =
        early.is_stuck || (loaded.is_conditional && !early.all.empty()) || files_.is_entry(loaded.module->path);
    if (!is_stuck) return;
    left_alone_.at(arena_, loaded.module->path);
    for (const std::string_view file : early.callees) cannot_import_.at(arena_, file);
  }

  void change_module(const LoadedModule& loaded, const EarlyStatements& early) {
    const project::Module& module = *loaded.module;
    const List<VueUse> uses = uses_in(module.path);
    const bool imports = can_export_ && !cannot_import_.contains(module.path) &&
                         std::any_of(uses.begin(), uses.end(), [&](const VueUse& use) { return !early.hold(use.vue); });
    if (left_alone_.contains(module.path) || (early.all.empty() && !imports)) return;

    ScriptEditor editor(context_, module, add_change(module.path));
    const std::string_view wanted = wanted_app_name(module);
    const std::string_view imported = imports ? import_application(module, wanted, editor) : "";
    const std::string_view parameter = imported == wanted ? wanted : editor.fresh_name(wanted);
    for (const VueUse& use : uses) {
      if (early.hold(use.vue) || imports) use_application(use, early.hold(use.vue) ? parameter : imported, editor);
    }
    is_exported_ |= imports;
    remove_whole_package(uses, imports, early, module, editor);
    if (early.all.empty()) return;
    const std::string_view values = has_several_ ? take_shared_values(early, uses, module, editor, arena_) : "";
    installers_.push_back(arena_, {loaded, export_installer(early, parameter, values, module, editor, arena_)});
  }

  // The entry is still loading when this module does, so `require` has to wait until the application is used.
  std::string_view import_application(const project::Module& module, std::string_view wanted,
                                      ScriptEditor& editor) const {
    const std::string_view request = editor.request_for(context_.file());
    if (module.document->layout().is_commonjs || context_.document().layout().is_commonjs)
      return context_.format("require({}).{}", {editor.string(request), app_name_});
    return editor.import_name(request, app_name_, nullptr,
                              module.document->scripts().uses_name(app_name_) ? wanted : app_name_);
  }

  const List<Creation>& roots_;
  const Context& context_;
  Arena& arena_;
  const project::StartUpFiles& files_;
  NameMap<List<VueUse>> uses_;
  NameMap<bool> cannot_import_;
  NameMap<bool> left_alone_;
  List<StartUpChange> changes_;
  List<Installer> installers_;
  std::string_view app_name_;
  bool has_several_ = false;
  bool can_export_ = false;
  bool is_exported_ = false;
};

}  // namespace

bool is_application_root(const Creation& creation, const Context& context) {
  return creation.is_root && context.app().start_up().is_entry(context.file());
}

List<Creation> find_roots(const Context& context) {
  List<Creation> roots;
  if (!context.app().start_up().is_entry(context.file())) return roots;
  for (const Creation& creation : project::find_creations(context.module(), context.evaluator(), context.arena())) {
    if (creation.is_root) roots.push_back(context.arena(), creation);
  }
  return roots;
}

List<StartUpChange> plan_start_up(const List<Creation>& roots, const Context& context) {
  // Each root holds the whole fix.
  constexpr std::size_t most_roots = 50;
  return roots.empty() || roots.size() > most_roots ? List<StartUpChange>() : StartUpPlanner(roots, context).plan();
}

}  // namespace vtc::audit
