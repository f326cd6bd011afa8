#pragma once

#include <string_view>

#include "analysis/project/script/evaluator.h"
#include "common/base/text_index.h"

namespace vtc::project {

// A file's part in starting its application.
struct StartUpRole {
  bool has_root = false;
  bool starts_by_itself = false;  // The root is not only created when other code calls for it.
  bool may_use_vue = false;
  bool may_add_mixin = false;
};

// Whether the text may register something on Vue, or read what was registered.
bool may_use_vue(const TextIndex& source);
StartUpRole read_start_up_role(const source::Document& document);
void read_roots(const Module& module, Evaluator& evaluator, Arena& arena, StartUpRole& role);

// The files of one application that start it, or that rely on the global Vue.
class StartUpFiles {
 public:
  // Those that create a root. Beside a `main`, a root that is made on demand is a dialog or the like.
  const List<std::string_view>& entries() const { return mains_.empty() ? with_root_ : starting_; }
  bool is_entry(std::string_view file) const;
  // The only entry, or the only one called `main`; otherwise empty.
  std::string_view main_entry() const;
  const List<std::string_view>& users_of_vue() const { return users_of_vue_; }
  bool may_have_global_mixin() const { return may_have_global_mixin_; }

  // Files must come sorted by path.
  void add(std::string_view file, const StartUpRole& role, Arena& arena);

 private:
  List<std::string_view> with_root_;
  List<std::string_view> starting_;
  List<std::string_view> mains_;
  List<std::string_view> users_of_vue_;
  bool may_have_global_mixin_ = false;
};

}  // namespace vtc::project
