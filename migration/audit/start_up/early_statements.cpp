#include "migration/audit/start_up/early_statements.h"

#include <algorithm>
#include <map>
#include <vector>

#include "common/js/walk.h"
#include "migration/audit/start_up/load_order.h"

namespace vtc::audit {
namespace {

bool is_export_statement(const js::Node& statement, const project::Module& module) {
  const std::string_view code = module.text(statement);
  return statement.kind == js::Kind::export_declaration || statement.kind == js::Kind::export_default ||
         code.starts_with("module.exports") || code.starts_with("exports.");
}

// The names that each top-level statement declares.
std::multimap<const js::Node*, const js::Declaration*> names_by_statement(const project::Module& module) {
  std::multimap<const js::Node*, const js::Declaration*> names;
  for (const auto& [name, declaration] : module.scopes().top_level()) {
    if (declaration->identifier != nullptr) names.emplace(top_statement(declaration->identifier, module), declaration);
  }
  return names;
}

}  // namespace

bool EarlyStatements::hold(const js::Node* node) const {
  const js::Node* const* const found = std::partition_point(
      all.begin(), all.end(), [&](const js::Node* each) { return each->span.end <= node->span.begin; });
  return found != all.end() && (*found)->span.contains(node->span);
}

EarlyStatementFinder::EarlyStatementFinder(const Context& context, const NameMap<List<VueUse>>& uses_by_file)
    : context_(context), uses_by_file_(uses_by_file) {
  for (const auto& [file, uses] : uses_by_file) {
    for (const VueUse& use : uses) {
      if (const js::Node* function = function_running(use.vue, context.module_at(file).scopes()))
        functions_with_uses_.insert(function);
    }
  }
}

bool EarlyStatementFinder::call_needs_application(const js::Call& call, const project::Module& module, int depth,
                                                  EarlyStatements& early) {
  if (function_needs_application(Value::of(module, call.callee), depth, early)) return true;
  return runs_its_callback(call) && !call.arguments.empty() &&
         function_needs_application(Value::of(module, call.arguments.back()), depth, early);
}

bool EarlyStatementFinder::function_needs_application(const Value& value, int depth, EarlyStatements& early) {
  constexpr int deepest_call = 4;
  Value function = context_.evaluator().locate(value);
  if (const auto* type = js::as<js::Class>(function.node)) {
    for (const js::Node* node : type->members) {
      const auto* const member = js::as<js::Property>(node);
      if (member != nullptr && js::key_of(*member) == "constructor") function = function.at(member->value);
    }
  }
  if (js::as<js::Function>(function.node) == nullptr || depth > deepest_call) return false;
  if (functions_with_uses_.contains(function.node)) {
    early.callees.push_back(context_.arena(), function.module->path);
    return true;
  }
  if (const auto [known, is_new] = known_functions_.emplace(function.node, false); !is_new) return known->second;
  const js::Scopes& scopes = function.module->scopes();
  for (const js::Node* node : scopes.nodes_in(function.node)) {
    const auto* const call = js::as<js::Call>(node);
    if (call != nullptr && function_running(call, scopes) == function.node &&
        call_needs_application(*call, *function.module, depth + 1, early)) {
      // The next caller has to learn of the same files.
      known_functions_.erase(function.node);
      return true;
    }
  }
  return false;
}

EarlyStatements EarlyStatementFinder::find(const project::Module& module, std::uint32_t end) {
  EarlyStatements early;
  const List<VueUse>* const own_uses = uses_by_file_.find(module.path);
  if (own_uses == nullptr && (functions_with_uses_.empty() || module.document->blocks() != nullptr)) return early;
  const List<VueUse> uses = own_uses != nullptr ? *own_uses : List<VueUse>();
  const js::Scopes& scopes = module.scopes();

  std::map<std::uint32_t, const js::Node*> found;
  std::vector<const js::Node*> pending;
  const auto add = [&](const js::Node* node) {
    const js::Node* const statement = top_statement(node, module);
    if (statement == nullptr || statement->span.begin >= end) return;
    if (found.emplace(statement->span.begin, statement).second) pending.push_back(statement);
  };
  for (const VueUse& use : uses) {
    if (function_running(use.vue, scopes) != nullptr) continue;
    add(use.vue);
    // An application that is given the main one's context must not be mounted before that.
    const auto* const sharing = use.name == "_context" ? js::as<js::Call>(scopes.user(use.access)) : nullptr;
    if (sharing == nullptr || sharing->arguments.empty()) continue;
    const js::Declaration* const other = scopes.declaration_of(js::owner_of(sharing->arguments.front()));
    if (other != nullptr && other->identifier != nullptr) add(other->identifier);
  }
  for (const js::Node* node : functions_with_uses_.empty() ? List<const js::Node*>() : scopes.nodes()) {
    const auto* const call = js::as<js::Call>(node);
    if (call != nullptr && function_running(call, scopes) == nullptr && call_needs_application(*call, module, 0, early))
      add(call);
  }
  if (found.empty()) return early;

  // Whoever uses a variable that moves has to move with it.
  const auto names = names_by_statement(module);
  while (!pending.empty()) {
    const js::Node* const statement = pending.back();
    pending.pop_back();
    early.is_stuck |= is_export_statement(*statement, module);
    for (auto [name, last] = names.equal_range(statement); name != last; ++name) {
      early.is_stuck |= name->second->is_exported;
      std::for_each(name->second->references.begin(), name->second->references.end(), add);
    }
  }

  // So does a function that needs the application and serves only these statements.
  const auto is_in_found = [&](const js::Node* node) {
    const js::Node* const statement = top_statement(node, module);
    return statement != nullptr && found.contains(statement->span.begin);
  };
  std::set<const js::Node*> judged;
  for (std::size_t index = uses.size(); index-- > 0;) {
    const js::Node* const statement = top_statement(uses[index].vue, module);
    if (statement == nullptr || names.count(statement) != 1 || !judged.insert(statement).second) continue;
    const js::Declaration& name = *names.find(statement)->second;
    if (!name.is_exported && !name.references.empty() &&
        std::all_of(name.references.begin(), name.references.end(), is_in_found))
      add(statement);
  }
  for (const auto& [offset, statement] : found) early.all.push_back(context_.arena(), statement);
  return early;
}

List<MovedRun> take_statements(const List<const js::Node*>& statements, const project::Module& module,
                               ScriptEditor& editor, Arena& arena) {
  List<MovedRun> runs;
  const js::Node* const* next = statements.begin();
  bool continues = false;
  for (const js::Node* statement : top_statements(module)) {
    const bool moves = next != statements.end() && *next == statement;
    if (moves && continues) runs.back().span.end = statement->span.end;
    if (moves && !continues) runs.push_back(arena, {statement->span});
    next += moves ? 1 : 0;
    continues = moves;
  }
  for (MovedRun& run : runs) {
    run.span = editor.with_comments(run.span);
    run.code = editor.take(run.span);
  }
  return runs;
}

}  // namespace vtc::audit
