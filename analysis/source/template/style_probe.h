#pragma once

#include <string_view>

#include "analysis/source/template/template.h"

namespace vtc::source {

// Tells which elements get a CSS declaration, from their `style`, the file's own stylesheets and utility class names.
class StyleProbe {
 public:
  enum class Evidence : std::uint8_t { none, class_name, style_attribute };
  using Test = bool (*)(std::string_view);

  StyleProbe(const Template& model, std::string_view property, Test is_wanted_value, Test is_utility_class,
             Arena& arena);

  Evidence on(const Element& element) const;

 private:
  bool is_wanted(std::string_view declaration) const;
  void read_stylesheet(std::string_view css, Arena& arena);

  std::string_view property_;
  Test is_wanted_value_;
  Test is_utility_class_;
  NameMap<bool> classes_;
};

// For the values of `white-space` under which line breaks or runs of spaces show.
StyleProbe whitespace_probe(const Template& model, Arena& arena);

}  // namespace vtc::source
