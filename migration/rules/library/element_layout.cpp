#include <algorithm>

#include "analysis/project/styled_classes.h"
#include "analysis/source/layout.h"
#include "migration/audit/facts/style_declarations.h"
#include "migration/audit/library/prop_value.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/lines.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::element_layout {

static bool is_one_of(std::string_view tag, std::initializer_list<std::string_view> tags) {
  return std::find(tags.begin(), tags.end(), tag) != tags.end();
}

static bool is_block_tag(std::string_view tag) {
  return is_one_of(tag, {"div", "p", "ul", "ol", "table", "section", "form", "h1", "h2", "h3", "h4", "h5", "h6"});
}

// Whether it took a line of its own, and all of that line.
static bool is_block(const Element& element, const Context& context) {
  if (element.is_native()) return is_block_tag(element.tag);
  if (const std::optional<LibraryTag> tag = audit::library_tag(element, context)) {
    return is_one_of(tag->name, {"el-row", "el-form", "el-form-item", "el-tree", "el-tabs", "el-card", "el-collapse",
                                 "el-pagination", "el-progress", "el-steps", "el-descriptions", "el-timeline"});
  }
  const project::Component* const own =
      context.project().find_tag(context.file(), element.tag, context.arena()).component;
  return own != nullptr && !own->markup.root_tags.empty() && is_block_tag(own->markup.root_tags.front());
}

static bool holds_block(const Element& parent, const Context& context) {
  return std::any_of(parent.children.begin(), parent.children.end(), [&](const Node* child) {
    const Element* const element = as_element(child);
    if (element == nullptr || element->picks_slot()) return false;
    return element->is_template() ? holds_block(*element, context) : is_block(*element, context);
  });
}

static bool sets_style(const Element& element, std::string_view property) {
  return std::any_of(element.attributes.begin(), element.attributes.end(), [&](const Attribute& attribute) {
    return attribute.target() == "style" && contains(attribute.value, property);
  });
}

static FixDraft& add_style(const Element& element, std::string_view style, FixDraft& fix, const Context& context) {
  for (const Attribute& attribute : element.attributes) {
    if (attribute.is_static() && attribute.target() == "style" && !attribute.value.empty())
      return fix.insert(attribute.value_span.begin, context.format("{}; ", {style}));
  }
  return add_attribute(context, fix, element, context.format("style=\"{}\"", {style}));
}

static void check_row(const Element& row, const UsedLibrary& library, Context& context) {
  // The fix of `type="flex"` leaves one of the other two.
  const bool was_flex = row.find("type") != nullptr || row.find("justify") != nullptr || row.find("align") != nullptr;
  if (was_flex || sets_style(row, "display") || !holds_block(row, context)) return;
  FixDraft& fix = library_fix(context, library).assuming("no style of the project sets the row's `display`");
  context.report(row.tag_span(), "<{}> is now a flex box, in which a block no longer fills its line", {row.tag})
      .fix(add_style(row, "display: flow-root", fix, context));
}

// False where only the caller knows what is around the column.
static bool is_outside_flex_box(const Element& column, const Context& context) {
  const Element* parent = column.parent;
  while (parent != nullptr && parent->is_template()) parent = parent->parent;
  if (parent == nullptr || parent->is_native()) return parent != nullptr;
  const std::optional<LibraryTag> tag = audit::library_tag(*parent, context);
  if (tag && tag->name == "el-row") return sets_style(*parent, "flow-root");
  return tag && tag->name != "el-form-item";
}

static void check_column(const Element& column, const UsedLibrary& library, Context& context) {
  const bool is_narrow = std::any_of(column.attributes.begin(), column.attributes.end(), [](const Attribute& prop) {
    return is_one_of(prop.target(), {"span", "xs", "sm", "md", "lg", "xl"}) && constant_of(prop) != "24";
  });
  if (!is_narrow || sets_style(column, "float") || !is_outside_flex_box(column, context)) return;
  FixDraft& fix = library_fix(context, library).assuming("no style of the project places the column");
  // Its class limits the width.
  context
      .report(column.tag_span(), "<{}> no longer floats, and outside a flex box takes a line of its own", {column.tag})
      .behaviour("stands beside the other columns", "stands below them")
      .fix(add_style(column, "float: left; width: 100%", fix, context));
}

