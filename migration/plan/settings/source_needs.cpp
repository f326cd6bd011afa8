#include "migration/plan/settings/source_needs.h"

#include <algorithm>

#include "analysis/project/script/module.h"
#include "common/base/name_table.h"
#include "common/base/paths.h"
#include "common/base/text.h"
#include "common/js/query.h"

namespace vtc::plan::settings {
namespace {

// Beside the sources lie scripts for Node, whose imports are not the bundler's business.
bool is_bundled(std::string_view file, const project::AppLayout& layout, bool has_source_folder) {
  static constexpr NameTable for_node{{"bin", "build", "config", "dev", "mock", "public", "scripts", "server"}};
  if (has_source_folder) return path_within(layout.source_folder, file).has_value();
  const std::string path = relative_path(layout.root, file);
  return contains(path, '/') && !for_node.contains(std::string_view(path).substr(0, path.find('/')));
}

bool has_url_from_root(std::string_view styles) {
  for (std::size_t at = styles.find("url("); at != std::string_view::npos; at = styles.find("url(", at + 1)) {
    const std::string_view url = styles.substr(std::min(styles.find_first_not_of(" '\"", at + 4), styles.size()));
    if (url.starts_with('/') && !url.starts_with("//")) return true;
  }
  return false;
}

void read_style_needs(const source::Document& document, SourceNeeds& needs) {
  for (const source::Stylesheet& sheet : document.stylesheets()) {
    const std::string_view styles = sheet.span.in(sheet.source);
    needs.has_urls_from_root |= has_url_from_root(styles);
    if (sheet.block == nullptr && contains(styles, ":export") && !contains(file_name(document.path()), ".module."))
      needs.exporting_languages.emplace(sheet.lang == "styl"   ? "stylus"
                                        : sheet.lang == "pcss" ? "postcss"
                                                               : sheet.lang);
  }
}

bool sets_antd_theme(const source::Document& document) {
  const std::string_view text = document.text();
  return (contains(text, "-config-provider") || contains(text, "ConfigProvider")) && contains(text, "theme=");
}

void read_script_needs(const js::Scopes& scopes, SourceNeeds& needs) {
  for (const js::Node* node : scopes.nodes()) {
    const auto* const declaration = js::as<js::ModuleDeclaration>(node);
    const auto request = declaration != nullptr ? js::string_of(declaration->source) : project::requested_module(node);
    if (request && !request->empty() && !request->starts_with('.'))
      needs.packages.emplace(project::package_of(*request));
    const std::string_view name = js::name_of(node);
    if ((name != "Buffer" && name != "process") || !scopes.is_global(node)) continue;
    const js::Node* const user = scopes.user(node);
    if (!js::is(user, js::Kind::unary) && js::member_name(user) != "env") needs.node_globals.emplace(name);
  }
}

}  // namespace

SourceNeeds read_source_needs(const Survey& survey) {
  const project::AppLayout& layout = survey.layout();
  const bool has_source_folder = !survey.files.list(layout.source_folder).empty();
  std::vector<SourceNeeds> parts(survey.scheduler.worker_count());
  survey.scheduler.for_each(layout.sources.size(), [&](std::size_t index, std::size_t worker) {
    const std::string& file = layout.sources[index];
    if (!is_bundled(file, layout, has_source_folder)) return;
    Arena arena;
    const auto& document = source::Document::open(file, survey.files, survey.options.delimiters(), arena);
    read_style_needs(document, parts[worker]);
    read_script_needs(document.scripts().scopes(), parts[worker]);
    parts[worker].sets_antd_theme |= sets_antd_theme(document);
    parts[worker].has_string_templates |= !survey.project.script_components(file).empty();
  });
  SourceNeeds needs;
  for (SourceNeeds& part : parts) {
    needs.packages.merge(part.packages);
    needs.node_globals.merge(part.node_globals);
    needs.exporting_languages.merge(part.exporting_languages);
    needs.has_urls_from_root |= part.has_urls_from_root;
    needs.sets_antd_theme |= part.sets_antd_theme;
    needs.has_string_templates |= part.has_string_templates;
  }
  return needs;
}

}  // namespace vtc::plan::settings
