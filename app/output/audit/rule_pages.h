#pragma once

#include <span>

#include "app/output/json_writer.h"
#include "app/output/text_writer.h"
#include "migration/audit/rule.h"

namespace vtc::output {

using Rules = std::span<const audit::Rule* const>;

void write_rule_list(TextWriter& out, Rules rules);
void write_rule_text(TextWriter& out, const audit::Rule& rule);
void write_rule_json(JsonWriter& json, const audit::Rule& rule);
// docs/rules.md.
void write_rules_markdown(TextWriter& out, Rules rules);

}  // namespace vtc::output
