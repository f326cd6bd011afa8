#include "app/output/audit/rule_pages.h"

#include "app/output/audit/finding_text.h"
#include "app/output/markdown.h"

namespace vtc::output {
namespace {

void write_indented_example(TextWriter& out, std::string_view title, std::string_view code) {
  if (code.empty()) return;
  (out << '\n').inline_text(title, Style::bold) << '\n';
  while (!code.empty()) {
    const std::string_view line = code.substr(0, code.find('\n'));
    out << (line.empty() ? "" : "  ") << line << '\n';
    code.remove_prefix(std::min(line.size() + 1, code.size()));
  }
}

// A rule's words are ours, and Markdown already.
void write_rule_section(TextWriter& out, const audit::Rule& rule) {
  out << "\n## " << rule.id << "\n\n" << rule.summary << " (" << name_of(rule.severity) << ").\n\n" << rule.explanation;
  out << "\n\n- Vue 2: " << rule.vue2 << "\n- Vue 3: " << rule.vue3 << "\n- Advice: " << rule.advice << '\n';
  markdown::write_code_block(out << "\nBefore:\n\n", "vue", rule.example.before);
  if (!rule.example.after.empty()) markdown::write_code_block(out << "\nAfter:\n\n", "vue", rule.example.after);
}

}  // namespace

void write_rule_list(TextWriter& out, Rules rules) {
  Table table{.title = std::to_string(rules.size()) + " rules",
              .header = {"Rule", "At worst", "Finds"},
              .alignment = "lll",
              .note = "`vtc rules ID` explains one."};
  for (const audit::Rule* rule : rules) {
    table.rows.push_back({std::string(rule->id), std::string(name_of(rule->severity)), std::string(rule->summary)});
  }
  write_table(out, table);
}

void write_rule_text(TextWriter& out, const audit::Rule& rule) {
  (out.inline_text(rule.id, Style::bold) << " (").inline_text(name_of(rule.severity), style_of(rule.severity));
  (out << "): " << rule.summary << "\n\n").paragraph(rule.explanation, 0);
  out << "\nVue 2: " << rule.vue2 << "\nVue 3: " << rule.vue3 << "\n\n";
  out.paragraph(out.arena().concat({"Advice: ", rule.advice}), 0);
  write_indented_example(out, "Before", rule.example.before);
  write_indented_example(out, "After", rule.example.after);
}

void write_rule_json(JsonWriter& json, const audit::Rule& rule) {
  json.begin_object().key("id").string(rule.id).key("severity").string(name_of(rule.severity));
  json.key("summary").string(rule.summary).key("explanation").string(rule.explanation);
  json.key("vue2").string(rule.vue2).key("vue3").string(rule.vue3).key("advice").string(rule.advice);
  json.key("example").begin_object();
  json.key("before").string(rule.example.before).key("after").string(rule.example.after).end_object().end_object();
}

void write_rules_markdown(TextWriter& out, Rules rules) {
  out << "# Audit rules\n\n`vtc rules --format markdown` writes this page. A rule's severity is the worst that it "
         "reports.\n\n| Rule | Severity | Finds |\n|---|---|---|\n";
  for (const audit::Rule* rule : rules) {
    out << "| [" << rule->id << "](#" << rule->id << ") | " << name_of(rule->severity) << " | ";
    for (const char byte : rule->summary) out.buffer() << (byte == '|' ? "\\" : "") << byte;
    out << " |\n";
  }
  for (const audit::Rule* rule : rules) write_rule_section(out, *rule);
}

}  // namespace vtc::output
