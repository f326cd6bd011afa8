// The npm module's `compile` without the command around it. On a typical template, reading flags and writing and
// reading JSON would take as long as compiling.
#include <memory>

#include "app/commands/configuration.h"
#include "app/output/diagnostics.h"
#include "common/base/encoding.h"
#include "common/sfc/cut.h"
#include "compilers/v2/compile.h"
#include "compilers/v3/compile.h"
#include "web/wasm/bridge.h"
#include "web/wasm/script_host.h"
#include "web/wasm/script_parsers.h"

namespace vtc::wasm {
namespace {

class DirectCompiler {
 public:
  // The diagnostics, then the code. Empty if there is more to report than that, which is left to the command.
  List<std::string_view> compile() {
    arena_.reset();
    const sfc::Toolchain toolchain = take_number() == 2 ? sfc::Toolchain::vue2 : sfc::Toolchain::vue3;
    const sfc::Form form = sfc::form_of(take_text(arena_));
    const DecodedFile file = decode_file(take_text(arena_), arena_);
    if (!configure(take_text(arena_)) || !file.refusal.empty()) return {};
    const sfc::Cut cut = sfc::cut_template(file.text, form, toolchain, arena_);
    if (!cut.has_template() || !cut.errors.empty()) return {};

    Diagnostics diagnostics(arena_);
    List<std::string_view> texts =
        toolchain == sfc::Toolchain::vue2 ? compile_v2(cut, diagnostics) : compile_v3(cut, diagnostics);
    if (texts.empty() || diagnostics.refusal()) return {};
    texts.insert(arena_, 0, as_json(diagnostics, cut, file.text));
    return texts;
  }

 private:
  // A record's `errors` and `warnings`. Empty if there are none.
  std::string_view as_json(const Diagnostics& diagnostics, const sfc::Cut& cut, std::string_view file) {
    if (diagnostics.errors().empty() && diagnostics.warnings().empty()) return {};
    const LineIndex lines(arena_, file);
    Buffer out(arena_, 1024);
    output::JsonWriter json(arena_, out);
    output::write_diagnostics(json.begin_object().key("errors"), diagnostics.errors(), cut.source, lines);
    output::write_diagnostics(json.key("warnings"), diagnostics.warnings(), cut.source, lines);
    json.end_object();
    return out.view();
  }

  // `key` is the same for as long as the host's configuration is.
  bool configure(std::string_view key) {
    if (options_ != nullptr && key == key_) return true;
    key_ = key;
    options_ = std::make_unique<commands::Options>();
    ScriptHost host;
    if (commands::configure(*options_, host, parsers)) options_.reset();
    return options_ != nullptr;
  }

  List<std::string_view> compile_v2(const sfc::Cut& cut, Diagnostics& diagnostics) {
    const v2::Code code = v2::compile_to_code(cut.source.text(), options_->configuration.v2, arena_, diagnostics);
    List<std::string_view> functions;
    functions.push_back(arena_, code.render);
    for (const std::string_view function : code.static_render_fns) functions.push_back(arena_, function);
    return functions;
  }

  List<std::string_view> compile_v3(const sfc::Cut& cut, Diagnostics& diagnostics) {
    const v3::Options& options = options_->configuration.v3_for(cut.is_typescript);
    List<std::string_view> code;
    if (options.source_map || options.inline_render) return code;
    code.push_back(arena_, v3::compile(cut.source.text(), options, arena_, diagnostics).code);
    return code;
  }

  Arena arena_;
  std::string key_;
  std::unique_ptr<commands::Options> options_;
};

}  // namespace

// Takes the Vue version, a file's name and text, and the configuration's key. Gives what `compile` does.
[[clang::export_name("compile")]] void compile_directly() {
  static DirectCompiler compiler;
  const List<std::string_view> texts = compiler.compile();
  give({texts.begin(), texts.size()});
}

}  // namespace vtc::wasm
