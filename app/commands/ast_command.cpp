#include "app/commands/tree_job.h"
#include "app/output/tree/v2_tree.h"
#include "app/output/tree/v3_tree.h"
#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"

namespace vtc::commands {
namespace {

// `later_stage` is the version's own name for what follows parsing.
template <class Tree>
void print_ast(FileJob& job, const sfc::Cut& cut, Diagnostics& diagnostics, const Tree& tree,
               std::string_view later_stage) {
  const std::string_view stage = job.options.stage == "parse" ? "parse" : later_stage;
  const auto write_members = [&](output::JsonWriter& json, output::TreeSource source) {
    output::write_tree(json.key("stage").string(stage).key("ast"), tree, source);
  };
  const auto write_outline = [&](output::Outline& outline) { output::write_tree(outline, tree); };
  print_tree(job, cut, diagnostics, {job.arena.concat({"after ", stage}), write_members, write_outline});
}

void print_v2_ast(FileJob& job, const sfc::Cut& cut) {
  Diagnostics diagnostics(job.arena);
  const v2::Options& options = job.options.configuration.v2;
  v2::Element* const root = v2::parse_html(cut.source.text(), options, job.arena, diagnostics);
  if (job.options.stage != "parse" && !diagnostics.refusal()) v2::optimize(root, options);
  print_ast(job, cut, diagnostics, root, "optimize");
}

void print_v3_ast(FileJob& job, const sfc::Cut& cut) {
  Diagnostics diagnostics(job.arena);
  const v3::Options& options = job.options.configuration.v3_for(cut.is_typescript);
  v3::Module module{v3::parse(cut.source.text(), options, job.arena, diagnostics)};
  if (job.options.stage != "parse" && !diagnostics.refusal()) {
    module = *v3::transform(*module.root, options, job.arena, diagnostics);
  }
  print_ast(job, cut, diagnostics, module, "transform");
}

constexpr Flag ast_flags[] = {
    target_flag,
    {"stage", "STAGE", "The phase to stop after; parse by default. The other two mean the same in either version.",
     store<&Options::stage>, "parse optimize transform"},
};

constexpr CommandExample ast_examples[] = {
    {"vtc ast src/App.vue", "Both versions' trees, as parsed."},
    {"vtc ast --stage transform --target v3 src/App.vue", "Vue 3's blocks, patch flags and cached nodes."},
    {"vtc ast --stage optimize --target v2 --format jsonl src/", "Vue 2's trees as JSON, with their static roots."},
};

}  // namespace

extern constexpr Command ast_command{
    .name = "ast",
    .summary = "Print the syntax tree that each version builds.",
    .flags = ast_flags,
    .examples = ast_examples,
    .run = [](const Options& options,
              Host& host) { return for_each_target(options, host, print_v2_ast, print_v3_ast); },
};

}  // namespace vtc::commands
