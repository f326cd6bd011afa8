#include "app/commands/tree_job.h"
#include "app/output/tree/tokens.h"
#include "common/html/token_stream.h"

namespace vtc::commands {
namespace {

void print_tokens(FileJob& job, const sfc::Cut& cut) {
  Diagnostics diagnostics(job.arena);
  const std::string_view text = cut.source.text();
  const auto for_each_token = [&](const html::TokenVisitor& visit) {
    const auto visit_while_room = [&](const html::Token& token) {
      if (!output::is_overfull(job.out.buffer())) visit(token);
    };
    if (job.target == "v2") return html::for_each_vue2_token(text, job.arena, diagnostics, visit_while_room);
    const v3::Options& options = job.options.configuration.v3;
    const html::Delimiters delimiters = html::as_matched(job.arena, {options.open_delimiter, options.close_delimiter});
    html::for_each_vue3_token(text, delimiters, job.arena, diagnostics, visit_while_room);
  };
  const auto write_members = [&](output::JsonWriter& json, output::TreeSource source) {
    json.key("tokens").begin_array();
    for_each_token([&](const html::Token& token) { output::write_token(json, token, source); });
    json.end_array();
  };
  const auto write_outline = [&](output::Outline& outline) {
    for_each_token([&](const html::Token& token) { output::write_token(outline, token, text); });
  };
  print_tree(job, cut, diagnostics, {"tokens", write_members, write_outline});
}

constexpr Flag tokens_flags[] = {target_flag};

constexpr CommandExample tokens_examples[] = {
    {"echo '<p>{{ a<b }}</p>' | vtc tokens -", "How each version cuts the same bytes."},
    {"vtc tokens --target v3 --format jsonl src/App.vue", "Vue 3's tokens as JSON, with their positions."},
};

}  // namespace

extern constexpr Command tokens_command{
    .name = "tokens",
    .summary = "Print the tokens that each version cuts a template into.",
    .flags = tokens_flags,
    .examples = tokens_examples,
    .run = [](const Options& options,
              Host& host) { return for_each_target(options, host, print_tokens, print_tokens); },
};

}  // namespace vtc::commands