static void check_form_item(const Element& item, const UsedLibrary& library, Context& context) {
  if (!holds_block(item, context)) return;
  for (const Element* outer = item.parent; outer != nullptr; outer = outer->parent) {
    if (outer->renders("el-form") && outer->find("inline") != nullptr) return;
  }
  List<const Element*> content;
  for (const Node* child : item.children) {
    const Element* const element = as_element(child);
    if (element != nullptr && !element->picks_slot()) content.push_back(context.arena(), element);
  }
  if (content.size() == 1 && sets_style(*content.front(), "width")) return;
  Draft& draft = context.report(
      item.tag_span(), "the content of <{}> is now a flex box, in which a block no longer fills its line", {item.tag});
  const bool is_divided = std::any_of(item.children.begin(), item.children.end(), [&](const Node* child) {
    const Element* const element = as_element(child);
    const Text* const text = as_text(child);
    const bool is_among = child->span.begin > content.front()->span.begin && child->span.end < content.back()->span.end;
    return is_among ? element != nullptr && element->picks_slot()
                    : text != nullptr && !trim(context.text(text->span)).empty();
  });
  FixDraft& fix = library_fix(context, library).assuming("no selector needs the content right inside the item");
  constexpr std::string_view opening = R"(<div style="width: 100%">)";
  if (!is_divided) {
    draft.fix(wrap(context, fix, *content.front(), *content.back(), opening, "</div>"));
  } else if (std::none_of(item.children.begin(), item.children.end(), [](const Node* child) {
               return as_element(child) != nullptr && as_element(child)->picks_slot();
             })) {
    draft.fix(wrap_content(context, fix, item, opening, "</div>"));
  }
}

static void check_dropdown(const Element& dropdown, const UsedLibrary& library, Context& context) {
  if (sets_style(dropdown, "line-height") || sets_style(dropdown, "vertical-align")) return;
  const bool is_button = dropdown.find("split-button") != nullptr ||
                         std::any_of(dropdown.children.begin(), dropdown.children.end(), [](const Node* child) {
                           return as_element(child) != nullptr && as_element(child)->renders("el-button");
                         });
  FixDraft& fix = library_fix(context, library).assuming("no style of the project aligns the dropdown");
  context.report(dropdown.tag_span(), "<{}> now stands at the top of its line", {dropdown.tag})
      .behaviour("is level with what is beside it", "is higher")
      .fix(add_style(dropdown, is_button ? "vertical-align: middle" : "line-height: inherit", fix, context));
}

// Element UI wrote a dialog's `top` into its `style`, where it won over such a rule.
static void check_dialog_margin(const Selector& selector, Context& context) {
  if (!selector.text.ends_with(".el-dialog") || selector.sheet->nests_by_indent()) return;
  const std::optional<UsedLibrary> library = used_library("element-ui", context);
  if (!library || library->is_switched || project::is_generated(*selector.sheet)) return;
  const List<StyleStatement> declarations = statements_in(*selector.sheet, selector.body, context.arena());
  const auto* const margin = std::find_if(declarations.begin(), declarations.end(), [](const StyleStatement& one) {
    return one.name == "margin" && !contains(one.value, '!');
  });
  if (margin == declarations.end() || contains(context.text(selector.body), "margin-top")) return;
  const std::string_view ending = context.text(margin->span).ends_with(';') ? "" : ";";
  const std::string_view gap = starts_line(context.source(), margin->span.begin)
                                   ? context.arena().concat({"\n", indent_at(context.source(), margin->span.begin)})
                                   : " ";
  FixDraft& fix = library_fix(context, *library).assuming("no dialog that the rule selects fills the screen");
  context.report(context.span_of(margin->name), "this margin now wins over the dialog's `top`")
      .behaviour("keeps the dialog's distance from the top", "sets that too")
      .fix(fix.insert(margin->span.end,
                      context.arena().concat({ending, gap, "margin-top: var(--el-dialog-margin-top, 15vh);"})));
}

static void check(const Element& element, Context& context) {
  if (!element.is_component()) return;
  const auto check_tag = element.renders("el-row")         ? check_row
                         : element.renders("el-col")       ? check_column
                         : element.renders("el-form-item") ? check_form_item
                         : element.renders("el-dropdown")  ? check_dropdown
                                                           : nullptr;
  const std::optional<LibraryTag> tag = check_tag != nullptr ? audit::library_tag(element, context) : std::nullopt;
  if (tag && !tag->library.is_switched) check_tag(element, tag->library, context);
}

extern constexpr Rule rule{
    .id = "element-layout",
    .severity = Severity::warning,
    .summary = "Element Plus lays out rows, columns, form items, dropdowns and dialogs in another way",
    .explanation =
        "A block in a row or in a form's item shrinks to its content, and columns without a row stand below each "
        "other. A dropdown moves to the top of its line, and a rule's `margin` moves a dialog. The fix gives those "
        "places the old flow back.",
    .vue2 = "gives the block the whole width",
    .vue3 = "gives it the width of its content",
    .advice = "Put the content into an element with `width: 100%`, and columns into an <el-row>.",
    .example = {R"vue(<!-- src/App.vue -->
<template><el-row><div>Total</div></el-row></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><el-row style="display: flow-root"><div>Total</div></el-row></template>)vue"},
    .on_element = check,
    .on_selector = check_dialog_margin,
};

}  // namespace vtc::rules::element_layout
