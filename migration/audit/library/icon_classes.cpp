#include "migration/audit/library/icon_classes.h"

#include <algorithm>

#include "analysis/project/project.h"
#include "migration/audit/library/icon_uses.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/rewriting/support_files.h"

namespace vtc::audit {
namespace {

// A prop that takes an icon renders a name that it cannot resolve as a tag, so the same rules serve it.
// `~` ends a statement.
constexpr std::string_view icon_classes_code =
    R"js(// Draws the classes of the old icon font, for names that come from scripts or from a server.
// Remove it once each of them is a component.
import { createVNode, render } from 'vue'~
import * as icons from 'PACKAGE'~

const iconsByClass = {
ENTRIES
}~

const box = document.createElement('div')~
const rules = Object.entries(iconsByClass).map(([name, icon]) => {
  render(createVNode(icon), box)~
  const mask = `url("data:image/svg+xml,${encodeURIComponent(box.innerHTML)}") center / contain no-repeat`~
  // An element that holds an icon's component needs no second picture.
  const bare = `.${name}:not(:has(> svg, > .WRAPPER))`~
  return `:where(${bare}, ${name}) { display: inline-block; line-height: 1 }
  ${bare}::before, ${name}::before {
    content: ""; display: inline-block; width: 1em; height: 1em; vertical-align: -0.125em;
    background: currentColor; -webkit-mask: ${mask}; mask: ${mask}
  }`~
})~
const style = document.createElement('style')~
style.textContent = rules.join('\n')~
document.head.prepend(style)~
)js";

// Each class of the font, with the words of a pattern filled in.
List<std::string_view> font_classes(const catalogue::Library& library, Arena& arena) {
  List<std::string_view> classes;
  for (const auto& [name, change] : library.icons.names) {
    const std::size_t open = name.find('{');
    const std::size_t close = name.find('}');
    if (!catalogue::is_pattern(name)) classes.push_back(arena, name);
    const List<std::string_view>* const words =
        open != std::string_view::npos ? library.words.find(name.substr(open + 1, close - open - 1)) : nullptr;
    for (const std::string_view word : words != nullptr ? *words : List<std::string_view>())
      classes.push_back(arena, arena.concat({name.substr(0, open), word, name.substr(close + 1)}));
  }
  std::sort(classes.begin(), classes.end());
  return classes;
}

std::string_view icon_module_text(const catalogue::Library& library, const Layout& layout, Arena& arena) {
  Buffer entries(arena);
  std::string_view previous;
  for (const std::string_view name : font_classes(library, arena)) {
    if (std::exchange(previous, name) == name) continue;
    const std::string_view icon = export_of({{}, name, library.icons.names.find(name, arena)}, arena);
    entries << (entries.empty() ? "" : ",\n") << "  '" << name << "': icons." << icon;
  }
  if (layout.has_trailing_commas.value_or(false)) entries << ',';

  std::string text(icon_classes_code);
  for (const auto& [mark, value] :
       {std::pair("PACKAGE", library.icons.package), {"WRAPPER", library.icons.tag}, {"ENTRIES", entries.view()}})
    text.replace(text.find(mark), std::string_view(mark).size(), value);
  std::replace(text.begin(), text.end(), '\'', layout.quote.value_or('\''));
  if (layout.has_semicolons.value_or(false)) {
    std::replace(text.begin(), text.end(), '~', ';');
  } else {
    std::erase(text, '~');
  }
  return arena.copy(text);
}

}  // namespace

std::string_view IconClasses::module_name() const { return context_.format("{}-classes", {library_->icons.tag}); }

bool IconClasses::are_drawn() {
  if (!are_drawn_) are_drawn_ = !find_source_file(context_.format("{}.js", {module_name()}), context_).empty();
  return *are_drawn_;
}

const FixDraft* IconClasses::prepare_fix() const {
  const project::App& app = context_.app();
  const List<std::string_view> entries = entry_files(context_);
  if (entries.empty()) return nullptr;
  FixDraft& fix = library_fix(context_, library_).assuming("the bundle may hold every icon, as the font did");
  const Layout& layout = context_.module_at(entries.front()).document->layout();
  const std::string_view path =
      add_support_file(context_.format("{}.js", {module_name()}),
                       icon_module_text(*library_.library, layout, context_.arena()), fix, context_);
  if (path.empty()) return nullptr;
  if (!app.layout().depends_on(library_->icons.package)) fix.needs_package(library_->icons.package);
  for (const std::string_view entry : entries) {
    ScriptEditor editor(context_, context_.module_at(entry), fix);
    if (!editor.import_for_effect(editor.request_for(path))) return nullptr;
  }
  return &fix.in_group(module_name(), entries.front());
}

void IconClasses::offer_to(Draft& draft) {
  if (!fix_) fix_ = prepare_fix();
  if (*fix_ != nullptr) draft.fix(**fix_);
}

}  // namespace vtc::audit
