#include "bench/corpus.h"

#include "analysis/source/part_limit.h"
#include "app/commands/source_text.h"
#include "app/commands/template_src.h"
#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"

namespace vtc::bench {
namespace {

std::optional<Diagnostic> refusal_of(const Sample& sample, const commands::Configuration& configuration,
                                     Arena& scratch) {
  if (auto refusal = source::refusal_for_parts(sample.cuts, configuration.v2, configuration.v3, limits::traced_parts)) {
    return refusal;
  }
  const sfc::Cut& vue2 = sample.cuts.v2;
  const sfc::Cut& vue3 = sample.cuts.v3;
  Diagnostics diagnostics(scratch);
  v2::compile(vue2.source.text(), configuration.v2, scratch, diagnostics);
  if (!diagnostics.refusal()) {
    v3::compile(vue3.source.text(), configuration.v3_for(vue3.is_typescript), scratch, diagnostics);
  }
  return diagnostics.refusal();
}

// Completes `sample`, or says why it cannot be one.
std::optional<Omission> load_sample(Sample& sample, const commands::Configuration& configuration, commands::Host& host,
                                    Arena& storage, Arena& scratch) {
  const auto failed = [&](std::string_view reason) { return Omission{sample.path, "failed", std::string(reason)}; };
  const commands::Result<std::string_view> text = commands::read_text(host, sample.path, storage);
  if (!text) return failed(text.failure().message);

  sample.cuts = sfc::cut_both_ways(*text, sfc::form_of(sample.path), storage);
  if (const auto src = commands::read_template_src(host, sample.path, sample.cuts.v3, storage)) {
    if (!*src) return failed(src->failure().message);
    sample.cuts = sfc::cut_both_ways((*src)->text, (*src)->form, storage);
  }
  for (const Version& version : versions) {
    const sfc::Cut& cut = sample.cut_for(version);
    if (cut.refusal) return failed(cut.refusal->message);
    if (cut.skip_reason) return Omission{sample.path, "skipped", std::string(*cut.skip_reason)};
    // The reports hold a template and its code several times over.
    if (cut.source.text().size() > limits::benchmarked_template) return failed(limits::too_large_to_benchmark.message);
  }
  if (const std::optional<Diagnostic> refusal = refusal_of(sample, configuration, scratch)) {
    return failed(refusal->message);
  }
  return std::nullopt;
}

}  // namespace

Corpus load_corpus(const std::vector<std::string>& paths, const commands::Options& options, commands::Host& host,
                   Arena& storage, Progress& progress) {
  Corpus corpus;
  Arena scratch;
  for (std::size_t index = 0; index < paths.size(); ++index) {
    progress.count("Reading", index, paths.size());
    scratch.reset();
    Sample sample;
    sample.path = paths[index];
    if (std::optional<Omission> omission = load_sample(sample, options.configuration, host, storage, scratch)) {
      corpus.omissions.push_back(std::move(*omission));
    } else {
      corpus.samples.push_back(std::move(sample));
    }
  }
  progress.clear();
  for (const Omission& omission : corpus.omissions) {
    if (omission.status == "failed") commands::complain(host, omission.file + ": " + omission.reason);
  }
  return corpus;
}

}  // namespace vtc::bench
