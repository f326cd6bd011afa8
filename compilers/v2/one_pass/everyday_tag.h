#pragma once

#include <string_view>

#include "common/base/buffer.h"
#include "common/html/token.h"
#include "compilers/v2/generate/lowering.h"
#include "compilers/v2/options.h"

namespace vtc::v2 {

// Reads the start tags that need none of `ElementReader`'s care, with no node for any attribute. It holds one tag at
// a time.
class EverydayTag {
 public:
  EverydayTag(std::string_view source, const Options& options, Arena& arena)
      : source_(source), options_(options), arena_(arena), attrs_(arena, 256) {}

  // Fills in the element's loop, condition and key. False, with the element as it was, for any other tag.
  // With `checks_code`, it also declines code that may be invalid.
  bool read(const html::Token& token, Element& element, bool checks_code);

  bool has_dynamic_data() const { return found_.has_dynamic_data; }
  const ComponentModel* model() const { return found_.model; }
  // As the `open_data` of generate/data.h.
  void open_data(Buffer& out, const Element& element);

 private:
  // A value is there only if its bit is among `specials`.
  struct Found {
    std::uint64_t specials = 0;
    bool has_dynamic_data = false;
    bool has_data = false;
    const Loop* loop = nullptr;
    const ComponentModel* model = nullptr;
  };

  bool read_attribute(const Attribute& attribute, const Element& element);
  bool read_literal(const Attribute& attribute, const Element& element);
  bool read_binding(const Attribute& attribute, const Element& element);
  bool read_own_field(const Attribute& attribute);
  bool read_loop(const Attribute& attribute);
  bool read_model(const Attribute& attribute, const Element& element);
  bool is_trusted(std::string_view code) const;
  bool has(Special special) const { return (found_.specials & bit_of(special)) != 0; }
  bool fill(Element& element);

  std::string_view source_;
  const Options& options_;
  Arena& arena_;
  bool checks_code_ = false;
  Found found_;
  std::string_view condition_;
  std::string_view key_;
  std::string_view ref_;
  std::string_view static_class_;
  std::string_view class_binding_;
  std::string_view static_style_;
  std::string_view style_binding_;
  Buffer attrs_;
  List<Handler> handlers_;
};

}  // namespace vtc::v2
