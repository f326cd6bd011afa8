#include "vtc/compile.h"

#include "api/engine_options.h"
#include "api/open_file.h"
#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"

namespace vtc::api_1 {
namespace {

std::vector<CompilerMessage> messages_of(const api::OpenFile& file, const List<Diagnostic>& diagnostics,
                                         const sfc::TemplateText& source) {
  std::vector<CompilerMessage> messages;
  for (const Diagnostic& diagnostic : diagnostics) {
    const int vue_code = diagnostic.info->vue_code;
    messages.push_back({std::string(diagnostic.info->id), std::string(diagnostic.message),
                        file.range(source.file_span(diagnostic.span)),
                        vue_code >= 0 ? std::optional(vue_code) : std::nullopt});
  }
  return messages;
}

CompilerMessages messages_of(const api::OpenFile& file, const sfc::Cut& cut, const Diagnostics& diagnostics) {
  return {messages_of(file, diagnostics.errors(), cut.source), messages_of(file, diagnostics.warnings(), cut.source),
          messages_of(file, cut.errors, sfc::TemplateText())};
}

}  // namespace

Vue2Code compile(const SourceFile& file, const Vue2Options& options) {
  Vue2Code result;
  api::OpenFile open(file, result.outcome);
  const v2::Options engine_options = api::engine_options(options, open.arena, result.outcome);
  const sfc::Cut cut = open.cut(sfc::Toolchain::vue2);
  if (!open.accepts(cut)) return result;

  Diagnostics diagnostics(open.arena);
  const v2::Code code = v2::compile_to_code(cut.source.text(), engine_options, open.arena, diagnostics);
  if (open.is_refused(diagnostics.refusal(), cut.source)) return result;
  result.messages = messages_of(open, cut, diagnostics);
  result.render = code.render;
  result.static_render_fns.assign(code.static_render_fns.begin(), code.static_render_fns.end());
  return result;
}

Vue3Code compile(const SourceFile& file, const Vue3Options& options) {
  Vue3Code result;
  api::OpenFile open(file, result.outcome);
  v3::Options engine_options = api::engine_options(options, result.outcome);
  const sfc::Cut cut = open.cut(sfc::Toolchain::vue3);
  if (!open.accepts(cut)) return result;

  engine_options.typescript_plugin |= cut.is_typescript;
  Diagnostics diagnostics(open.arena);
  const v3::Output output = v3::compile(cut.source.text(), engine_options, open.arena, diagnostics,
                                        {file.path, open.text(), cut.source.file_offset(0)});
  if (open.is_refused(diagnostics.refusal(), cut.source)) return result;
  result.messages = messages_of(open, cut, diagnostics);
  result.code = output.code;
  result.preamble = output.preamble;
  result.source_map = output.source_map;
  return result;
}

CompileResult compile(const SourceFile& file, const CompilerOptions& options) {
  return {compile(file, options.v2), compile(file, options.v3)};
}

}  // namespace vtc::api_1
