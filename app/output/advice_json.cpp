#include "app/output/advice.h"
#include "app/output/audit/finding_json.h"
#include "app/output/explanation_json.h"

namespace vtc::output {
namespace {

void write_saving(JsonWriter& json, optimize::Saving saving) {
  json.begin_object().key("v2").integer(saving.v2).key("v3").integer(saving.v3);
  write_overflow_mark(json, saving.overflowed).end_object();
}

void write_spared_child(JsonWriter& json, const optimize::SparedChild& child) {
  json.begin_object().key("renders").begin_object();
  json.key("v2").integer(static_cast<std::int64_t>(child.renders.v2));
  json.key("v3").integer(static_cast<std::int64_t>(child.renders.v3)).end_object();
  write_costs(json.key("cost"), child.cost);
  json.key("measured").boolean(child.is_measured).end_object();
}

void write_rewrite_figures(JsonWriter& json, const optimize::Rewrite& rewrite, Arena& arena) {
  if (!rewrite.assumption.empty()) json.key("assumption").string(rewrite.assumption);
  json.key("assume").begin_array();
  for (const explain::Premise& premise : rewrite.premises) json.string(premise.text(arena));
  json.end_array();
  if (rewrite.child) write_spared_child(json.key("child"), *rewrite.child);
  write_costs(json.key("costBefore"), rewrite.before);
  write_costs(json.key("costAfter"), rewrite.after);
  write_saving(json.key("saving"), rewrite.saving());
  write_saving(json.key("time"), rewrite.time);
  write_saving(json.key("timeWithLongLists"), rewrite.time_with_long_lists);
}

void write_rewrite_object(JsonWriter& json, const optimize::Rewrite& rewrite, const LineIndex& lines, Sources& sources,
                          Arena& arena) {
  constexpr std::string_view omissions[] = {"", "unconfirmed", "small", "other-version"};
  json.begin_object().key("id").string(rewrite.kind->id).key("title").string(rewrite.kind->summary);
  json.span_members(lines, rewrite.span).key("before").code(rewrite.original).key("after").string(rewrite.result);
  if (!rewrite.script.empty()) json.key("script").string(rewrite.script);
  write_edits(json.key("edits"), rewrite.edits, sources);
  json.key("whole").boolean(rewrite.is_whole).key("safe").boolean(rewrite.is_safe);
  json.key("condition").string(rewrite.condition);
  if (rewrite.omission != optimize::Omission::none)
    json.key("omitted").string(omissions[static_cast<std::size_t>(rewrite.omission)]);
  write_rewrite_figures(json, rewrite, arena);
  json.end_object();
}

}  // namespace

void write_advice(JsonWriter& json, const optimize::Advice& advice, const LineIndex& lines, Sources& sources,
                  Arena& arena) {
  write_saving(json.key("saving"), advice.saving);
  write_saving(json.key("time"), advice.time);
  json.key("rewrites").begin_array();
  for (const optimize::Rewrite& rewrite : advice.rewrites) write_rewrite_object(json, rewrite, lines, sources, arena);
  json.end_array().key("untried").integer(static_cast<std::int64_t>(advice.untried));
}

}  // namespace vtc::output
