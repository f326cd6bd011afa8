#include <algorithm>

#include "analysis/project/app.h"
#include "analysis/project/layout/import_spelling.h"
#include "analysis/project/script/evaluator.h"
#include "common/base/paths.h"
#include "common/js/parse.h"
#include "common/js/query.h"
#include "migration/audit/rewriting/script_editor.h"

// New names and imports.
namespace vtc::audit {
namespace {

// An import, or a declaration or statement that only requires.
std::optional<std::string_view> request_of_statement(const js::Node* statement) {
  if (statement->kind == js::Kind::import_declaration) return js::as<js::ModuleDeclaration>(statement)->source->value;
  const auto* const variables = js::as<js::Variables>(statement);
  const js::Node* const value = variables != nullptr ? variables->declarators.front()->value : nullptr;
  if (js::is(value, js::Kind::import_call)) return std::nullopt;
  return project::requested_module(js::owner_of(value) != nullptr ? js::owner_of(value) : value);
}

bool is_default_or_namespace(const js::Specifier& specifier, std::string_view text) {
  return specifier.name == "*" || (specifier.name == "default" && !specifier.span.in(text).starts_with("default "));
}

// Imports come early, and every fix looks for its own. One that is missed is only imported again, under another name.
std::span<const NameMap<js::Declaration*>::Entry> first_names(const js::Scopes& scopes) {
  constexpr std::size_t most_names = 512;
  return {scopes.top_level().begin(), std::min(scopes.top_level().size(), most_names)};
}

}  // namespace

std::string_view ScriptEditor::fresh_name(std::string_view wanted) {
  const auto is_free = [this](std::string_view name) {
    return !added_names_.contains(name) && (name == allowed_name_ || !module_->document->scripts().uses_name(name)) &&
           js::is(js::parse(name, js::Goal::expression, {.module = true}, *arena_).root, js::Kind::identifier);
  };
  std::string_view name = wanted;
  for (int number = 2; !is_free(name); ++number) name = (Buffer(*arena_) << wanted << number).view();
  added_names_.at(*arena_, name);
  return name;
}

// Empty unless a top-level name that `use` can see stands for the export already.
std::string_view ScriptEditor::imported_name(std::string_view request, std::string_view exported,
                                             const js::Node* use) const {
  const js::Scopes& scopes = module_->scopes();
  project::ModuleCache& modules = context_->evaluator().modules();
  const std::string_view file =
      request.starts_with('.') || contains(request, '/') ? modules.resolve(request, *module_).file : "";
  const auto is_same_module = [&](std::optional<std::string_view> other) {
    return other == request || (other && !file.empty() && modules.resolve(*other, *module_).file == file);
  };
  for (const auto& [name, declaration] : first_names(scopes)) {
    if (use != nullptr && scopes.holds(use) && scopes.lookup(name, use) != declaration) continue;
    const project::Binding binding = project::binding_of(*declaration);
    if (binding.imported == exported && is_same_module(binding.request)) return name;
    const auto* const declarator = js::as<js::Declarator>(declaration->declarer);
    if (declarator == nullptr || !js::is(declarator->value, js::Kind::call)) continue;
    const auto* const taken = js::as<js::Property>(scopes.parent(declaration->identifier));
    const bool is_export = taken != nullptr ? js::key_of(*taken) == exported : exported == "default" || exported == "*";
    if (is_export && is_same_module(project::requested_module(declarator->value))) return name;
  }
  return {};
}

std::string_view ScriptEditor::import_name(std::string_view request, std::string_view exported, const js::Node* use,
                                           std::string_view wanted_name) {
  if (const std::string_view known = imported_name(request, exported, use); !known.empty()) return known;
  const std::string_view subject = arena_->concat({exported, " ", request});
  for (const auto& [name, imported] : added_names_) {
    if (imported == subject) return name;
  }
  const std::string_view name = fresh_name(wanted_name.empty() ? exported : wanted_name);
  added_names_.at(*arena_, name) = subject;

  const bool is_whole = exported == "default" || exported == "*";
  const std::string_view renames = layout_->is_commonjs ? ": " : " as ";
  const std::string_view specifier = name == exported ? name : arena_->concat({exported, renames, name});
  if (!is_whole && (extend_new_import(request, specifier) || extend_import(request, specifier))) return name;
  const std::string_view clause = !is_whole                                  ? braces(specifier)
                                  : exported == "*" && !layout_->is_commonjs ? specifier
                                                                             : name;
  const std::string_view pattern = layout_->is_commonjs ? "const {} = require({}){}" : "import {} from {}{}";
  if (!add_import_line(request, context_->format(pattern, {clause, string(request), semicolon()}))) return {};
  const std::size_t holder = (waiting_imports_.empty() ? fix_->fix().edits.size() : waiting_imports_.size()) - 1;
  if (!is_whole) new_specifiers_.at(*arena_, request) = {specifier, holder};
  return name;
}

bool ScriptEditor::extend_new_import(std::string_view request, std::string_view specifier) {
  NewSpecifier* const last = new_specifiers_.find(request);
  if (last == nullptr) return false;
  const std::string_view text =
      waiting_imports_.empty() ? fix_->fix().edits[last->holder].text : waiting_imports_[last->holder];
  const std::size_t end = text.rfind(last->text, text.find('}')) + last->text.size();
  const std::string_view revised = arena_->concat({text.substr(0, end), ", ", specifier, text.substr(end)});
  if (waiting_imports_.empty()) {
    fix_->revise(last->holder, revised);
  } else {
    waiting_imports_[last->holder] = revised;
  }
  last->text = specifier;
  return true;
}

std::string_view ScriptEditor::request_for(std::string_view file) const {
  const source::Scripts& scripts = module_->document->scripts();
  std::vector<std::string_view> requests;
  for (const js::Block* program : {scripts.main(), scripts.setup()}) {
    for (const js::Node* statement : program != nullptr ? program->statements : js::Nodes()) {
      if (const std::optional<std::string_view> request = request_of_statement(statement)) requests.push_back(*request);
    }
  }
  const project::ModuleCache& modules = context_->evaluator().modules();
  return arena_->copy(project::spell_import(file, module_->path, requests, modules.app(), modules.files()));
}

bool ScriptEditor::import_names(std::string_view request, NameMap<std::string_view>& names_by_export) {
  constexpr std::size_t longest_line = 60;
  List<std::string_view> specifiers;
  Buffer list(*arena_);
  for (auto& [exported, name] : names_by_export) {
    const std::string_view known = imported_name(request, exported, nullptr);
    name = known.empty() ? fresh_name(name) : known;
    if (!known.empty()) continue;
    specifiers.push_back(
        *arena_, name == exported ? name : arena_->concat({exported, layout_->is_commonjs ? ": " : " as ", name}));
    list << (list.empty() ? "" : ", ") << specifiers.back();
  }
  if (specifiers.empty()) return true;
  if (extend_import(request, specifiers.front())) {
    for (std::size_t index = 1; index < specifiers.size(); ++index) extend_import(request, specifiers[index]);
    return true;
  }
  const std::string_view clause = list.size() <= longest_line ? braces(list.view()) : block(specifiers);
  const std::string_view pattern = layout_->is_commonjs ? "const {} = require({}){}" : "import {} from {}{}";
  return add_import_line(request, context_->format(pattern, {clause, string(request), semicolon()}));
}

bool ScriptEditor::import_for_effect(std::string_view request) {
  const js::Block* const program = module_->document->scripts().main();
  for (const js::Node* statement : program != nullptr ? program->statements : js::Nodes()) {
    if (request_of_statement(statement) == request) return true;
  }
  const std::string_view pattern = layout_->is_commonjs ? "require({}){}" : "import {}{}";
  return add_import_line(request, context_->format(pattern, {string(request), semicolon()}));
}

bool ScriptEditor::extend_import(std::string_view request, std::string_view specifier) {
  for (const auto& entry : first_names(module_->scopes())) {
    const js::Node* const declarer = entry.value->declarer;
    if (const auto* declarator = js::as<js::Declarator>(declarer)) {
      const bool can_grow = layout_->is_commonjs && js::is(declarator->target, js::Kind::object_pattern);
      if (!can_grow || project::requested_module(declarator->value) != request) continue;
      append_item(*declarator->target, specifier);
      return true;
    }
    const auto* const statement = js::as<js::ModuleDeclaration>(declarer);
    if (statement == nullptr || statement->source->value != request) continue;
    const js::Specifier& last = statement->specifiers.back();
    const Span end{last.span.end, last.span.end};
    if (!is_default_or_namespace(last, text_)) {
      replace(end, arena_->concat({starts_line(text_, last.span.begin) ? ",\n" : ", ", specifier}));
      return true;
    }
    // Braces that hold only types leave no specifier.
    if (last.name == "*" || contains(statement->span.in(text_), '{')) continue;
    replace(end, arena_->concat({", ", braces(specifier)}));
    new_specifiers_.at(*arena_, request) = {specifier, fix_->fix().edits.size() - 1};
    return true;
  }
  return false;
}

// A package goes after the packages that open the script, and a file of the project after all those imports.
bool ScriptEditor::add_import_line(std::string_view request, std::string_view line) {
  const source::Scripts& scripts = module_->document->scripts();
  const js::Block* const program = scripts.main() != nullptr ? scripts.main() : scripts.setup();
  const sfc::Component* const blocks = module_->document->blocks();
  note_package(request);
  if (program == nullptr && blocks != nullptr && !blocks->script && !blocks->script_setup) {
    waiting_imports_.push_back(*arena_, line);
    return true;
  }
  if (program == nullptr || program->statements.empty()) return false;

  const auto is_package = [this](std::string_view other) {
    return context_->evaluator().modules().resolve(other, *module_).is_library;
  };
  const js::Node* previous = nullptr;
  for (const js::Node* statement : program->statements) {
    const std::optional<std::string_view> other = request_of_statement(statement);
    if (statement->kind != js::Kind::directive && (!other || (is_package(request) && !is_package(*other)))) break;
    previous = statement;
  }
  if (previous != nullptr) {
    insert_after(*previous, line);
    return true;
  }
  const js::Node& first = *program->statements.front();
  if (request_of_statement(&first) || !starts_line(text_, first.span.begin)) {
    insert_before(first, line);
    return true;
  }
  // A comment right above the first statement is about that statement, unless it speaks to a tool.
  const std::uint32_t tag_end =
      blocks == nullptr ? 0 : (program == scripts.main() ? blocks->script : blocks->script_setup)->content.begin;
  const std::string_view lead = Span{tag_end, first.span.begin}.in(text_);
  const std::string_view comment = trim(lead);
  const bool is_attached = !comment.empty() && std::count(comment.end(), lead.end(), '\n') == 1 &&
                           !comment.starts_with("#!") && !contains(comment, "eslint-") && !contains(comment, "@flow") &&
                           !contains(comment, "@ts-");
  const std::uint32_t offset = is_attached ? span_of(comment, text_).begin : first.span.begin;
  replace({offset, offset}, arena_->concat({line, "\n\n"}));
  return true;
}

void ScriptEditor::note_package(std::string_view request) {
  project::ModuleCache& modules = context_->evaluator().modules();
  if (!modules.resolve(request, *module_).is_library) return;
  const std::string_view package = project::package_of(request);
  if (package != "vue" && !modules.app().dependencies.contains(package)) fix_->needs_package(package);
}

void ScriptEditor::remove_import(const js::Declaration& name) {
  const js::Scopes& scopes = module_->scopes();
  const auto* const statement = js::as<js::ModuleDeclaration>(name.declarer);
  if (statement == nullptr) {
    const js::Node* const taken = scopes.parent(name.identifier);
    if (js::is(taken, js::Kind::property) && js::items_of(scopes.parent(taken)).size() > 1) return remove_item(*taken);
    const auto& variables = *js::as<js::Variables>(scopes.parent(name.declarer));
    if (variables.declarators.size() == 1) return remove_statement(variables);
    const js::Declarator* const* const place =
        std::find(variables.declarators.begin(), variables.declarators.end(), name.declarer);
    const bool is_first = place == variables.declarators.begin();
    return edit(
        is_first ? Span{(*place)->span.begin, place[1]->span.begin} : Span{place[-1]->span.end, (*place)->span.end},
        "");
  }

  const List<js::Specifier>& all = statement->specifiers;
  const js::Specifier* const own = name.specifier;
  const bool has_default = is_default_or_namespace(all.front(), text_);
  const std::string_view clause = Span{statement->span.begin, statement->source->span.begin}.in(text_);
  const bool has_types = contains(clause, "type ");
  if (all.size() == 1 && !has_types) return remove_statement(*statement);
  if (has_default && all.size() == 2 && own == &all.back() && !has_types) {
    const std::size_t end = contains(clause, '}') ? statement->span.begin + clause.rfind('}') + 1 : own->span.end;
    return edit(make_span(all.front().span.end, end), "");
  }
  const bool follows_named = own != all.begin() && !is_default_or_namespace(own[-1], text_);
  const bool is_followed = own + 1 != all.end() || has_types;
  remove_listed(own->span, follows_named ? &own[-1].span : nullptr, is_followed ? &statement->source->span : nullptr);
}

}  // namespace vtc::audit
