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
  std::string_view file;      // Of a module or component file; for syntax, of a module that exports it.
  std::string_view exported;  // The name under which that module does.

  static Value of(const Module& module, const js::Node* node) {
    return node != nullptr ? Value{Kind::syntax, &module, node} : Value{};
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
// steps, so a cycle ends in an unknown value.
class Evaluator {
 public:
  Evaluator(ModuleCache& modules, Arena& arena) : modules_(&modules), arena_(&arena) {}

  // Stops at the default export of a .vue file, which need not be opened to be named.
  Value locate(Value value);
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
  Value step(const Value& value);
  Value imported(const Module& importer, std::string_view request);
  Value exported(std::string_view file, std::string_view name);
  void add_entries(const Value& collection, Entries& entries);
  void add_exports(const Module& module, Entries& entries);

  ModuleCache* modules_;
  Arena* arena_;
  std::size_t steps_left_ = std::size_t{1} << 20;
  int depth_ = 0;
};

}  // namespace vtc::project
