#include "analysis/project/script/module.h"

#include "common/base/text.h"
#include "common/js/parse.h"
#include "common/js/query.h"
#include "common/js/walk.h"

namespace vtc::project {
namespace {

const js::Block* parse_script(std::string_view source, Span span, std::string_view lang, Arena& arena) {
  const auto parse_as = [&](std::string_view dialect) {
    return js::as<js::Block>(
        js::parse(span.in(source), js::Goal::program, js::script_dialect(dialect), arena, span.begin).root);
  };
  const js::Block* const program = parse_as(lower_case(arena, lang));
  // Most Flow annotations are also TypeScript.
  return program != nullptr ? program : parse_as("tsx");
}

class BindingReader {
 public:
  BindingReader(Module& module, Arena& arena) : module_(module), arena_(arena) {}

  void read(const js::Block* program) {
    if (program == nullptr) return;
    for (const js::Node* statement : program->statements) read_statement(statement);
    // `export { a }` may come before `a`.
    for (const js::Specifier& local : local_exports_) {
      if (const Binding* binding = module_.bindings.find(local.name))
        module_.exports.at(arena_, local.alias) = *binding;
    }
  }

 private:
  void read_statement(const js::Node* statement) {
    if (const auto* declaration = js::as<js::ModuleDeclaration>(statement))
      return read_module_declaration(*declaration);
    const auto* const wrapper = js::as<js::Wrapper>(statement);
    if (wrapper == nullptr) return read_declaration(statement, false);
    if (statement->kind == js::Kind::export_default) {
      read_declaration(wrapper->argument, false);
      module_.exports.at(arena_, "default") = {wrapper->argument};
    } else if (js::is(wrapper->argument, js::Kind::assignment)) {
      read_commonjs_export(*js::as<js::Binary>(wrapper->argument));
    }
  }

  void read_module_declaration(const js::ModuleDeclaration& declaration) {
    read_declaration(declaration.declaration, true);
    for (const js::Specifier& specifier : declaration.specifiers) {
      if (declaration.source == nullptr) {
        local_exports_.push_back(arena_, specifier);
      } else if (specifier.alias.empty()) {
        module_.reexported.push_back(arena_, declaration.source->value);
      } else {
        NameMap<Binding>& names = declaration.kind == js::Kind::import_declaration ? module_.bindings : module_.exports;
        names.at(arena_, specifier.alias) = {nullptr, declaration.source->value, specifier.name};
      }
    }
  }

  void read_declaration(const js::Node* declaration, bool is_exported) {
    const auto bind = [this, is_exported](std::string_view name, const Binding& binding) {
      module_.bindings.at(arena_, name) = binding;
      if (is_exported) module_.exports.at(arena_, name) = binding;
    };
    if (const auto* function = js::as<js::Function>(declaration)) bind(js::name_of(function->name), {function});
    if (const auto* type = js::as<js::Class>(declaration)) bind(js::name_of(type->name), {type});
    if (const auto* type = js::as<js::TypeDeclaration>(declaration);
        type != nullptr && !module_.bindings.contains(type->name)) {
      bind(type->name, {type});
    }
    const auto* const variables = js::as<js::Variables>(declaration);
    if (variables == nullptr) return;
    for (const js::Declarator* declarator : variables->declarators) {
      List<const js::Identifier*> names;
      js::append_bindings(declarator->target, names, arena_);
      for (const js::Identifier* name : names)
        bind(name->name, {name == declarator->target ? declarator->value : nullptr});
    }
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
  List<js::Specifier> local_exports_;
};

void parse_component_scripts(Module& module, Arena& arena) {
  Diagnostics diagnostics(arena);
  module.blocks = arena.make<sfc::Component>(sfc::split(module.source, sfc::Toolchain::vue2, arena, diagnostics));
  if (const auto& block = module.blocks->script_setup)
    module.setup = parse_script(module.source, block->content, block->lang(), arena);
  if (const auto& block = module.blocks->script) {
    module.script = parse_script(module.source, block->content, block->lang(), arena);
    if (block->has("src")) module.exports.at(arena, "default") = {nullptr, block->value_of("src"), "default"};
  }
}

}  // namespace

const Module* parse_module(std::string_view path, std::string_view source, bool is_component, Arena& arena) {
  Module& module = *arena.make<Module>(path, source);
  if (is_component) {
    parse_component_scripts(module, arena);
  } else {
    module.script = parse_script(source, make_span(0, source.size()), path.substr(path.rfind('.') + 1), arena);
  }
  BindingReader(module, arena).read(module.script);
  BindingReader(module, arena).read(module.setup);
  return &module;
}

}  // namespace vtc::project
