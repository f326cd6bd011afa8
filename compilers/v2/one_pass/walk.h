#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "common/base/buffer.h"
#include "common/html/tokenizer.h"
#include "compilers/v2/compile.h"
#include "compilers/v2/generate/normalization.h"
#include "compilers/v2/one_pass/everyday_tag.h"

namespace vtc::v2 {

// Writes each element's code as its tags go by. An `Element` lives only while it is open, and never gets children.
// Every function that gives a `bool` gives false to decline the template.
class Walk {
 public:
  Walk(std::string_view source, const Options& options, Arena& arena);

  std::optional<Code> compile(Diagnostics& diagnostics);

 private:
  // Vue 2's optimizer and its check of the code each pass over some parts of the tree.
  struct Reach {
    bool is_examined = false;
    bool is_checked = false;
  };

  // A v-if whose last branch so far is the last child.
  struct Chain {
    std::uint32_t branches = 0;  // None if there is no such chain.
    bool is_of_slots = false;
    bool is_in_loop = false;  // The v-for of its first element is around all of it.
    bool is_examined = false;
  };

  // What is known of an open element's children.
  struct Content {
    Reach reach;
    char separator = '[';
    bool has_any = false;  // Scoped slots and blanks count here.
    bool ends_in_blank = false;
    bool is_static = true;
    bool has_element = false;
    bool holds_slot_outlet = false;
    bool starts_with_rows = false;
    bool rows_may_be_components = false;
    bool has_slot_that_may_change = false;
    Normalization normalization = Normalization::none;
    std::uint32_t written = 0;
    std::uint32_t waiting_blanks = 0;  // They are written only if something follows them.
    Chain chain;
    List<std::string_view> slot_names;
  };

  // What the element being read hands down to its own code.
  struct Tag {
    Element& element;
    Reach reach;
    bool has_content = false;
    bool is_everyday = false;
  };

  // A static root, unless an element around it turns out to be static too.
  struct Hoist {
    Span code;
    bool is_in_loop = false;
  };

  // Where a vnode's scoped slots go, once they are known.
  struct SlotPlace {
    enum class Form : std::uint8_t { whole_object, last_field, inner_field };
    std::size_t offset = 0;
    Form form = Form::whole_object;
  };

  // walk.cpp: the children of an element.
  bool read_roots();
  bool read_content(const Tag& tag, Element& parent, Content& content);
  void read_blank(Span span, Content& content);
  void read_text(const html::Token& token, const Element& parent, Content& content);
  void begin_child(Content& content);
  Code with_hoists_moved_out();

  // elements.cpp: one element.
  bool read_element(const html::Token& token, Element* parent, Content& siblings);
  bool read_any_tag(const html::Token& token, Element& element, const Diagnostics*& at_end_tag);
  bool write_child(const Tag& tag, Content& siblings);
  bool write_later_branch(Tag& tag, Content& siblings);
  bool write_bare_element(const Tag& tag, Content& content);
  bool write_children(const Tag& tag, Element& parent, Content& content, std::string_view before,
                      std::string_view if_none);
  bool write_vnode(const Tag& tag, Content& content);
  SlotPlace write_data(const Tag& tag);

  // scoped_slots.cpp
  bool write_scoped_slot(const Tag& tag, Content& siblings);
  bool write_slot_function(const Tag& tag, Element& slot, bool& holds_slot_outlet);
  bool write_own_slot(const Tag& tag, Content& content);
  void move_to_slots(std::size_t begin);
  void insert_slots(const Element& component, const Content& content, std::size_t list_start, SlotPlace place);

  std::string_view source_;
  const Options& options_;
  Arena& arena_;
  // By the pass that would report them, since each pass's come after all of the one before.
  Diagnostics of_parser_;
  Diagnostics of_generator_;
  Diagnostics of_check_;
  html::Vue2Tokenizer tokenizer_;
  EverydayTag everyday_;
  Buffer out_;
  Buffer slots_;  // The scoped slots so far of each open element, the outermost's first.
  List<Hoist> hoists_;
  std::size_t depth_ = 0;
  std::size_t open_slots_ = 0;
  bool keeps_whitespace_ = false;
};

}  // namespace vtc::v2
