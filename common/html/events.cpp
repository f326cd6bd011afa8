#include "common/html/events.h"

#include <algorithm>

#include "common/base/name_table.h"

namespace vtc::html {
namespace {

// clang-format off
constexpr NameTable dom_events{{
    "abort", "animationcancel", "animationend", "animationiteration", "animationstart", "auxclick", "beforeinput",
    "beforetoggle", "blur", "cancel", "canplay", "canplaythrough", "change", "click", "close", "compositionend",
    "compositionstart", "compositionupdate", "contextmenu", "copy", "cut", "dblclick", "drag", "dragend", "dragenter",
    "dragleave", "dragover", "dragstart", "drop", "durationchange", "emptied", "ended", "error", "focus", "focusin",
    "focusout", "fullscreenchange", "input", "invalid", "keydown", "keypress", "keyup", "load", "loadeddata",
    "loadedmetadata", "loadstart", "mousedown", "mouseenter", "mouseleave", "mousemove", "mouseout", "mouseover",
    "mouseup", "mousewheel", "paste", "pause", "play", "playing", "pointercancel", "pointerdown", "pointerenter",
    "pointerleave", "pointermove", "pointerout", "pointerover", "pointerup", "progress", "ratechange", "reset",
    "resize", "scroll", "scrollend", "seeked", "seeking", "select", "selectionchange", "selectstart", "stalled",
    "submit", "suspend", "timeupdate", "toggle", "touchcancel", "touchend", "touchmove", "touchstart",
    "transitioncancel", "transitionend", "transitionrun", "transitionstart", "volumechange", "waiting", "wheel",
}};
// clang-format on

}  // namespace

bool is_dom_event(std::string_view name) { return dom_events.contains(name); }

bool is_key_event(std::string_view name) {
  return std::find(std::begin(key_events), std::end(key_events), name) != std::end(key_events);
}

}  // namespace vtc::html
