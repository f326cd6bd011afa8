#include "migration/audit/facts/boolean_attributes.h"

#include "common/base/name_table.h"

namespace vtc::audit {
namespace {

constexpr NameTable boolean_everywhere{{"allowfullscreen", "autofocus", "formnovalidate", "hidden", "inert", "ismap",
                                        "itemscope", "novalidate", "readonly"}};

}  // namespace

bool is_boolean_on_vue3(std::string_view tag, std::string_view name) {
  if (boolean_everywhere.contains(name)) return true;
  const bool is_field = tag == "input" || tag == "select" || tag == "textarea";
  if (name == "disabled")
    return is_field || tag == "button" || tag == "fieldset" || tag == "option" || tag == "optgroup" || tag == "link";
  if (name == "required") return is_field;
  if (name == "multiple") return tag == "input" || tag == "select";
  if (name == "checked" || name == "indeterminate") return tag == "input";
  if (name == "open") return tag == "details" || tag == "dialog";
  if (name == "autoplay" || name == "controls" || name == "loop" || name == "muted")
    return tag == "audio" || tag == "video";
  return (name == "selected" && tag == "option") || (name == "default" && tag == "track") ||
         (name == "reversed" && tag == "ol");
}

}  // namespace vtc::audit
