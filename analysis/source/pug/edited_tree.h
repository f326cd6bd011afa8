#pragma once

#include <span>
#include <string_view>

#include "analysis/source/edit.h"
#include "common/pug/page.h"

namespace vtc::source {

struct EditedAttribute {
  std::string_view text;  // As in the HTML.
  std::string_view name;
  std::string_view value;
  bool has_value = false;
};

// A part of the edited HTML, with the Pug that it comes from. HTML that stands in Pug's text stays text.
struct EditedNode {
  pug::NodeKind kind = pug::NodeKind::text;
  std::string_view html;
  const pug::Node* origin = nullptr;  // Null for what is new, and for the line feeds between lines of text.
  std::span<const Edit> edits;        // Those inside a text or comment that has an origin.
  List<const pug::Node*> silent_before;

  // Only a tag has these.
  std::string_view name;
  std::string_view start_tag;
  List<EditedAttribute> attributes;
  List<EditedNode*> children;
  List<const pug::Node*> silent_at_end;
};

// A nameless tag around what `edits` make of `window`. Null if its tags do not pair up.
const EditedNode* build_edited_tree(const pug::Page& page, const pug::Node& window, std::span<const Edit> edits,
                                    Arena& arena);

}  // namespace vtc::source
