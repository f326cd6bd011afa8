#pragma once

#include "common/base/name_map.h"
#include "common/base/restore.h"

namespace vtc::js {

enum class Binding : std::uint8_t { none, var, lexical, function, parameter };

struct Scope {
  Scope* parent = nullptr;
  bool is_function = false;  // Where a `var` stops.
  NameMap<Binding> names;
};

struct Label {
  Label* outer = nullptr;
  std::string_view name;
  std::uint32_t begin = 0;
  std::uint32_t body_begin = 0;
  bool names_loop = false;
};

// Tokens that end the current expression early. Any bracket lifts them.
struct Stops {
  bool at_in = false;     // In the head of a `for`.
  bool at_colon = false;  // Between `?` and `:`.
};

// What the code around the current token allows.
struct Context {
  Scope* scope = nullptr;
  Label* labels = nullptr;
  bool strict = false;
  bool overlooks_octal = false;  // V8 looks for octals function by function, so a class alone does not ban them.
  bool ambient = false;          // Under `declare`.
  bool is_async = false;
  bool is_generator = false;
  bool in_parameters = false;
  bool in_loop = false;
  bool in_switch = false;
  bool in_class = false;
  bool allows_return = false;
  bool allows_new_target = false;
  bool allows_super_property = false;
  bool allows_super_call = false;
  bool bans_arguments = false;
  bool bans_await = false;
  Stops stops;

  // The context of a function that has its own `this`.
  Context for_function() const {
    return {.scope = scope, .strict = strict, .ambient = ambient, .in_class = in_class, .allows_new_target = true};
  }
  // The context of a class field's value or a static block.
  Context for_initializer() const {
    Context inner = for_function();
    inner.overlooks_octal = overlooks_octal;
    inner.allows_super_property = inner.bans_arguments = inner.bans_await = true;
    return inner;
  }
};

// Opens a scope until the end of a block.
class OpenScope {
 public:
  explicit OpenScope(Context& context, bool is_function = false)
      : scope_{context.scope, is_function}, current_(context.scope, &scope_) {}

 private:
  Scope scope_;
  Restore<Scope*> current_;
};

}  // namespace vtc::js
