#pragma once

#include <cstdint>
#include <string_view>

namespace vtc::v2 {

enum class HandlerForm : std::uint8_t {
  path,        // `a.b[0]`: the listener itself.
  function,    // `x => y`, `function () {}`: likewise.
  call,        // `a.b(c)`: its result is returned.
  statements,  // Anything else.
};

// Vue 2 decides by the look of the code, without parsing it: `a(b())` is not a call, and `a?.b` is not a path.
HandlerForm handler_form(std::string_view code);

}  // namespace vtc::v2
