#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>

#include "analysis/project/script/definition_finder.h"

namespace vtc::project {

// A Vue instance that an expression stands for.
struct Instance {
  enum class Kind : std::uint8_t {
    none,
    own,      // `this` or an alias of it in a definition's code, or the `vm` that `data` and a computed value get.
    created,  // The result of `new Vue()` or of a subclass, also in another module.
    related,  // `$parent`, `$root`, a child, or `this` in a function on `Vue.prototype`.
    ref,      // An entry of `$refs`, which may also be an element.
  };

  Kind kind = Kind::none;
  const Definition* definition = nullptr;  // Of an `own` one.
  Value creation;                          // The `new` expression of a `created` one.
  bool is_assumed = false;                 // `this` in a nested function, whose caller was not seen.

  explicit operator bool() const { return kind != Kind::none; }
  bool is_certain() const {
    return kind == Kind::own ? definition->is_certain && !is_assumed : kind != Kind::none && kind != Kind::ref;
  }
};

// The scripts of one file, and what their expressions are to Vue. Each question takes a node of this file, or null.
class Script {
 public:
  // `used` is sorted by offset.
  Script(const Module& module, const List<UsedDefinition>& used, Evaluator& evaluator, Arena& arena);

  const Module& module() const { return *module_; }
  const js::Scopes& scopes() const { return module_->scopes(); }
  Evaluator& evaluator() const { return *evaluator_; }
  Value at(const js::Node* node) const { return Value::of(*module_, node); }
  // Follows variables, imports and members to what the expression stands for, in whichever file.
  Value evaluate(const js::Node* node) const { return evaluator_->evaluate(at(node)); }

  const List<Definition>& definitions() const { return definitions_; }
  // The innermost one whose options or class hold the node.
  const Definition* definition_around(const js::Node* node) const;
  // The default export of a .vue file, or the one that `take_as_own` has chosen by its options.
  const Definition* own_definition() const;
  void take_as_own(const js::Node* options) { own_options_ = options; }

  // See vue_values.h: `set` for `Vue.set`, however `Vue` or `set` got here.
  std::optional<std::string_view> vue_api(const js::Node* node) const;
  Instance instance(const js::Node* node) const;
  // The `h` that a `render` option gets, or an instance's `$createElement`, under any name.
  bool is_create_element(const js::Node* node) const;

 private:
  // A function in which `this` is a definition's instance, or that is handed something by Vue.
  struct Method {
    const Definition* definition;
    std::string_view option;
    bool has_instance;
  };

  void read_methods(const Definition& definition);
  void add_method(const Value& value, const Method& method, int depth);
  const Method* method_with_parameter(const js::Node* identifier) const;
  Instance instance_of(const Value& value, int depth) const;
  Instance instance_of_this(const js::Node* node, int depth) const;
  Instance instance_given_to(const js::Node* function, int depth) const;
  Instance instance_of_member(const Value& access, int depth) const;
  Instance instance_of_parameter(const js::Node* identifier) const;

  const Module* module_;
  Evaluator* evaluator_;
  List<Definition> definitions_;
  const js::Node* own_options_ = nullptr;
  std::unordered_map<const js::Node*, Method> methods_;
};

}  // namespace vtc::project
