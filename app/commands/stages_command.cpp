#include "app/commands/tree_job.h"
#include "app/output/tree/stages.h"

namespace vtc::commands {
namespace {

template <class CompilerOptions>
void print_stages(FileJob& job, const sfc::Cut& cut, const CompilerOptions& options) {
  if (job.is_too_large(cut, limits::traced_parts)) return;
  Diagnostics diagnostics(job.arena);
  const stages::History history = stages::trace(cut.source.text(), options, job.arena, diagnostics);
  const auto write_members = [&](output::JsonWriter& json, output::TreeSource source) {
    output::write_stages(json.key("stages"), history, source);
  };
  const auto write_outline = [&](output::Outline& outline) { output::write_stages(outline, history); };
  print_tree(job, cut, diagnostics, {"stage by stage", write_members, write_outline});
}

void print_v2_stages(FileJob& job, const sfc::Cut& cut) { print_stages(job, cut, job.options.configuration.v2); }

void print_v3_stages(FileJob& job, const sfc::Cut& cut) {
  print_stages(job, cut, job.options.configuration.v3_for(cut.is_typescript));
}

constexpr Flag stages_flags[] = {target_flag};

constexpr CommandExample stages_examples[] = {
    {"vtc stages --target v2 src/App.vue", "What markStatic and markStaticRoots decide about each node."},
    {"echo '<p v-if=\"a\">{{ b }}</p>' | vtc stages --target v3 -", "What each Vue 3 transform does to a template."},
};

}  // namespace

extern constexpr Command stages_command{
    .name = "stages",
    .summary = "Show what each pass of each compiler does to the tree.",
    .flags = stages_flags,
    .examples = stages_examples,
    .run = [](const Options& options,
              Host& host) { return for_each_target(options, host, print_v2_stages, print_v3_stages); },
};

}  // namespace vtc::commands
