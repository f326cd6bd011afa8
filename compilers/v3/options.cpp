#include "compilers/v3/options.h"

#include <fnmatch.h>

#include <algorithm>

namespace vtc::v3 {

std::optional<BindingType> binding_type_named(std::string_view name) {
  const auto* const found = std::find(binding_type_names.begin(), binding_type_names.end(), name);
  if (found == binding_type_names.end()) return std::nullopt;
  return static_cast<BindingType>(found - binding_type_names.begin());
}

bool Options::is_custom_element(std::string_view tag) const {
  if (custom_elements.empty()) return false;
  const std::string terminated(tag);
  return std::any_of(custom_elements.begin(), custom_elements.end(),
                     [&](const std::string& glob) { return fnmatch(glob.c_str(), terminated.c_str(), 0) == 0; });
}

const Binding* Options::find_binding(std::string_view name) const {
  if (!binding_metadata) return nullptr;
  for (const Binding& binding : binding_metadata->bindings) {
    if (binding.name == name) return &binding;
  }
  return nullptr;
}

BindingType Options::binding_type(std::string_view name) const {
  const Binding* const binding = find_binding(name);
  return binding != nullptr ? binding->type : BindingType::none;
}

std::string_view Options::conflict() const {
  if (cache_handlers && !prefixes_identifiers()) return "cacheHandlers needs prefixIdentifiers";
  if (!scope_id.empty() && mode != Mode::module) return "scopeId needs mode: module";
  if (open_delimiter.empty() || close_delimiter.empty()) return "delimiters must not be empty";
  return {};
}

}  // namespace vtc::v3
