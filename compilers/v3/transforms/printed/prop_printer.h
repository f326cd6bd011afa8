#pragma once

#include <string_view>

#include "common/base/text.h"
#include "common/js/common_expression.h"
#include "compilers/v3/transforms/context.h"

// The short path for everyday props: from the start tag to code, with no node for any of them. It declines whatever it
// is not sure of. The general way, which it must equal, is in props.cpp, v_bind.cpp, v_on.cpp and v_model.cpp.
namespace vtc::v3 {

class PropPrinter {
 public:
  PropPrinter(Context& context, Element& element)
      : context_(context),
        element_(element),
        out_(context.printed_props),
        source_(context.module.root->source),
        is_component_(element.tag_type == TagType::component),
        cache_size_(context.module.cache_size),
        result_(*context.arena.make<PrintedProps>()) {}

  // Null if it declines. So do the functions below, by giving false.
  const PrintedProps* print();

 private:
  // What the names in an expression say about it.
  struct Code {
    std::string_view written;
    const js::CommonExpression* common = nullptr;  // Null if the general way must read it.
    bool uses_scope = false;

    bool is_constant() const { return common->names.empty(); }
    bool is_lone_name() const { return !is_constant() && common->names.front().span.size() == written.size(); }
  };

  // attributes.cpp
  bool print(const html::Attribute& attribute);
  bool print_attribute(std::string_view name, std::string_view text);
  bool print_binding(std::string_view name, std::string_view written);
  bool print_style(const Code& code);
  std::size_t begin_class() { return (out_ << "class: ").size(); }
  bool end_class(std::size_t value_begin, bool is_bound);

  // listeners.cpp. Each `name` is all that follows the directive's own.
  bool print_listener(std::string_view name, const html::Attribute& attribute, std::string_view written);
  // Gives whether Vue keeps it in one piece.
  bool append_handler(const Code& code, bool is_cached);
  bool print_model(std::string_view name, Span span, std::string_view written);
  bool use_field_directive(Span span, std::string_view target, const List<Modifier>& modifiers);
  // Gives whether it has opened a cache entry.
  bool begin_handler(std::string_view name, bool may_cache);

  // prop_printer.cpp
  // The result holds until the next.
  Code read(std::string_view written);
  void append_code(const Code& code, std::string_view parameter = {});
  void track(std::string_view name, int own_flag = 0);

  bool repeats_a_name() const;

  // False if the name is a repeat.
  [[gnu::always_inline]] bool begin_line(std::string_view name) {
    const OptionalByte quote{'"', AnyBut<byte_class::NamePart>::occurs_in(name) || is_digit(name.front())};
    out_.append(quote, name, quote, ": ");
    return !names_.add_and_suspect(name) || !repeats_a_name();
  }

  // Always true, so that it can end a step.
  bool end_line() {
    result_.lines.push_back(context_.arena, make_span(line_begin_, out_.size()).in(out_.view()));
    line_begin_ = out_.size();
    return true;
  }

  Context& context_;
  Element& element_;
  Buffer& out_;
  std::string_view source_;
  bool is_component_;
  std::uint32_t cache_size_;  // The module's grows only once all is printed.
  PrintedProps& result_;
  std::size_t line_begin_ = 0;
  NameFilter names_;
  bool has_class_attribute_ = false;
  std::string_view first_class_;
  std::size_t class_line_ = 0;
};

}  // namespace vtc::v3
