#pragma once

#include "analysis/explain/compiled.h"
#include "analysis/explain/node_table.h"

// These copy what each compiler's passes decided into the verdicts, which already have their treatment and cost.
namespace vtc::explain {

void describe_vue2(const v2::Element& root, const sfc::TemplateText& text, const NodeTable& table);
void describe_vue3(const v3::Root& root, const sfc::TemplateText& text, const NodeTable& table, Arena& arena);

// What the counts of this template take for granted, as sentences.
List<std::string_view> list_assumptions(const source::Template& written, const Settings& settings, Arena& arena);

}  // namespace vtc::explain
