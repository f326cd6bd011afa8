#include <array>

#include "common/base/name_table.h"
#include "common/base/text.h"
#include "compilers/v3/diagnostics.h"
#include "compilers/v3/transforms/transforms.h"

namespace vtc::v3 {
namespace {

enum class Listed : std::uint8_t { allowed, forbidden };

struct NestingRule {
  std::string_view tag;
  Listed meaning;
  std::string_view others;  // Separated by spaces.

  bool is_exhaustive() const { return meaning == Listed::allowed; }
  bool permits(std::string_view other) const {
    for (std::string_view rest = others; !rest.empty();) {
      const std::size_t size = std::min(rest.find(' '), rest.size());
      if (rest.substr(0, size) == other) return is_exhaustive();
      rest.remove_prefix(std::min(size + 1, rest.size()));
    }
    return !is_exhaustive();
  }
};

constexpr std::string_view headings = "h1 h2 h3 h4 h5 h6";

constexpr NestingRule child_rules[] = {
    {"head", Listed::allowed, "base basefront bgsound link meta noframes noscript script style template title"},
    {"select", Listed::allowed, "hr optgroup option"},
    {"optgroup", Listed::allowed, "option"},
    {"table", Listed::allowed, "caption colgroup tbody tfoot thead"},
    {"colgroup", Listed::allowed, "col"},
    {"thead", Listed::allowed, "tr"},
    {"tbody", Listed::allowed, "tr"},
    {"tfoot", Listed::allowed, "tr"},
    {"tr", Listed::allowed, "td th"},
    {"iframe", Listed::allowed, ""},
    {"option", Listed::allowed, ""},
    {"textarea", Listed::allowed, ""},
    {"title", Listed::allowed, ""},
    {"p", Listed::forbidden,
     "address article aside blockquote center details dialog dir div dl fieldset figure footer form h1 h2 h3 h4 h5 h6 "
     "header hgroup hr li main menu nav ol p pre section table ul"},
    {"svg", Listed::forbidden,
     "b blockquote br code dd div dl dt em embed h1 h2 h3 h4 h5 h6 hr i img li menu meta ol p pre ruby s small span "
     "strong sub sup table u ul var"},
};

constexpr NestingRule parent_rules[] = {
    {"html", Listed::allowed, ""},
    {"head", Listed::allowed, "html"},
    {"body", Listed::allowed, "html"},
    {"caption", Listed::allowed, "table"},
    {"colgroup", Listed::allowed, "table"},
    {"thead", Listed::allowed, "table"},
    {"tbody", Listed::allowed, "table"},
    {"tfoot", Listed::allowed, "table"},
    {"col", Listed::allowed, "colgroup"},
    {"tr", Listed::allowed, "tbody tfoot thead"},
    {"td", Listed::allowed, "tr"},
    {"th", Listed::allowed, "tr"},
    {"dd", Listed::allowed, "div dl"},
    {"dt", Listed::allowed, "div dl"},
    {"figcaption", Listed::allowed, "figure"},
    {"summary", Listed::allowed, "details"},
    {"area", Listed::allowed, "map"},
    {"a", Listed::forbidden, "a"},
    {"button", Listed::forbidden, "button"},
    {"form", Listed::forbidden, "form"},
    {"li", Listed::forbidden, "li"},
    {"h1", Listed::forbidden, headings},
    {"h2", Listed::forbidden, headings},
    {"h3", Listed::forbidden, headings},
    {"h4", Listed::forbidden, headings},
    {"h5", Listed::forbidden, headings},
    {"h6", Listed::forbidden, headings},
};

template <const auto& rules>
const NestingRule* find_nesting_rule(std::string_view tag) {
  static constexpr auto tags = [] {
    std::string_view names[std::size(rules)] = {};
    for (std::size_t index = 0; index < std::size(rules); ++index) names[index] = rules[index].tag;
    return NameTable(names);
  }();
  const int index = tags.index_of(tag);
  return index < 0 ? nullptr : &rules[index];
}

// A list of all that is allowed settles the matter, the parent's before the child's.
bool is_valid_nesting(std::string_view parent, std::string_view child) {
  const NestingRule* const of_parent = find_nesting_rule<child_rules>(parent);
  if (of_parent != nullptr && of_parent->is_exhaustive()) return of_parent->permits(child);
  const NestingRule* const of_child = find_nesting_rule<parent_rules>(child);
  if (of_child != nullptr && !of_child->permits(parent)) return parent == "template";
  return of_parent == nullptr || of_parent->permits(child);
}

}  // namespace

void check_html_nesting(Context& context, const Element& parent, const Element& child) {
  if (!is_valid_nesting(parent.tag, child.tag)) {
    context.diagnostics.warning(errors::invalid_nesting, child.span, {child.tag, parent.tag});
  }
}

}  // namespace vtc::v3
