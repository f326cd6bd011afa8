#include "analysis/project/routes.h"

#include "common/base/text.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

bool may_hold_routes(const TextIndex& text) {
  return text.contains("path") && (text.contains("path:") || text.contains("path\":") || text.contains("path':")) &&
         (text.contains("component") || text.contains("redirect") || text.contains("beforeEnter"));
}

bool has_shape_of_route(const js::Node* object) {
  for (const std::string_view name : {"component", "components", "redirect", "children", "beforeEnter"}) {
    if (js::find_property(object, name) != nullptr) return true;
  }
  return false;
}

std::string_view joined_route_path(const RouteRecord* parent, std::string_view path, Arena& arena) {
  constexpr std::size_t longest = 1000;
  if (path.starts_with('/')) return path;
  if (parent == nullptr || parent->full_path.empty() || parent->full_path.size() > longest) return {};
  return arena.concat({parent->full_path, parent->full_path.ends_with('/') || path.empty() ? "" : "/", path});
}

bool is_lazy_page(const js::Node* page, const js::Scopes& scopes) {
  const js::Declaration* const name = scopes.declaration_of(page);
  if (name != nullptr) page = name->only_value;
  return js::as<js::Function>(page) != nullptr;
}

}  // namespace

const js::Node* RouteRecord::option(std::string_view name) const {
  return js::without_casts(js::property_value(object, name));
}

List<const RouteRecord*> read_route_records(const Module& module, Arena& arena) {
  List<const RouteRecord*> records;
  if (!may_hold_routes(module.document->index())) return records;
  const js::Scopes& scopes = module.scopes();
  List<const RouteRecord*> open;
  for (const js::Node* node : scopes.nodes_of<js::Kind::object>()) {
    const js::Node* const literal = js::without_casts(js::property_value(node, "path"));
    const std::optional<std::string_view> path = js::string_of(literal);
    if (!path) continue;
    while (!open.empty() && !open.back()->object->span.contains(node->span)) open.pop_back();
    const js::Node* const list = scopes.user(node);
    const bool is_child = !open.empty() && open.back()->option("children") == list;
    if (!is_child && !has_shape_of_route(node)) continue;
    const RouteRecord* const parent = is_child ? open.back() : nullptr;
    const auto* record = arena.make<RouteRecord>(node, literal, *path, joined_route_path(parent, *path, arena), parent);
    records.push_back(arena, open.push_back(arena, record));
  }
  return records;
}

void Routes::read(const source::Document& document, std::string_view path, Store& store, Arena& scratch) {
  read_uses(document.index(), store);
  if (may_hold_routes(document.index())) read_records(read_module(document, path, scratch), store, scratch);
}

void Routes::read_records(const Module& module, Store& store, Arena& scratch) {
  const List<const RouteRecord*> records = read_route_records(module, scratch);
  std::string_view home = "/";
  for (const RouteRecord* record : records) {
    if (record->full_path == "/") home = js::string_of(record->option("redirect")).value_or(home);
    const std::optional<std::string_view> name = js::string_of(record->option("name"));
    if (!name) continue;
    const bool is_known = record->option("redirect") == nullptr && !paths_by_name.contains(*name);
    paths_by_name.at(store.arena(), store.keep(*name)) = is_known ? store.keep(record->full_path) : "";
  }
  for (const RouteRecord* record : records) {
    const bool is_home = record->full_path == "/" || record->full_path == home;
    home_is_lazy |= is_home && is_lazy_page(record->option("component"), module.scopes());
    home_is_child |= record->parent != nullptr && (record->full_path == "/" || record->path == "/");
  }
}

void Routes::read_uses(const TextIndex& index, Store& store) {
  const std::string_view text = index.text();
  constexpr std::string_view mark = ".meta";
  for (std::size_t at = index.find(mark); at != std::string_view::npos; at = find_in_file(text, mark, at + 1)) {
    const std::string_view before = text.substr(0, at);
    const bool is_to = before.ends_with("to") && (at == 2 || !is_word(text[at - 3]));
    if (!is_to && !before.ends_with("$route") && !before.ends_with("currentRoute") && !before.ends_with(".value"))
      continue;
    std::size_t begin = at + mark.size();
    if (text.substr(begin).starts_with('?')) ++begin;
    if (!text.substr(begin).starts_with('.')) continue;
    std::size_t end = ++begin;
    while (end < text.size() && is_word(text[end])) ++end;
    if (end > begin) meta_reads.at(store.arena(), store.keep(text.substr(begin, end - begin)));
  }
}

void Routes::add(const Routes& other, Arena& arena) {
  for (const auto& [name, path] : other.paths_by_name) {
    const std::string_view* const known = paths_by_name.find(name);
    const bool agrees = known == nullptr || *known == path;
    paths_by_name.at(arena, name) = agrees ? path : "";
  }
  for (const auto& entry : other.meta_reads) meta_reads.at(arena, entry.name);
  home_is_lazy |= other.home_is_lazy;
  home_is_child |= other.home_is_child;
}

}  // namespace vtc::project
