#include "analysis/project/script/module.h"

#include "common/js/query.h"
#include "common/js/walk.h"

namespace vtc::project {
namespace {

class ExportReader {
 public:
  ExportReader(Module& module, Arena& arena) : module_(module), arena_(arena) {}

  void read(const js::Block* program) {
    if (program == nullptr) return;
    for (const js::Node* statement : program->statements) {
      const auto* const wrapper = js::as<js::Wrapper>(statement);
      if (statement->kind == js::Kind::export_declaration) {
        read_export(*js::as<js::ModuleDeclaration>(statement));
      } else if (statement->kind == js::Kind::export_default) {
        module_.exports.at(arena_, "default") = {wrapper->argument};
      } else if (wrapper != nullptr && js::is(wrapper->argument, js::Kind::assignment)) {
        read_commonjs_export(*js::as<js::Binary>(wrapper->argument));
      }
    }
  }

 private:
  void export_local(std::string_view name, std::string_view alias) {
    if (const js::Declaration* const* declaration = module_.scopes().top_level().find(name))
      module_.exports.at(arena_, alias) = binding_of(**declaration);
  }

  void read_export(const js::ModuleDeclaration& statement) {
    for (const std::string_view name : declared_names(statement.declaration)) export_local(name, name);
    for (const js::Specifier& specifier : statement.specifiers) {
      if (statement.source == nullptr) {
        export_local(specifier.name, specifier.alias);
      } else if (specifier.alias.empty()) {
        module_.reexported.push_back(arena_, statement.source->value);
      } else {
        module_.exports.at(arena_, specifier.alias) = {nullptr, statement.source->value, specifier.name};
      }
    }
  }

  List<std::string_view> declared_names(const js::Node* declaration) const {
    if (const auto* function = js::as<js::Function>(declaration)) return {arena_, {js::name_of(function->name)}};
    if (const auto* type = js::as<js::Class>(declaration)) return {arena_, {js::name_of(type->name)}};
    if (const auto* type = js::as<js::TypeDeclaration>(declaration)) return {arena_, {type->name}};
    List<const js::Identifier*> identifiers;
    if (const auto* variables = js::as<js::Variables>(declaration)) {
      for (const js::Declarator* each : variables->declarators) js::append_bindings(each->target, identifiers, arena_);
    }
    List<std::string_view> names;
    for (const js::Identifier* identifier : identifiers) names.push_back(arena_, identifier->name);
    return names;
  }

  void read_commonjs_export(const js::Binary& assignment) {
    const std::string_view name = js::member_name(assignment.left);
    if (name.empty()) return;
    const js::Node* const owner = js::owner_of(assignment.left);
    if (name == "exports" && js::name_of(owner) == "module") {
      module_.is_commonjs = true;
      module_.exports.at(arena_, "default") = {assignment.right};
    } else if (js::name_of(owner) == "exports" || js::member_name(owner) == "exports") {
      module_.exports.at(arena_, name) = {assignment.right};
    }
  }

  Module& module_;
  Arena& arena_;
};

}  // namespace

const Module& read_module(const source::Document& document, std::string_view absolute_path, Arena& arena) {
  Module& module = *arena.make<Module>(&document, absolute_path, document.text());
  const sfc::Component* const blocks = document.blocks();
  if (blocks != nullptr && blocks->script && blocks->script->has("src"))
    module.exports.at(arena, "default") = {nullptr, blocks->script->value_of("src"), "default"};
  ExportReader reader(module, arena);
  reader.read(document.scripts().main());
  reader.read(document.scripts().setup());
  return module;
}

Binding binding_of(const js::Declaration& declaration) {
  switch (declaration.kind) {
    case js::DeclarationKind::import:
      return {nullptr, js::as<js::ModuleDeclaration>(declaration.declarer)->source->value, declaration.specifier->name};
    case js::DeclarationKind::variable: return {declaration.only_value};
    case js::DeclarationKind::parameter: return {};
    default: return {declaration.declarer};
  }
}

std::optional<std::string_view> requested_module(const js::Node* node) {
  const auto* const call = js::as<js::Call>(node);
  if (call == nullptr || call->arguments.empty()) return std::nullopt;
  if (call->kind != js::Kind::import_call && js::name_of(call->callee) != "require") return std::nullopt;
  const js::Nodes several = js::items_of(call->arguments.front());
  return js::string_of(several.empty() ? call->arguments.front() : several.front());
}

}  // namespace vtc::project
