#pragma once

#include <string_view>

#include "migration/audit/context.h"

namespace vtc::audit {

// Tells which elements get a CSS declaration, from their `style`, the file's own stylesheets and utility class names.
class StyleProbe {
 public:
  enum class Evidence : std::uint8_t { none, class_name, style_attribute };
  using Test = bool (*)(std::string_view);

  StyleProbe(const Context& context, std::string_view property, Test is_wanted_value, Test is_utility_class);

  Evidence on(const Element& element) const;

 private:
  bool is_wanted(std::string_view declaration) const;
  void read_stylesheet(std::string_view css, Arena& arena);

  std::string_view property_;
  Test is_wanted_value_;
  Test is_utility_class_;
  NameMap<bool> classes_;
};

}  // namespace vtc::audit
