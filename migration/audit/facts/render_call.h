#pragma once

#include <cstdint>
#include <optional>

#include "migration/audit/script_subjects.h"

namespace vtc::audit {

// A call of `h`, under any name, with its arguments as Vue 2 reads them.
struct RenderCall {
  enum class Tag : std::uint8_t {
    element,
    built_in,    // The name of a component of Vue's own, such as `'transition'`.
    registered,  // Any other name.
    component,   // The component itself.
    unknown,     // A value that may be any of these.
  };

  const js::Call* call = nullptr;
  Tag tag = Tag::unknown;
  std::string_view name;           // Where the tag is a string.
  const js::Node* data = nullptr;  // Null if there is none.
  const js::Node* children = nullptr;
  bool is_certain = true;  // False for a parameter that is only named like `h`, as a library's callbacks have.

  bool takes_slots() const { return tag != Tag::element && tag != Tag::unknown; }
};

// None for any other node, and for a call without a tag.
std::optional<RenderCall> render_call(const js::Node* node, const Context& context);

// Whether a child, or one in a list or a condition, has a `slot` in its data.
bool names_slots(const js::Node* children, const Context& context);

bool is_functional(const Definition& definition);

// The `render` method or function of an option; null for any other option, or one that is defined elsewhere.
const js::Function* render_function(const Option& option, const Context& context);

// `Transition` for `transition`.
std::string_view built_in_export(std::string_view name, Arena& arena);

}  // namespace vtc::audit
