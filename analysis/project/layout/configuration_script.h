#pragma once

#include <map>
#include <string>
#include <string_view>

#include "common/js/ast.h"

namespace vtc::project {

// A configuration script, or a module that one imports, with its names.
class ConfigurationScript {
 public:
  // What a name is bound to: a value, a parameter or an import, or a `member` of that value or module.
  struct Binding {
    Span scope;
    const js::Node* value = nullptr;
    const js::Function* function = nullptr;
    std::size_t parameter = 0;
    std::string_view request;
    std::string_view member;
  };

  // `root` is a program, or the tree of a JSON file.
  ConfigurationScript(std::string path, const js::Node* root);

  const std::string& path() const { return path_; }
  const js::Node* root() const { return root_; }
  // The innermost binding of a name at an offset; null for a global.
  const Binding* find(std::string_view name, std::uint32_t offset) const;
  // `module.exports` counts as `default`. Null if there is no such export.
  const Binding* find_export(std::string_view name) const;

 private:
  void bind(const js::Node* target, Binding binding);
  void read_function(const js::Function& function, Span outer);
  void read_module_declaration(const js::ModuleDeclaration& declaration);
  void read_assignment(const js::Binary& assignment);

  std::string path_;
  const js::Node* root_;
  std::map<std::string_view, std::map<std::uint32_t, Binding>> bindings_;  // By name, and by where the scope begins.
  std::map<std::string_view, Binding> exports_;
  std::map<std::string_view, std::string_view> exported_names_;  // To the local name.
};

}  // namespace vtc::project
