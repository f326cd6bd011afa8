#include "analysis/project/translations.h"

#include "common/base/text.h"

namespace vtc::project {

void Translations::read(std::string_view path, const TextIndex& index, Store& store) {
  const std::string_view text = index.text();
  constexpr std::size_t longest_key = 200;
  for (const std::string_view call : {"$t(", "$tc(", "i18n.t(", "i18n.tc(", "global.t(", "global.tc("}) {
    for (std::size_t at = index.find(call); at != std::string_view::npos; at = find_in_file(text, call, at + 1)) {
      const std::size_t bracket = at + call.size() - 1;
      const std::string_view argument = text.substr(skip_js_space(text, bracket + 1), longest_key);
      if (argument.empty() || !contains("'\"`", argument.front())) continue;
      const std::size_t end = argument.find(argument.front(), 1);
      const std::string_view after = end != std::string_view::npos ? trim_start(argument.substr(end + 1)) : "";
      if (!after.starts_with(')') && !after.starts_with(',')) continue;

      KeyUses& key = uses.at(store.arena(), store.keep(argument.substr(1, end - 1)));
      key.has_values |= after.starts_with(',');
      if (call.ends_with("c(")) {
        key.is_plural = true;
      } else {
        key.plain.push_back(store.arena(), {path, make_span(bracket - 1, bracket)});
      }
    }
  }
}

void Translations::add(const Translations& other, Arena& arena) {
  for (const auto& [name, more] : other.uses) {
    KeyUses& key = uses.at(arena, name);
    key.plain.append(arena, more.plain);
    key.has_values |= more.has_values;
    key.is_plural |= more.is_plural;
  }
}

}  // namespace vtc::project
