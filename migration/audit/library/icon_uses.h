#pragma once

#include "migration/audit/facts/libraries.h"

// Classes of an icon font in a template, and their rewriting to components.
namespace vtc::audit {

struct IconUse {
  struct Icon {
    Span span;  // The class or, in code, the string that holds it.
    std::string_view name;
    catalogue::Match match;
  };

  const Attribute* attribute = nullptr;
  List<Icon> icons;
  bool is_fixable = false;
  bool is_settled = false;  // The element has its component, and any class that is left is for the project's styles.

  bool is_class() const { return attribute->target() == "class"; }
};

// The icons that an attribute names; none if it is neither `class` nor a prop that takes one.
IconUse icon_use_of(const Attribute& attribute, const UsedLibrary& library, const Context& context);

// `Edit` for the icon whose component is `edit`.
std::string_view export_of(const IconUse::Icon& icon, Arena& arena);

// `names` has what the template calls each export.
void rewrite_icon_use(const IconUse& use, const NameMap<std::string_view>& names, const UsedLibrary& library,
                      FixDraft& fix, const Context& context);

}  // namespace vtc::audit
