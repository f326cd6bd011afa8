#include "app/output/tree/stages.h"

#include <algorithm>

namespace vtc::output {
namespace {

void write_stage_row(JsonWriter& json, const stages::Row& row, stages::StageIndex stage, TreeSource source) {
  json.begin_object().key("type").string(row.type).key("label").string(row.label).key("depth").integer(row.depth);
  json.span_members(source.lines, source.source.file_span(row.span));
  json.key("isNew").boolean(row.since == stage).key("notes").begin_array();
  for (const stages::Note& note : row.notes) {
    json.begin_object().key("text").string(note.text).key("isNew").boolean(note.stage == stage).end_object();
  }
  json.end_array().end_object();
}

void write_stage_change(Outline& outline, const stages::Row& row, stages::StageIndex stage) {
  const auto is_new = [stage](const stages::Note& note) { return note.stage == stage; };
  if (row.since != stage && row.until != stage && std::none_of(row.notes.begin(), row.notes.end(), is_new)) return;
  outline.node(row.span.begin, row.type);
  if (!row.label.empty()) outline.code(row.label);
  if (row.since == stage && stage != 0) outline.note("added");
  if (row.until == stage) outline.note("dropped");
  for (const stages::Note& note : row.notes) {
    if (is_new(note)) outline.note(note.text);
  }
  outline.end_line();
}

}  // namespace

void write_stages(JsonWriter& json, const stages::History& history, TreeSource source) {
  json.begin_array();
  for (std::size_t index = 0; index < history.stages.size() && !json.is_overfull(); ++index) {
    const auto stage = static_cast<stages::StageIndex>(index);
    json.begin_object().key("name").string(history.stages[stage].name);
    json.key("summary").string(history.stages[stage].summary);
    if (stages::changes_tree(history, stage)) {
      json.key("rows").begin_array();
      for (const stages::Row& row : stages::tree_after(history, stage, source.arena))
        write_stage_row(json, row, stage, source);
      json.end_array();
    }
    json.end_object();
  }
  json.end_array();
}

void write_stages(Outline& outline, const stages::History& history) {
  for (std::size_t index = 0; index < history.stages.size(); ++index) {
    const auto stage = static_cast<stages::StageIndex>(index);
    if (!stages::changes_tree(history, stage)) continue;
    (outline.out() << '\n').inline_text(history.stages[stage].name, Style::bold) << ": ";
    outline.out() << history.stages[stage].summary << '\n';
    for (const stages::Row& row : history.rows) write_stage_change(outline, row, stage);
  }
}

}  // namespace vtc::output
