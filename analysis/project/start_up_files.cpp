#include "analysis/project/start_up_files.h"

#include <algorithm>

#include "common/base/text.h"

#include "analysis/project/layout/file_kinds.h"
#include "analysis/project/script/creation.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::project {

bool may_use_vue(const TextIndex& source) {
  for (std::size_t at = source.find("Vue"); at != std::string_view::npos;
       at = find_in_file(source.text(), "Vue", at + 1)) {
    const std::string_view rest = source.text().substr(at + 3);
    const bool is_other_use = rest.starts_with(".extend") || rest.starts_with(".set(") || rest.starts_with(" from");
    if (!is_other_use && !rest.empty() && !is_word(rest.front())) return true;
  }
  const bool imports_vue = source.contains("'vue'") || source.contains("\"vue\"");
  const auto signs = {".use(", ".component(", ".directive(", ".mixin(", ".prototype.", ".config."};
  return imports_vue &&
         std::any_of(signs.begin(), signs.end(), [&source](std::string_view sign) { return source.contains(sign); });
}

StartUpRole read_start_up_role(const source::Document& document) {
  if (kind_of_file(document.path()) == FileKind::other) return {};
  return {.may_use_vue = may_use_vue(document.index()), .may_add_mixin = document.index().contains(".mixin(")};
}

void read_roots(const Module& module, Evaluator& evaluator, Arena& arena, StartUpRole& role) {
  for (const Creation& creation : find_creations(module, evaluator, arena)) {
    if (!creation.is_root) continue;
    const js::Function* const function = module.scopes().function_around(creation.node);
    role.has_root = true;
    role.starts_by_itself |= function == nullptr || js::is(module.scopes().user(function), js::Kind::call);
  }
}

bool StartUpFiles::is_entry(std::string_view file) const {
  return std::binary_search(entries().begin(), entries().end(), file);
}

std::string_view StartUpFiles::main_entry() const {
  return entries().size() == 1 ? entries().front() : mains_.size() == 1 ? mains_.front() : "";
}

void StartUpFiles::add(std::string_view file, const StartUpRole& role, Arena& arena) {
  may_have_global_mixin_ |= role.may_add_mixin;
  if (role.may_use_vue) users_of_vue_.push_back(arena, file);
  if (!role.has_root) return;
  const bool is_main = file_stem(file) == "main";
  with_root_.push_back(arena, file);
  if (is_main) mains_.push_back(arena, file);
  if (is_main || role.starts_by_itself) starting_.push_back(arena, file);
}

}  // namespace vtc::project
