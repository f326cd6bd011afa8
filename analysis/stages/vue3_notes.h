#pragma once

#include "analysis/stages/vue3_fates.h"
#include "analysis/stages/vue3_stages.h"

namespace vtc::stages::vue3 {

// Puts into words what the transforms left on one node, each under the transform that wrote it.
class Notes {
 public:
  explicit Notes(Arena& arena) : arena_(&arena) {}

  void add(Pass pass, std::initializer_list<std::string_view> parts);
  // What the parser decides: an element's `tagType`, and `isStatic` for each expression, which may be null.
  void add_parsed(const v3::Element& parsed);
  void add_parsed(const v3::Expression* parsed);
  // Notes nothing if the expression is as it was written.
  void add_rewrite(std::string_view written, const v3::Expression* transformed);
  // `block_maker` is the pass that makes this element a block, if it is not one by itself.
  void add_element(const v3::Element& parsed, const v3::Element& transformed, Pass block_maker);
  // Of a branch, a loop, a text call or the root: the fragment or call that it renders to.
  void add_wrapper(Pass pass, const v3::Rendered& wrapper);
  // `node` is of the tree that the static pass has been over.
  void add_reuse(const v3::Node* node);

  const List<Note>& list() const { return notes_; }

 private:
  void add_directives(const v3::Element& parsed, const v3::Element& transformed);
  void add_vnode(const v3::VNode& vnode, Pass block_maker);
  void add_patch_flag(Pass pass, int flag);
  void add_code(Pass pass, std::string_view name, const v3::Node* node);
  const v3::Node* add_caches(const v3::Node* codegen);

  Arena* arena_;
  List<Note> notes_;
};

}  // namespace vtc::stages::vue3
