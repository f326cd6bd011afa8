#include "optimize/facts/interactions.h"

#include <algorithm>

#include "common/base/name_table.h"
#include "common/base/text.h"

namespace vtc::optimize {
namespace {

bool has_any_word(std::string_view name, std::initializer_list<std::string_view> words) {
  return std::any_of(words.begin(), words.end(), [name](std::string_view word) { return contains(name, word); });
}

// As <el-input> and <SearchField> are, but not <FileInput> or <input type="radio">.
bool is_typed_into(const source::Element& element, std::string_view tag) {
  const auto is_picked = [](std::string_view name) {
    return has_any_word(name,
                        {"check", "color", "date", "file", "image", "radio", "select", "switch", "toggle", "upload"});
  };
  return !is_picked(tag) && !is_picked(element.static_value("type")) &&
         (tag.ends_with("input") || tag.ends_with("field") || tag.ends_with("textarea") ||
          has_any_word(tag, {"form-control", "formcontrol", "search"}));
}

}  // namespace

Pace pace_of(const source::Attribute& listener_or_model, Arena& arena) {
  static constexpr NameTable moves{{"drag", "dragover", "mousemove", "pointermove", "scroll", "touchmove", "wheel"}};
  static constexpr NameTable edits{{"input", "update:model-value", "update:modelvalue", "update:value"}};
  const source::Attribute& attribute = listener_or_model;
  const std::string_view tag = lower_case(arena, attribute.element->tag);
  const bool is_listener = attribute.directive == source::Directive::on;
  const std::string_view event = is_listener ? lower_case(arena, attribute.event()) : "";
  const bool is_edit = is_listener ? edits.contains(event) : attribute.modifier("lazy") == nullptr;
  if (moves.contains(event) || (is_edit && is_typed_into(*attribute.element, tag))) return Pace::constant;
  const bool browses_table = contains(tag, "table") && (!is_listener || has_any_word(event, {"pag", "select", "sort"}));
  return browses_table || contains(tag, "pagina") ? Pace::browsing : Pace::action;
}

}  // namespace vtc::optimize
