#include "analysis/project/layout/configuration_script.h"

#include <limits>

#include "common/js/query.h"
#include "common/js/walk.h"

namespace vtc::project {
namespace {

constexpr Span whole_script{0, std::numeric_limits<std::uint32_t>::max()};

Span innermost_block(const js::Walk& walk) {
  for (std::size_t depth = walk.ancestors().size(); depth > 0; --depth) {
    if (walk.ancestors()[depth - 1]->kind == js::Kind::block) return walk.ancestors()[depth - 1]->span;
  }
  return whole_script;
}

bool names_common_js_exports(const js::Node* node) {
  return js::name_of(node) == "exports" ||
         (js::member_name(node) == "exports" && js::name_of(js::owner_of(node)) == "module");
}

}  // namespace

ConfigurationScript::ConfigurationScript(std::string path, const js::Node* root) : path_(std::move(path)), root_(root) {
  if (!js::is(root, js::Kind::program)) {
    exports_["default"] = {.value = root};
    return;
  }
  Arena scratch;
  for (js::Walk walk(root, scratch); const js::Node* node = walk.next();) {
    if (const auto* declarator = js::as<js::Declarator>(node)) {
      bind(declarator->target, {.scope = innermost_block(walk), .value = declarator->value});
    } else if (const auto* function = js::as<js::Function>(node)) {
      read_function(*function, node->kind == js::Kind::function_declaration ? innermost_block(walk) : node->span);
    } else if (const auto* declaration = js::as<js::ModuleDeclaration>(node)) {
      read_module_declaration(*declaration);
    } else if (node->kind == js::Kind::export_default) {
      exports_["default"] = {.value = js::as<js::Wrapper>(node)->argument};
    } else if (node->kind == js::Kind::assignment) {
      read_assignment(*js::as<js::Binary>(node));
    }
  }
}

void ConfigurationScript::bind(const js::Node* target, Binding binding) {
  if (js::is(target, js::Kind::default_value)) target = js::as<js::Binary>(target)->left;
  if (js::is(target, js::Kind::rest)) target = js::as<js::Wrapper>(target)->argument;
  if (!js::name_of(target).empty()) bindings_[js::name_of(target)][binding.scope.begin] = binding;
  if (!js::is(target, js::Kind::object_pattern) || !binding.member.empty()) return;
  for (const js::Node* item : js::items_of(target)) {
    const auto* const part = js::as<js::Property>(item);
    binding.member = part != nullptr ? js::key_of(*part) : "";
    if (!binding.member.empty()) bind(part->value, binding);
  }
}

void ConfigurationScript::read_function(const js::Function& function, Span outer) {
  bind(function.name, {.scope = outer, .value = &function});
  for (std::size_t index = 0; index < function.parameters.size(); ++index)
    bind(function.parameters[index], {.scope = function.span, .function = &function, .parameter = index});
}

void ConfigurationScript::read_module_declaration(const js::ModuleDeclaration& declaration) {
  for (const js::Specifier& specifier : declaration.specifiers) {
    const Binding imported{.scope = whole_script,
                           .request = js::string_of(declaration.source).value_or(""),
                           .member = specifier.name == "*" ? "" : specifier.name};
    if (declaration.kind == js::Kind::import_declaration) {
      bindings_[specifier.alias][0] = imported;
    } else if (declaration.source != nullptr) {
      exports_[specifier.alias] = imported;
    } else {
      exported_names_[specifier.alias] = specifier.name;
    }
  }
  if (const auto* function = js::as<js::Function>(declaration.declaration))
    exports_[js::name_of(function->name)] = {.value = function};
  if (const auto* variables = js::as<js::Variables>(declaration.declaration)) {
    for (const js::Declarator* each : variables->declarators)
      exports_[js::name_of(each->target)] = {.value = each->value};
  }
}

void ConfigurationScript::read_assignment(const js::Binary& assignment) {
  if (names_common_js_exports(assignment.left)) {
    exports_["default"] = {.value = assignment.right};
  } else if (names_common_js_exports(js::owner_of(assignment.left))) {
    exports_[js::member_name(assignment.left)] = {.value = assignment.right};
  }
}

const ConfigurationScript::Binding* ConfigurationScript::find(std::string_view name, std::uint32_t offset) const {
  // Keeps the search short where very many functions have a parameter of one name.
  constexpr int most_scopes_tried = 256;
  const auto named = bindings_.find(name);
  if (named == bindings_.end()) return nullptr;
  const auto& by_scope = named->second;
  auto candidate = by_scope.upper_bound(offset);
  for (int tried = 0; candidate != by_scope.begin() && tried < most_scopes_tried; ++tried) {
    if (offset < (--candidate)->second.scope.end) return &candidate->second;
  }
  return by_scope.begin()->second.scope.end == whole_script.end ? &by_scope.begin()->second : nullptr;
}

const ConfigurationScript::Binding* ConfigurationScript::find_export(std::string_view name) const {
  if (const auto local = exported_names_.find(name); local != exported_names_.end()) return find(local->second, 0);
  const auto found = exports_.find(name);
  return found != exports_.end() ? &found->second : nullptr;
}

}  // namespace vtc::project
