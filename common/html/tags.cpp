#include "common/html/tags.h"

#include <algorithm>
#include <array>

#include "common/base/name_table.h"
#include "common/base/text.h"

namespace vtc::html {
namespace {

// clang-format off
constexpr NameTable html_tags{{
    "a", "abbr", "address", "area", "article", "aside", "audio", "b", "base", "bdi", "bdo", "blockquote", "body", "br",
    "button", "canvas", "caption", "cite", "code", "col", "colgroup", "data", "datalist", "dd", "del", "details", "dfn",
    "dialog", "div", "dl", "dt", "em", "embed", "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3",
    "h4", "h5", "h6", "head", "header", "hgroup", "hr", "html", "i", "iframe", "img", "input", "ins", "kbd", "label",
    "legend", "li", "link", "main", "map", "mark", "menu", "meta", "meter", "nav", "noscript", "object", "ol",
    "optgroup", "option", "output", "p", "param", "picture", "pre", "progress", "q", "rp", "rt", "ruby", "s", "samp",
    "script", "section", "select", "small", "source", "span", "strong", "style", "sub", "summary", "sup", "table",
    "tbody", "td", "template", "textarea", "tfoot", "th", "thead", "time", "title", "tr", "track", "u", "ul", "var",
    "video", "wbr",
}};

constexpr NameTable vue2_only_html_tags{{
    "content", "element", "menuitem", "rtc", "shadow",
}};

constexpr NameTable void_tags{{
    "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track", "wbr",
}};

constexpr NameTable vue2_only_void_tags{{
    "frame", "isindex", "keygen",
}};

constexpr NameTable left_open_tags{{
    "colgroup", "dd", "dt", "li", "options", "p", "source", "td", "tfoot", "th", "thead", "tr",
}};

constexpr NameTable non_phrasing_tags{{
    "address", "article", "aside", "base", "blockquote", "body", "caption", "col", "colgroup", "dd", "details",
    "dialog", "div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5",
    "h6", "head", "header", "hgroup", "hr", "html", "legend", "li", "menuitem", "meta", "optgroup", "option", "param",
    "rp", "rt", "source", "style", "summary", "tbody", "td", "tfoot", "th", "thead", "title", "tr", "track",
}};

constexpr NameTable svg_container_tags{{
    "animate", "circle", "clippath", "cursor", "defs", "desc", "ellipse", "filter", "font-face", "foreignobject", "g",
    "glyph", "image", "line", "marker", "mask", "missing-glyph", "path", "pattern", "polygon", "polyline", "rect",
    "svg", "switch", "symbol", "text", "textpath", "tspan", "use", "view",
}};

constexpr NameTable svg_tags{{
    "animate", "animateMotion", "animateTransform", "circle", "clipPath", "color-profile", "defs", "desc", "discard",
    "ellipse", "feBlend", "feColorMatrix", "feComponentTransfer", "feComposite", "feConvolveMatrix",
    "feDiffuseLighting", "feDisplacementMap", "feDistantLight", "feDropShadow", "feFlood", "feFuncA", "feFuncB",
    "feFuncG", "feFuncR", "feGaussianBlur", "feImage", "feMerge", "feMergeNode", "feMorphology", "feOffset",
    "fePointLight", "feSpecularLighting", "feSpotLight", "feTile", "feTurbulence", "filter", "foreignObject", "g",
    "hatch", "hatchpath", "image", "line", "linearGradient", "marker", "mask", "mesh", "meshgradient", "meshpatch",
    "meshrow", "metadata", "mpath", "path", "pattern", "polygon", "polyline", "radialGradient", "rect", "set",
    "solidcolor", "stop", "svg", "switch", "symbol", "text", "textPath", "title", "tspan", "unknown", "use", "view",
}};

constexpr NameTable math_ml_tags{{
    "annotation", "annotation-xml", "maction", "maligngroup", "malignmark", "math", "menclose", "merror", "mfenced",
    "mfrac", "mfraction", "mglyph", "mi", "mlabeledtr", "mlongdiv", "mmultiscripts", "mn", "mo", "mover", "mpadded",
    "mphantom", "mprescripts", "mroot", "mrow", "ms", "mscarries", "mscarry", "msgroup", "msline", "mspace", "msqrt",
    "msrow", "mstack", "mstyle", "msub", "msubsup", "msup", "mtable", "mtd", "mtext", "mtr", "munder", "munderover",
    "none", "semantics",
}};

// In the order of `NamedTag`, after `other`.
constexpr NameTable named_tags{{
    "p", "pre", "textarea", "script", "style", "slot", "template", "svg", "math", "foreignObject",
}};
// clang-format on

constexpr auto known_tags =
    joined<BranchlessNameTable>(html_tags, vue2_only_html_tags, vue2_only_void_tags, left_open_tags, svg_container_tags,
                                svg_tags, math_ml_tags, named_tags);

// The first entry is for an unknown tag.
constexpr auto known_tag_facts = [] {
  std::array<TagFacts, 1 + known_tags.names().size()> facts{};
  TagFacts* next = &facts[1];
  for (const std::string_view tag : known_tags.names()) {
    *next++ = {.name = static_cast<NamedTag>(named_tags.index_of(tag) + 1),
               .is_vue2_html = html_tags.contains(tag) || vue2_only_html_tags.contains(tag),
               .is_vue2_svg = svg_container_tags.contains(tag),
               .is_vue2_void = void_tags.contains(tag) || vue2_only_void_tags.contains(tag),
               .can_be_left_open = left_open_tags.contains(tag),
               .is_non_phrasing = non_phrasing_tags.contains(tag),
               .is_vue3_native = html_tags.contains(tag) || svg_tags.contains(tag) || math_ml_tags.contains(tag),
               .is_vue3_void = void_tags.contains(tag)};
  }
  return facts;
}();

}  // namespace

TagFacts facts_of_tag(std::string_view tag) { return known_tag_facts[tag.empty() ? 0 : known_tags.position_of(tag)]; }

bool vue2::is_html_tag(std::string_view tag) { return facts_of_tag(tag).is_vue2_html; }

bool vue2::is_svg_tag(std::string_view tag) {
  std::array<char, sizeof("foreignobject")> lowered{};
  if (tag.size() > lowered.size()) return false;
  std::transform(tag.begin(), tag.end(), lowered.begin(), to_lower);
  return svg_container_tags.contains({lowered.data(), tag.size()});
}

bool vue2::is_void_tag(std::string_view tag) { return facts_of_tag(tag).is_vue2_void; }
bool vue2::can_be_left_open(std::string_view tag) { return facts_of_tag(tag).can_be_left_open; }
bool vue2::is_non_phrasing_tag(std::string_view tag) { return facts_of_tag(tag).is_non_phrasing; }

bool vue3::is_html_tag(std::string_view tag) { return html_tags.contains(tag); }
bool vue3::is_svg_tag(std::string_view tag) { return svg_tags.contains(tag); }
bool vue3::is_math_ml_tag(std::string_view tag) { return math_ml_tags.contains(tag); }
bool vue3::is_void_tag(std::string_view tag) { return void_tags.contains(tag); }

}  // namespace vtc::html
