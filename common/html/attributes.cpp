#include "common/html/attributes.h"

#include "common/base/name_table.h"

namespace vtc::html {
namespace {

// clang-format off
constexpr NameTable vue2_boolean_attributes{{
    "allowfullscreen", "async", "autofocus", "autoplay", "checked", "compact", "controls", "declare", "default",
    "defaultchecked", "defaultmuted", "defaultselected", "defer", "disabled", "enabled", "formnovalidate", "hidden",
    "indeterminate", "inert", "ismap", "itemscope", "loop", "multiple", "muted", "nohref", "noresize", "noshade",
    "novalidate", "nowrap", "open", "pauseonexit", "readonly", "required", "reversed", "scoped", "seamless", "selected",
    "sortable", "truespeed", "typemustmatch", "visible",
}};

constexpr NameTable vue3_boolean_attributes{{
    "allowfullscreen", "async", "autofocus", "autoplay", "checked", "controls", "default", "defer", "disabled",
    "disablepictureinpicture", "disableremoteplayback", "formnovalidate", "hidden", "inert", "ismap", "itemscope",
    "loop", "multiple", "muted", "nomodule", "novalidate", "open", "playsinline", "readonly", "required", "reversed",
    "scoped", "seamless", "selected", "webkitdirectory",
}};

constexpr NameTable html_attributes{{
    "accept", "accept-charset", "accesskey", "action", "align", "allow", "alt", "async", "autocapitalize",
    "autocomplete", "autofocus", "autoplay", "background", "bgcolor", "border", "buffered", "capture", "challenge",
    "charset", "checked", "cite", "class", "code", "codebase", "color", "cols", "colspan", "content", "contenteditable",
    "contextmenu", "controls", "coords", "crossorigin", "csp", "data", "datetime", "decoding", "default", "defer",
    "dir", "dirname", "disabled", "download", "draggable", "dropzone", "enctype", "enterkeyhint", "for", "form",
    "formaction", "formenctype", "formmethod", "formnovalidate", "formtarget", "headers", "height", "hidden", "high",
    "href", "hreflang", "http-equiv", "icon", "id", "importance", "inert", "integrity", "ismap", "itemprop", "keytype",
    "kind", "label", "lang", "language", "list", "loading", "loop", "low", "manifest", "max", "maxlength", "media",
    "min", "minlength", "multiple", "muted", "name", "novalidate", "open", "optimum", "pattern", "ping", "placeholder",
    "poster", "preload", "radiogroup", "readonly", "referrerpolicy", "rel", "required", "reversed", "rows", "rowspan",
    "sandbox", "scope", "scoped", "selected", "shape", "size", "sizes", "slot", "span", "spellcheck", "src", "srcdoc",
    "srclang", "srcset", "start", "step", "style", "summary", "tabindex", "target", "title", "translate", "type",
    "usemap", "value", "width", "wrap",
}};

constexpr NameTable svg_attributes{{
    "accent-height", "accumulate", "additive", "alignment-baseline", "alphabetic", "amplitude", "arabic-form", "ascent",
    "attributeName", "attributeType", "azimuth", "baseFrequency", "baseProfile", "baseline-shift", "bbox", "begin",
    "bias", "by", "calcMode", "cap-height", "class", "clip", "clip-path", "clip-rule", "clipPathUnits", "color",
    "color-interpolation", "color-interpolation-filters", "color-profile", "color-rendering", "contentScriptType",
    "contentStyleType", "crossorigin", "cursor", "cx", "cy", "d", "decelerate", "descent", "diffuseConstant",
    "direction", "display", "divisor", "dominant-baseline", "dur", "dx", "dy", "edgeMode", "elevation",
    "enable-background", "end", "exponent", "fill", "fill-opacity", "fill-rule", "filter", "filterRes", "filterUnits",
    "flood-color", "flood-opacity", "font-family", "font-size", "font-size-adjust", "font-stretch", "font-style",
    "font-variant", "font-weight", "format", "fr", "from", "fx", "fy", "g1", "g2", "glyph-name",
    "glyph-orientation-horizontal", "glyph-orientation-vertical", "glyphRef", "gradientTransform", "gradientUnits",
    "hanging", "height", "horiz-adv-x", "horiz-origin-x", "href", "hreflang", "id", "ideographic", "image-rendering",
    "in", "in2", "intercept", "k", "k1", "k2", "k3", "k4", "kernelMatrix", "kernelUnitLength", "kerning", "keyPoints",
    "keySplines", "keyTimes", "lang", "lengthAdjust", "letter-spacing", "lighting-color", "limitingConeAngle", "local",
    "marker-end", "marker-mid", "marker-start", "markerHeight", "markerUnits", "markerWidth", "mask",
    "maskContentUnits", "maskUnits", "mathematical", "max", "media", "method", "min", "mode", "name", "numOctaves",
    "offset", "opacity", "operator", "order", "orient", "orientation", "origin", "overflow", "overline-position",
    "overline-thickness", "paint-order", "panose-1", "path", "pathLength", "patternContentUnits", "patternTransform",
    "patternUnits", "ping", "pointer-events", "points", "pointsAtX", "pointsAtY", "pointsAtZ", "preserveAlpha",
    "preserveAspectRatio", "primitiveUnits", "r", "radius", "refX", "refY", "referrerPolicy", "rel", "rendering-intent",
    "repeatCount", "repeatDur", "requiredExtensions", "requiredFeatures", "restart", "result", "rotate", "rx", "ry",
    "scale", "seed", "shape-rendering", "slope", "spacing", "specularConstant", "specularExponent", "speed",
    "spreadMethod", "startOffset", "stdDeviation", "stemh", "stemv", "stitchTiles", "stop-color", "stop-opacity",
    "strikethrough-position", "strikethrough-thickness", "string", "stroke", "stroke-dasharray", "stroke-dashoffset",
    "stroke-linecap", "stroke-linejoin", "stroke-miterlimit", "stroke-opacity", "stroke-width", "style", "surfaceScale",
    "systemLanguage", "tabindex", "tableValues", "target", "targetX", "targetY", "text-anchor", "text-decoration",
    "text-rendering", "textLength", "to", "transform", "transform-origin", "type", "u1", "u2", "underline-position",
    "underline-thickness", "unicode", "unicode-bidi", "unicode-range", "units-per-em", "v-alphabetic", "v-hanging",
    "v-ideographic", "v-mathematical", "values", "vector-effect", "version", "vert-adv-y", "vert-origin-x",
    "vert-origin-y", "viewBox", "viewTarget", "visibility", "width", "widths", "word-spacing", "writing-mode", "x",
    "x-height", "x1", "x2", "xChannelSelector", "xlink:actuate", "xlink:arcrole", "xlink:href", "xlink:role",
    "xlink:show", "xlink:title", "xlink:type", "xml:base", "xml:lang", "xml:space", "xmlns", "xmlns:xlink", "y", "y1",
    "y2", "yChannelSelector", "z", "zoomAndPan",
}};

constexpr NameTable math_ml_attributes{{
    "accent", "accentunder", "actiontype", "align", "alignmentscope", "altimg", "altimg-height", "altimg-valign",
    "altimg-width", "alttext", "bevelled", "close", "columnlines", "columnsalign", "columnspan", "denomalign", "depth",
    "dir", "display", "displaystyle", "encoding", "equalcolumns", "equalrows", "fence", "fontstyle", "fontweight",
    "form", "frame", "framespacing", "groupalign", "height", "href", "id", "indentalign", "indentalignfirst",
    "indentalignlast", "indentshift", "indentshiftfirst", "indentshiftlast", "indextype", "justify", "largeop",
    "largetop", "lquote", "lspace", "mathbackground", "mathcolor", "mathsize", "mathvariant", "maxsize",
    "minlabelspacing", "mode", "other", "overflow", "position", "rowalign", "rowlines", "rowspan", "rquote", "rspace",
    "scriptlevel", "scriptminsize", "scriptsizemultiplier", "selection", "separator", "separators", "shift", "side",
    "src", "stackalign", "stretchy", "subscriptshift", "superscriptshift", "symmetric", "voffset", "width", "widths",
    "xlink:href", "xlink:show", "xlink:type", "xmlns",
}};
// clang-format on

}  // namespace

bool vue2::is_boolean_attribute(std::string_view name) { return vue2_boolean_attributes.contains(name); }

bool vue2::is_enumerated_attribute(std::string_view name) {
  return name == "contenteditable" || name == "draggable" || name == "spellcheck";
}

bool vue2::must_use_property(std::string_view tag, std::string_view type, std::string_view name) {
  if (name == "value") {
    const bool has_value =
        tag == "input" || tag == "textarea" || tag == "option" || tag == "select" || tag == "progress";
    return has_value && type != "button";
  }
  return (name == "selected" && tag == "option") || (name == "checked" && tag == "input") ||
         (name == "muted" && tag == "video");
}

bool vue3::is_boolean_attribute(std::string_view name) { return vue3_boolean_attributes.contains(name); }

bool vue3::is_known_attribute(Namespace space, std::string_view name) {
  if (name.starts_with("data-") || name.starts_with("aria-")) return true;
  if (space == Namespace::svg) return svg_attributes.contains(name);
  return space == Namespace::math_ml ? math_ml_attributes.contains(name) : html_attributes.contains(name);
}

}  // namespace vtc::html
