#include "analysis/project/file_reader.h"

#include <algorithm>

#include "analysis/project/app.h"
#include "analysis/project/layout/file_kinds.h"
#include "analysis/project/script/creation.h"
#include "analysis/project/script/global_reader.h"
#include "analysis/project/template_reader.h"

namespace vtc::project {
namespace {

// A document takes some twenty times its text, and one file must not pass the budget by much.
constexpr std::size_t largest_kept_file = std::size_t{256} << 10;

void note_unlisted_packages(const source::Document& document, const AppLayout& app, FileSummary& summary,
                            Store& store) {
  for (const js::Block* program : {document.scripts().main(), document.scripts().setup()}) {
    for (const js::Node* statement : program != nullptr ? program->statements : js::Nodes()) {
      if (statement->kind != js::Kind::import_declaration) continue;
      const std::string_view package = package_of(js::as<js::ModuleDeclaration>(statement)->source->value);
      if (package.starts_with('.') || package.starts_with("@/") || app.dependencies.contains(package)) continue;
      summary.unlisted_packages.push_back(store.arena(), store.keep(package));
    }
  }
}

}  // namespace

FileSummary FileReader::read(std::string_view path, std::string_view given, const AppLayout& app) {
  using source::DocumentKind;
  FileSummary summary{path};
  const bool is_pug = sfc::form_of(given).kind == sfc::Form::Kind::pug;
  if (source::kind_of_path(given) == DocumentKind::markup && given != "-" && !is_pug) return summary;

  scratch_.reset();
  const FileContent content = files_->read(given);
  const bool may_keep = content.text.size() <= largest_kept_file && store_->arena().capacity() < room_for_documents_;
  const source::Document& document =
      source::Document::open(given, content, *files_, delimiters_, may_keep ? store_->arena() : scratch_);
  summary.size = static_cast<std::uint32_t>(document.text().size());
  if (document.kind() == DocumentKind::component || document.kind() == DocumentKind::script)
    read_scripts(document, app, summary);
  summary.mentions = read_mentions(path, document.index(), *store_, scratch_);
  summary.routes.read(document, path, *store_, scratch_);
  summary.translations.read(path, document.index(), *store_);
  for (const source::Stylesheet& sheet : document.stylesheets()) {
    add_transition_selectors(sheet.source, {path, sheet.span}, sheet.is_scoped || sheet.is_module,
                             summary.transition_selectors, *store_, scratch_);
  }
  std::stable_sort(summary.transition_selectors.begin(), summary.transition_selectors.end(), by_transition);
  if (may_keep && document.prepare_to_lend()) summary.document = &document;
  return summary;
}

void FileReader::note_template_files(const source::Document& document, FileSummary& summary) {
  const auto note = [&](const source::TemplateOrigin* origin) {
    if (origin != nullptr && !origin->file.empty())
      summary.template_files.push_back(store_->arena(), store_->keep(origin->file));
  };
  note(document.origin_at(document.markup().span.begin));
  for (const source::ScriptTemplate& each : document.script_templates()) {
    const auto is_its = [&](const ScriptComponent& found) { return found.options == each.options->span.begin; };
    if (std::any_of(summary.script_components.begin(), summary.script_components.end(), is_its))
      note(each.found.origin);
  }
}

void FileReader::read_scripts(const source::Document& document, const AppLayout& app, FileSummary& summary) {
  const bool is_component = document.kind() == source::DocumentKind::component;
  const bool may_register = may_register_globals(document.index());
  summary.habits = read_habits(summary.path, document.index(), *store_);
  summary.may_hide_globals = !is_component && document.refusal();
  if (is_component || document.index().contains(".use(")) note_unlisted_packages(document, app, summary, *store_);
  summary.start_up = read_start_up_role(document);
  const bool may_have_root =
      !is_component && kind_of_file(summary.path) != FileKind::other && may_create_instances(document.index());
  if (!is_component && !may_register && !may_have_root && document.script_templates().empty()) return;

  const Module& module = read_module(document, summary.path, scratch_);
  summary.may_hide_globals = may_register && !document.scripts().unread().empty();
  modules_.start_file(module, app);
  Evaluator evaluator(modules_, scratch_, module.source.size());
  const Reading reading{evaluator, *store_, scratch_, bases_, uses_};
  if (may_register) summary.globals = read_globals(module, reading);
  summary.script_components = read_script_components(module, reading);
  note_template_files(document, summary);
  if (may_have_root) read_roots(module, evaluator, scratch_, summary.start_up);
  if (!is_component) return;

  ComponentReader reader(reading, module.path);
  reader.read_file(module);
  summary.tags = document.markup().span.empty() && !document.hides_template()
                     ? List<TagUse>()
                     : read_template(document.markup(), document.hides_template(), module, reader, reading);
  summary.may_hide_tags = document.hides_template();
  summary.component = reader.finish();
  summary.filters = read_filter_uses(document, document.markup(), *summary.component, *store_, scratch_);
}

}  // namespace vtc::project
