#include "analysis/stages/stages.h"

#include <algorithm>

namespace vtc::stages {

List<Row> tree_after(const History& history, StageIndex stage, Arena& arena) {
  List<Row> rows;
  List<std::uint32_t> depths_above;
  for (Row row : history.rows) {
    while (!depths_above.empty() && depths_above.back() >= row.depth) depths_above.pop_back();
    if (stage < row.since || stage >= row.until) continue;
    depths_above.push_back(arena, row.depth);
    row.depth = static_cast<std::uint32_t>(depths_above.size() - 1);
    const List<Note> notes = row.notes;
    row.notes = {};
    for (const Note& note : notes) {
      if (note.stage <= stage) row.notes.push_back(arena, note);
    }
    rows.push_back(arena, row);
  }
  return rows;
}

bool changes_tree(const History& history, StageIndex stage) {
  return std::any_of(history.rows.begin(), history.rows.end(), [stage](const Row& row) {
    return row.since == stage || row.until == stage ||
           std::any_of(row.notes.begin(), row.notes.end(), [stage](const Note& note) { return note.stage == stage; });
  });
}

}  // namespace vtc::stages
