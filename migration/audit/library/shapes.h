#pragma once

#include <set>

#include "migration/audit/facts/libraries.h"
#include "migration/audit/library/literals.h"

namespace vtc::audit {

// Reports the keys and values that a change's `keys` names, in objects and in the objects of arrays. It looks at each
// literal once, however many tags or calls are given it.
class ShapeChecker {
 public:
  explicit ShapeChecker(Context& context) : context_(&context), finder_(context, LiteralFinder::Reach::assignments) {}

  struct Use {
    UsedLibrary library;
    std::string_view owner;  // What the objects are, such as "`headers` of <v-data-table>".
    Span span;               // The attribute or call. Other code may read a literal that lies outside it.
  };

  LiteralFinder& finder() { return finder_; }
  // Returns whether it saw all the objects.
  bool check(const Literals& literals, const catalogue::Change& shape, const Use& use);

 private:
  struct Visit {
    project::Value literal;
    const catalogue::Change* shape;
  };

  void add(const Literals& literals, const catalogue::Change& shape);
  void check_property(const project::Value& object, const js::Property& property, const catalogue::Change& shape);
  void check_constants(const project::Value& object, const js::Property& property, const catalogue::Table& values);
  Draft& report(const catalogue::Change& change, const project::Value& place, std::string_view subject,
                std::string_view successor);
  FixDraft& new_fix(const catalogue::Change& change, const project::Value& place) const;

  Context* context_;
  LiteralFinder finder_;
  Use use_;
  bool is_complete_ = true;
  List<Visit> pending_;
  std::set<std::pair<const js::Node*, const catalogue::Change*>> seen_;
};

// Gives a property of that file another key, and keeps its value.
FixDraft& rename_key(FixDraft& fix, std::string_view file, const js::Property& property, std::string_view key,
                     const Context& context);
// The content of a string literal, without its quotes.
inline Span inside_quotes(const js::Node& literal) { return {literal.span.begin + 1, literal.span.end - 1}; }

}  // namespace vtc::audit
