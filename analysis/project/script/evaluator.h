#pragma once

#include <string_view>

#include "analysis/project/script/module_cache.h"

namespace vtc::project {

// Where an expression leads, as far as reading can tell.
struct Value {
  enum class Kind : std::uint8_t { unknown, syntax, module, component_file, library };

  Kind kind = Kind::unknown;
  const Module* module = nullptr;  // Of syntax.
  const js::Node* node = nullptr;
  // Of a module or component file; for syntax, of a module that exports it; for a library, the request.
  std::string_view file;
  // The name under which that module exports it. For a library it is the whole way, such as `prototype.push`, and
  // empty for the module itself or its default export.
  std::string_view exported;
  bool is_parameter = false;  // Vue, or a member of it, as a plugin is handed it.

  static Value of(const Module& module, const js::Node* node) {
    return node != nullptr ? Value{Kind::syntax, &module, node} : Value{};
  }
  // Whether it comes from that package, or from one of the builds in its `dist` folder.
  bool is_from(std::string_view package) const {
    return kind == Kind::library && file.starts_with(package) &&
           (file.size() == package.size() || file.substr(package.size()).starts_with("/dist/"));
  }
  // Another node of the same module.
  Value at(const js::Node* other) const { return module != nullptr ? of(*module, other) : Value{}; }
};

// An item of an array, a property of an object or an export of a module.
struct Entry {
  std::string_view name;  // Empty in an array.
  Value value;            // Not yet evaluated.
  const js::Property* property = nullptr;
};

struct Entries {
  List<Entry> items;
  List<const js::Node*> sources;  // The literals that they come from, each taken once.
  bool is_complete = true;
};

// Follows names, imports and property accesses to what they stand for. Nothing is run. Each file has a budget of
// steps that grows with its size, so a cycle ends in an unknown value.
class Evaluator {
 public:
  Evaluator(ModuleCache& modules, Arena& arena, std::size_t file_size = 0)
      : modules_(&modules), arena_(&arena), steps_left_((std::size_t{1} << 20) + 16 * file_size) {}

  ModuleCache& modules() const { return *modules_; }

  // The last module on any way so far whose script was not read; empty if there was none.
  std::string_view unread_file() const { return unread_file_; }

  // Follows names alone, so it stops at a member access, at a parameter, and at a variable with several values.
  Value trace(const Value& value) { return follow_steps(value, false); }
  // Stops at the default export of a .vue file, which need not be opened to be named.
  Value locate(const Value& value) { return follow_steps(value, true); }
  Value evaluate(const Value& value);
  // With spreads flattened.
  Entries entries(const Value& collection);
  // What a function gives back with its last top-level `return`; unknown for anything else.
  Value returned(const Value& function);
  Value member(const Value& owner, std::string_view name);
  Value follow(const Module& module, const Binding& binding);

 private:
  // False once the budget is spent.
  bool spend(std::size_t steps = 1);
  Value follow_steps(Value value, bool reads_members);
  Value step(const Value& value);
  Value step_from_name(const Value& value);
  Value destructured(const Module& module, const js::Node* target);
  Value imported(const Module& importer, std::string_view request);
  Value exported(std::string_view file, std::string_view name);
  void add_entries(const Value& collection, Entries& entries);
  void add_exports(const Module& module, Entries& entries);

  const Module& load(std::string_view path);

  ModuleCache* modules_;
  std::string_view unread_file_;
  Arena* arena_;
  std::size_t steps_left_;
  int depth_ = 0;
};

}  // namespace vtc::project
