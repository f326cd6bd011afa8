#include "app/commands/audit/workspace.h"
#include "app/output/audit/rule_pages.h"

namespace vtc::commands {
namespace {

ExitStatus run_rules(const Options& options, Host& host) {
  std::vector<const audit::Rule*> named;
  for (const std::string& id : options.paths) {
    const Result<const audit::Rule*> rule = find_rule_or_nearest(id);
    if (!rule) return misuse(host, rule.failure());
    named.push_back(*rule);
  }
  const output::Rules rules = named.empty() ? audit::all_rules() : output::Rules(named);

  Printer out(options, host);
  if (options.is_jsonl()) {
    for (const audit::Rule* rule : rules) {
      output::JsonWriter json(out->arena(), out->buffer());
      output::write_rule_json(json, *rule);
      *out << '\n';
    }
  } else if (options.format == "markdown") {
    output::write_rules_markdown(*out, rules);
  } else if (named.empty()) {
    output::write_rule_list(*out, rules);
  } else {
    for (const audit::Rule* rule : rules) output::write_rule_text(*out << (out->view().empty() ? "" : "\n"), *rule);
  }
  return ExitStatus::clean;
}

constexpr CommandExample rules_examples[] = {
    {"vtc rules", "Every rule, on a line each."},
    {"vtc rules stray-end-tag", "One rule, with its reason and an example."},
};

}  // namespace

extern constexpr Command rules_command{
    .name = "rules",
    .summary = "List the audit's rules, or explain one.",
    .operands = "[ID...]",
    .formats = "text jsonl markdown",
    .examples = rules_examples,
    .run = run_rules,
};

}  // namespace vtc::commands
