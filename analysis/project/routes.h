#pragma once

#include <string_view>

#include "analysis/project/script/module.h"
#include "analysis/project/store.h"

// Vue Router's route records. They pass through stores and filters on their way to the router, so they are known by
// their shape.
namespace vtc::project {

struct RouteRecord {
  const js::Node* object = nullptr;
  const js::Node* path_literal = nullptr;
  std::string_view path;
  std::string_view full_path;           // Empty if it is relative to a parent that is out of sight, or is very long.
  const RouteRecord* parent = nullptr;  // The one in whose `children` it is written.

  const js::Node* option(std::string_view name) const;
};

// Parents come first.
List<const RouteRecord*> read_route_records(const Module& module, Arena& arena);

// What one file, or a whole application, shows of its routes.
struct Routes {
  NameMap<std::string_view> paths_by_name;  // Empty where the path is unknown, or a `redirect` decides.
  NameMap<bool> meta_reads;                 // The keys in `$route.meta.key`, `to.meta.key` and the like.
  bool home_is_lazy = false;                // The page at `/` is loaded on demand.
  bool home_is_child = false;               // It lies in a layout's `children`.

  void read(const source::Document& document, std::string_view path, Store& store, Arena& scratch);
  void add(const Routes& other, Arena& arena);

 private:
  void read_records(const Module& module, Store& store, Arena& scratch);
  void read_uses(const TextIndex& index, Store& store);
};

}  // namespace vtc::project
