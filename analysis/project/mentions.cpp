#include "analysis/project/mentions.h"

#include "analysis/project/asset_key.h"
#include "common/base/paths.h"
#include "common/base/text.h"
#include "common/html/attributes.h"

namespace vtc::project {
namespace {

constexpr std::size_t longest_mention = 120;
constexpr std::string_view any_quote = "'\"`";

// Calls `visit` with what follows each `sign` and with the sign's offset.
template <class Visit>
void for_each_sign(const TextIndex& index, std::string_view sign, Visit visit) {
  const std::string_view text = index.text();
  for (std::size_t at = index.find(sign); at != std::string_view::npos; at = find_in_file(text, sign, at + 1))
    visit(text.substr(at + sign.size(), longest_mention), at);
}

// The start of `text` up to one of `ends`; empty if something comes first that no name holds.
std::string_view name_before(std::string_view text, std::string_view ends) {
  std::size_t size = 0;
  while (size < text.size() &&
         (is_word(text[size]) || !is_ascii(text[size]) || AnyOf<'-', '.', ' '>::matches(text[size])))
    ++size;
  return size < text.size() && contains(ends, text[size]) ? text.substr(0, size) : std::string_view{};
}

}  // namespace

std::string_view module_key(std::string_view path) {
  const std::string_view stem = has_extension(path, "vue") ? file_stem(path) : file_name(path);
  return stem == "index" ? file_name(parent_folder(path)) : stem;
}

Mentions read_mentions(std::string_view path, const TextIndex& index, Store& store, Arena& scratch) {
  const std::string_view text = index.text();
  Mentions mentions{.reaches_parent = index.contains("$parent")};
  const auto note = [&](List<std::string_view>& names, std::string_view name) {
    if (!name.empty()) names.push_back(store.arena(), store.keep(name));
  };
  for_each_sign(index, "/", [&](std::string_view rest, std::size_t at) {
    const std::string_view name = name_before(rest, any_quote);
    if (name.empty() || (contains(name, '.') && !has_extension(name, "vue"))) return;
    const std::size_t begin = at - std::min(at, longest_mention);
    const std::string_view request = text.substr(begin, at + 1 + name.size() - begin);
    const std::string_view key = module_key(request.substr(request.find_last_of(any_quote) + 1));
    note(mentions.modules, key == "." ? file_name(parent_folder(path)) : key);
  });
  for (const std::string_view call : {"h(", "createElement("}) {
    for_each_sign(index, call, [&](std::string_view rest, std::size_t at) {
      rest = trim_start(rest);
      if ((at == 0 || !is_word(text[at - 1])) && !rest.empty() && contains(any_quote, rest.front()))
        note(mentions.rendered_names, asset_key(name_before(rest.substr(1), any_quote), scratch));
    });
  }
  for_each_sign(index, "[", [&](std::string_view rest, std::size_t /*at*/) {
    if (const std::string_view name = name_before(rest, "]="); html::vue2::is_boolean_attribute(name))
      note(mentions.tested_attributes, name);
  });
  for_each_sign(index, "options.filters", [&](std::string_view rest, std::size_t /*at*/) {
    mentions.takes_all_filters |= !rest.starts_with('.');
  });
  return mentions;
}

}  // namespace vtc::project
