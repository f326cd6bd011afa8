// What turning filters into methods has to know of all the components that have or use them.
#pragma once

#include "analysis/project/component.h"
#include "analysis/project/store.h"
#include "analysis/source/document.h"

namespace vtc::project {

struct FilterUses {
  // By the filter's name in camel case, how many of the names for its method are taken, from the first on.
  NameMap<std::uint8_t> taken_names;
  List<std::string_view> chained;  // Those in a chain of several that the component does not define.
  bool exist = false;
};

// `price`, then `priceFilter`, `priceFilter2` and so on.
std::string_view method_name_for_filter(std::string_view camel_name, std::size_t taken, Arena& arena);

FilterUses read_filter_uses(const source::Document& document, const source::Template& model, const Component& component,
                            Store& store, Arena& scratch);

}  // namespace vtc::project
