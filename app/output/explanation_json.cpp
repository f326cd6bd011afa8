#include "app/output/explanation_json.h"

#include "common/base/text.h"

namespace vtc::output {
namespace {

// Every ancestor repeats its child's culprit, which may be long.
constexpr std::size_t longest_culprit = 200;

void write_strings(JsonWriter& json, const List<std::string_view>& strings) {
  json.begin_array();
  for (const std::string_view each : strings) json.string(each);
  json.end_array();
}

void write_verdict_members(JsonWriter& json, const explain::Verdict& verdict, const LineIndex& lines) {
  json.key("treatment").string(name_of(verdict.treatment)).key("summary").string(verdict.summary);
  write_cost(json.key("copies").integer(static_cast<std::int64_t>(verdict.copies)).key("cost"), verdict.cost);
  if (explain::has_overflowed(verdict.copies)) json.key("copiesOverflowed").boolean(true);
  const auto [reason, span] = verdict.obstacle;
  if (reason == StaticReason::none) return;
  json.key("reason").begin_object().key("code").string(code_of(reason));
  json.key("message").string(explain::reason_text(reason));
  json.key("source").string(clip_utf8(span.in(lines.text()), longest_culprit));
  json.span_members(lines, span).end_object();
}

void write_verdict(JsonWriter& json, const explain::Vue2Verdict& verdict, const LineIndex& lines) {
  write_verdict_members(json.begin_object(), verdict, lines);
  json.key("static").boolean(verdict.is_static).key("staticRoot").boolean(verdict.is_static_root);
  json.key("staticInFor").boolean(verdict.is_static_in_for).end_object();
}

void write_verdict(JsonWriter& json, const explain::Vue3Verdict& verdict, const LineIndex& lines) {
  write_verdict_members(json.begin_object(), verdict, lines);
  json.key("cached").boolean(verdict.is_cached).key("stringified").boolean(verdict.is_stringified);
  json.key("hoistedProps").boolean(verdict.has_hoisted_props).key("block").boolean(verdict.is_block);
  json.key("patchFlag").integer(verdict.patch_flag);
  write_strings(json.key("patchFlags"), verdict.patch_flags);
  write_strings(json.key("dynamicProps"), verdict.dynamic_props);
  write_strings(json.key("cachedHandlers"), verdict.cached_handlers);
  json.key("dynamicChildren").begin_array();
  for (const std::uint32_t index : verdict.dynamic_children) json.integer(index);
  json.end_array().end_object();
}

}  // namespace

JsonWriter& write_overflow_mark(JsonWriter& json, bool overflowed) {
  if (overflowed) json.key("overflowed").boolean(true);
  return json;
}

void write_cost(JsonWriter& json, explain::Cost cost) {
  json.begin_object().key("created").integer(static_cast<std::int64_t>(cost.created));
  json.key("patched").integer(static_cast<std::int64_t>(cost.patched));
  write_overflow_mark(json, cost.overflowed()).end_object();
}

void write_costs(JsonWriter& json, const explain::PerVersion<explain::Cost>& costs) {
  write_cost(json.begin_object().key("v2"), costs.v2);
  write_cost(json.key("v3"), costs.v3);
  json.end_object();
}

void write_explanation(JsonWriter& json, const explain::Explanation& explanation, const LineIndex& lines) {
  write_costs(json.key("cost"), explanation.cost);
  json.key("nodes").begin_array();
  for (const explain::Node& node : explanation.nodes) {
    if (json.is_overfull()) break;
    json.begin_object().key("kind").string(node.is_text() ? "text" : "element");
    if (!node.is_text()) {
      json.key("tag").string(node.tag).key("contentStart").position(lines.position(node.head.end));
      json.key("contentEnd").position(lines.position(node.end_tag.begin));
    }
    json.key("depth").integer(node.depth).span_members(lines, node.is_text() ? node.head : node.span);
    write_verdict(json.key("v2"), node.v2, lines);
    write_verdict(json.key("v3"), node.v3, lines);
    json.end_object();
  }
  write_strings(json.end_array().key("assumptions"), explanation.assumptions);
}

}  // namespace vtc::output
