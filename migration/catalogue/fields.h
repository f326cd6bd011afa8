#pragma once

#include <initializer_list>
#include <string_view>

#include "common/js/ast.h"
#include "migration/catalogue/library.h"

namespace vtc::catalogue {

// The words of a text, which spaces separate.
List<std::string_view> split_words(std::string_view text, Arena& arena);

// Takes plain values out of a file's syntax tree. After a fault it gives empty values, and keeps the first fault.
class Fields {
 public:
  struct Field {
    std::string_view key;
    const js::Node* key_node;
    const js::Node* value;
  };

  explicit Fields(Arena& arena) : arena_(&arena) {}

  // `known` lists the keys that may appear; if it is empty, any may.
  List<Field> object(const js::Node* node, std::string_view known = {});
  std::string_view text(const js::Node* node);
  // Of a text, or of a list of texts.
  List<std::string_view> words(const js::Node* node);
  bool flag(const js::Node* node);
  List<Markup> markup(const js::Node* node);

  void fail(const js::Node* node, std::initializer_list<std::string_view> message);
  std::string_view fault() const { return fault_; }
  std::uint32_t fault_offset() const { return fault_offset_; }

 private:
  Arena* arena_;
  std::string_view fault_;
  std::uint32_t fault_offset_ = 0;
};

}  // namespace vtc::catalogue
