#include "migration/audit/start_up/entry.h"

#include <algorithm>
#include <utility>

#include "migration/audit/start_up/installer.h"

namespace vtc::audit {
namespace {

bool only_loads_modules(const js::Node& statement, const js::Scopes& scopes) {
  const std::span<const js::Node* const> nodes = scopes.nodes_in(&statement);
  return std::none_of(nodes.begin(), nodes.end(), [&](const js::Node* node) {
    const bool is_plain_require = project::requested_module(node) && !js::is(&statement, js::Kind::if_statement);
    return js::as<js::Call>(node) != nullptr && !is_plain_require && function_running(node, scopes) == nullptr;
  });
}

}  // namespace

EntryWriter::EntryWriter(const List<Creation>& roots, const List<VueUse>& uses, FixDraft& fix, const Context& context)
    : roots_(roots),
      uses_(uses),
      context_(context),
      module_(context.module()),
      scopes_(module_.scopes()),
      arena_(context.arena()),
      editor_(context, fix) {
  const Creation& root = roots.front();
  has_one_application_ = roots.size() == 1 && runs_once(root) && read_needs(root);
  const bool frees_name = has_one_application_ && js::name_of(root.holder) == "app" && drops_holder(root, context);
  const bool takes_usual_name = frees_name || is_usual_name_free();
  if (takes_usual_name) editor_.allow_name("app");
  app_ = editor_.fresh_name(takes_usual_name ? "app" : "vueApp");
}

// An inner `app`, such as a plugin's parameter, is in the way only where Vue is used within its scope.
bool EntryWriter::is_usual_name_free() const {
  const auto sees_one = [this](const js::Node* node) {
    return node != nullptr && scopes_.lookup("app", node) != nullptr;
  };
  const auto is_global_one = [this](const js::Node* node) {
    return js::name_of(node) == "app" && scopes_.is_global(node);
  };
  return std::none_of(roots_.begin(), roots_.end(),
                      [&](const Creation& root) { return sees_one(root.node) || sees_one(root.mount); }) &&
         std::none_of(uses_.begin(), uses_.end(), [&](const VueUse& use) { return sees_one(use.vue); }) &&
         std::none_of(scopes_.nodes().begin(), scopes_.nodes().end(), is_global_one);
}

bool EntryWriter::runs_once(const Creation& root) const {
  for (const js::Node* node = root.node; node != nullptr; node = scopes_.parent(node)) {
    if (node->kind == js::Kind::loop || node->kind == js::Kind::for_each) return false;
    const auto* const function = js::as<js::Function>(node);
    if (function == nullptr) continue;
    const js::Node* const user = scopes_.user(function);
    if (js::is(user, js::Kind::call) && runs_its_callback(*js::as<js::Call>(user))) return false;
    const auto* const declarator = js::as<js::Declarator>(user);
    const js::Declaration* const name =
        scopes_.declaration_of(declarator != nullptr ? declarator->target : function->name);
    if (name != nullptr && name->references.size() > 1) return false;
  }
  return true;
}

// Returns false if the options use a name that the top level cannot see.
bool EntryWriter::read_needs(const Creation& root) {
  const js::Node* const argument = root.node->arguments.empty() ? nullptr : root.node->arguments.front();
  const js::Node* const own_statement = top_statement(root.node, module_);
  const js::Node* const rendered = rendered_component(root, context_);
  Span skipped;
  for (const js::Node* node : argument != nullptr ? scopes_.nodes_in(argument) : std::span<const js::Node* const>()) {
    const bool leaves = scopes_.parent(node) == root.options && is_option_of_start(node);
    if (leaves && js::key_of(*js::as<js::Property>(node)) != "propsData") skipped = node->span;
    const js::Declaration* const name = skipped.contains(node->span) ? nullptr : scopes_.declaration_of(node);
    if (name == nullptr || name->identifier == nullptr || argument->span.contains(name->identifier->span)) continue;
    if (scopes_.lookup(name->name, own_statement) != name) return false;
    const bool is_read_later = scopes_.function_around(node) != scopes_.function_around(root.node) && node != rendered;
    if (is_read_later || name->kind == js::DeclarationKind::function) continue;
    needed_.push_back(arena_, top_statement(name->identifier, module_));
    for (const js::Node* use : name->references) {
      const bool changes_it = scopes_.is_written(use) || scopes_.is_written(scopes_.user(use));
      if (!changes_it || use->span.begin > root.node->span.begin) continue;
      if (top_statement(use, module_) == own_statement) return false;
      needed_.push_back(arena_, top_statement(use, module_));
    }
  }
  return std::none_of(needed_.begin(), needed_.end(),
                      [&](const js::Node* each) { return each->span.begin >= own_statement->span.begin; });
}

// The first statement that must, and can, follow the creation of the application.
const js::Node* EntryWriter::first_to_need_application(bool others_need_it) const {
  std::uint32_t earliest = 0;
  for (const js::Node* statement : needed_) earliest = std::max(earliest, statement->span.end);
  const Span root = roots_.front().node->span;
  bool is_needed = false;
  for (const js::Node* statement : top_statements(module_)) {
    is_needed = is_needed || (!uses_.empty() && statement->span.contains(uses_.front().vue->span)) ||
                (others_need_it && !only_loads_modules(*statement, scopes_));
    if (statement->span.contains(root) || (is_needed && statement->span.begin >= earliest)) return statement;
  }
  return nullptr;
}

EntryWriter::Installation EntryWriter::require_installer(const Installer& installer, std::string_view wanted) {
  const js::Node* const via = installer.source.via;
  const project::Module& source = *installer.source.module;
  const bool is_whole = installer.exported == "default" && source.document->layout().is_commonjs;
  const std::string_view member = is_whole ? "" : arena_.concat({".", installer.exported});
  const js::Node* const call =
      js::is(via, js::Kind::expression_statement) ? js::as<js::Wrapper>(via)->argument : nullptr;
  if (!installer.source.is_direct || !project::requested_module(call))
    return {via, context_.format("require({}){}", {editor_.string(editor_.request_for(source.path)), member})};
  const std::string_view name = editor_.fresh_name(wanted);
  editor_.replace(call->span, context_.format("const {} = {}{}", {name, context_.text(call->span), member}));
  return {via, name};
}

EntryWriter::Installation EntryWriter::import_installer(const Installer& installer) {
  const js::Node* const via = installer.source.via;
  const std::string_view file = installer.source.module->path;
  const bool is_default = installer.exported == "default";
  const std::string_view wanted = is_default ? installer_name(file, arena_) : installer.exported;
  if (via != nullptr ? js::as<js::ModuleDeclaration>(via) == nullptr : module_.document->layout().is_commonjs)
    return require_installer(installer, wanted);

  const js::ModuleDeclaration* const import = imports_.contains(file) ? *imports_.find(file) : nullptr;
  const std::string_view request = import != nullptr ? import->source->value : editor_.request_for(file);
  const bool has_names = import != nullptr && !import->specifiers.empty();
  if ((has_names && !is_default) || (import == nullptr && via == nullptr))
    return {nullptr, editor_.import_name(request, installer.exported, nullptr, wanted)};

  // Where the module is loaded today, so that its styles and other effects keep their order.
  const std::string_view name = editor_.fresh_name(wanted);
  const std::string_view clause =
      is_default ? name : editor_.braces(name == wanted ? name : arena_.concat({wanted, " as ", name}));
  const std::string_view line =
      context_.format("import {} from {}{}", {clause, editor_.string(request), editor_.semicolon()});
  if (import == nullptr) {
    editor_.insert_after(*via, line);
  } else if (!has_names) {
    editor_.replace(editor_.without_guard(import->span), line);
  } else {
    const std::uint32_t braces = import->span.begin + static_cast<std::uint32_t>(module_.text(*import).find('{'));
    editor_.replace({braces, braces}, arena_.concat({name, ", "}));
  }
  return {nullptr, name};
}

AppCodeChoices EntryWriter::choices_for(const Creation& root) const {
  // Code that counts instances, or climbs to the root, would miss it.
  const Value component = context_.evaluator().locate(Value::of(module_, rendered_component(root, context_)));
  const std::string_view source =
      component.kind == Value::Kind::component_file ? context_.module_at(component.file).source : "";
  const js::Node* const user = scopes_.user(root.expression());
  const bool is_kept =
      !js::is(user, js::Kind::expression_statement) && !js::is(user, js::Kind::arrow) && !drops_holder(root, context_);
  return {.keeps_wrapper = is_kept || context_.project().app(module_.path).start_up().may_have_global_mixin() ||
                           contains(source, "$parent") || contains(source, "$root")};
}

bool EntryWriter::write(const List<Installer>& installers, bool exports_application, EarlyStatementFinder& finder) {
  for (const js::Node* statement : installers.empty() ? js::Nodes() : top_statements(module_)) {
    const auto* const import = js::as<js::ModuleDeclaration>(statement);
    // A namespace takes no further name, and braces without specifiers hold types.
    if (!js::is(statement, js::Kind::import_declaration) ||
        (import->specifiers.empty() ? contains(module_.text(*import), '{') : import->specifiers.back().name == "*")) {
      continue;
    }
    imports_.at(arena_, context_.evaluator().modules().resolve(import->source->value, module_).file) = import;
  }
  List<Installation> installations;
  for (const Installer& installer : installers) installations.push_back(arena_, import_installer(installer));
  return has_one_application_ ? write_application(installations, exports_application, finder)
                              : write_applications(installations, finder);
}

bool EntryWriter::write_application(const List<Installation>& installations, bool is_exported,
                                    EarlyStatementFinder& finder) {
  const Creation& root = roots_.front();
  for (const VueUse& use : uses_) use_application(use, app_, editor_);
  const std::optional<AppCode> code = take_app_code(root, choices_for(root), editor_, context_);
  if (!code) return false;
  if (uses_.empty() && installations.empty() && !is_exported && code->plugins.empty())
    return write_mount(root, "", code->creation, code->target, editor_, context_);

  const js::Node& first = *first_to_need_application(is_exported || !installations.empty());
  const EarlyStatements early = finder.find(module_, first.span.begin);
  if (early.is_stuck ||
      std::any_of(needed_.begin(), needed_.end(), [&](const js::Node* each) { return early.hold(each); }))
    return false;

  const bool is_commonjs = module_.document->layout().is_commonjs;
  Buffer start(arena_);
  start << (is_exported && !is_commonjs ? "export const " : "const ") << app_ << " = " << code->creation
        << editor_.semicolon();
  if (is_exported && is_commonjs) start << "\nexports." << app_ << " = " << app_ << editor_.semicolon();
  List<std::string_view> ready;
  for (const Installation& each : installations) {
    if (each.via == nullptr || each.via->span.begin < first.span.begin) {
      ready.push_back(arena_, each.plugin);
    } else if (each.via->span.end <= root.node->span.begin || each.via->span.begin >= root.node->span.end) {
      editor_.insert_after(*each.via, use_statements(app_, {arena_, {each.plugin}}, editor_, arena_));
    } else {
      return false;
    }
  }
  if (!ready.empty()) start << "\n\n" << use_statements(app_, ready, editor_, arena_);
  const List<MovedRun> runs = take_statements(early.all, module_, editor_, arena_);
  for (const MovedRun& run : runs) editor_.remove_statements(run.span);
  if (!runs.empty())
    start << "\n\n" << statement_guard(runs.front().code, editor_) << joined_runs(runs, editor_, arena_);

  const std::uint32_t place = editor_.with_comments(first.span).begin;
  const std::string_view before = module_.source.substr(0, place);
  const bool lacks_gap = place > 0 && std::count(trim_end(before).end(), before.end(), '\n') < 2;
  editor_.replace({place, place}, arena_.concat({lacks_gap ? "\n" : "", start.view(), "\n\n",
                                                 statement_guard(module_.source.substr(place), editor_)}));
  if (!has_own_statement(root, scopes_))
    return write_mount(root, "", use_chain(app_, code->plugins, arena_), code->target, editor_, context_);
  return write_mount(root, use_statements(app_, code->plugins, editor_, arena_), app_, code->target, editor_, context_);
}

// The first statement beside the root that uses Vue, if all the uses that are not early are in that block, and the
// options can be read there. Otherwise null.
const js::Node* EntryWriter::first_local_use(const EarlyStatements& early) const {
  const Creation& root = roots_.front();
  if (roots_.size() > 1 || !has_own_statement(root, scopes_) || root.node->arguments.empty()) return nullptr;
  const js::Node* first = scopes_.statement_around(root.node);
  const js::Node* const block = scopes_.parent(first);
  for (const VueUse& use : uses_) {
    if (early.hold(use.vue)) continue;
    if (!block->span.contains(use.vue->span)) return nullptr;
    const js::Node* statement = use.vue;
    while (scopes_.parent(statement) != block) statement = scopes_.parent(statement);
    if (statement->span.begin < first->span.begin) first = statement;
  }
  const std::span<const js::Node* const> nodes = scopes_.nodes_in(root.node->arguments.front());
  const auto is_declared_later = [&](const js::Node* node) {
    const js::Declaration* const name = scopes_.declaration_of(node);
    return name != nullptr && name->kind == js::DeclarationKind::variable &&
           Span{first->span.begin, root.node->span.begin}.contains(name->declarer->span);
  };
  return std::none_of(nodes.begin(), nodes.end(), is_declared_later) ? first : nullptr;
}

bool EntryWriter::write_applications(const List<Installation>& installations, EarlyStatementFinder& finder) {
  for (const Creation& root : roots_) finder.ignore(function_running(root.node, scopes_));
  EarlyStatements early = finder.find(module_);
  const auto holds_root = [this](const js::Node* statement) {
    return std::any_of(roots_.begin(), roots_.end(),
                       [&](const Creation& root) { return statement->span.contains(root.node->span); });
  };
  // A statement with a root stays, so nothing that it may name can move.
  const bool moves_variable = std::any_of(early.all.begin(), early.all.end(), [](const js::Node* each) {
    return each->kind != js::Kind::expression_statement;
  });
  if (moves_variable && std::any_of(early.all.begin(), early.all.end(), holds_root)) return false;
  early.all.truncate(
      static_cast<std::size_t>(std::remove_if(early.all.begin(), early.all.end(), holds_root) - early.all.begin()));
  const bool are_all_early =
      std::all_of(uses_.begin(), uses_.end(), [&](const VueUse& use) { return early.hold(use.vue); });
  const js::Node* const local = are_all_early ? nullptr : first_local_use(early);
  if (early.is_stuck || (!are_all_early && local == nullptr)) return false;

  for (const VueUse& use : uses_) use_application(use, app_, editor_);
  List<std::string_view> shared;
  for (const Installation& each : installations) shared.push_back(arena_, each.plugin);
  if (!early.all.empty()) {
    const std::string_view values = take_shared_values(early, uses_, module_, editor_, arena_);
    const List<MovedRun> runs = take_statements(early.all, module_, editor_, arena_);
    Buffer body(arena_);
    if (!shared.empty())
      body << use_statements(app_, shared, editor_, arena_) << '\n' << statement_guard(runs.front().code, editor_);
    body << joined_runs(runs, editor_, arena_);
    shared = {arena_, {editor_.fresh_name("installGlobals")}};
    replace_runs(runs,
                 arena_.concat({values, installer_code(shared.front(), app_, body.view(), module_, editor_, arena_)}),
                 module_, editor_, arena_);
  }
  return std::all_of(roots_.begin(), roots_.end(), [&](const Creation& root) {
    const std::optional<AppCode> code = take_app_code(root, choices_for(root), editor_, context_);
    if (!code) return false;
    std::string_view app = use_chain(code->creation, shared, arena_);
    if (local != nullptr)
      editor_.insert_before(*local,
                            context_.format("const {} = {}{}", {app_, std::exchange(app, app_), editor_.semicolon()}));
    return write_mount(root, "", use_chain(app, code->plugins, arena_), code->target, editor_, context_);
  });
}

}  // namespace vtc::audit
