#include "common/js/scopes.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "common/js/parse.h"
#include "common/js/query.h"

namespace vtc::js {
namespace {

// `^` marks a use, and `~` the declaration that it must resolve to, if any.
class MarkedScript {
 public:
  explicit MarkedScript(std::string_view marked) {
    for (const char byte : marked) {
      if (byte == '^' || byte == '~') {
        (byte == '^' ? use_ : declared_) = code_.size();
      } else {
        code_ += byte;
      }
    }
    const Node* const root = parse(code_, Goal::program, script_dialect("tsx"), arena_).root;
    EXPECT_NE(root, nullptr) << code_;
    scopes_ = arena_.make<Scopes>(List<const Block*>(arena_, {as<Block>(root)}), arena_);
  }

  const Scopes& scopes() const { return *scopes_; }
  const Node* use() const { return innermost_at(use_); }
  const Node* declared() const { return innermost_at(declared_); }
  std::string_view text(const Node* node) const { return node != nullptr ? node->span.in(code_) : "(none)"; }

 private:
  const Node* innermost_at(std::size_t offset) const {
    const Node* found = nullptr;
    for (const Node* node : scopes_->nodes()) found = node->span.begin == offset ? node : found;
    return found;
  }

  Arena arena_;
  std::string code_;
  std::size_t use_ = std::string::npos;
  std::size_t declared_ = std::string::npos;
  const Scopes* scopes_;
};

TEST(Scopes, ListTheNodesOfSomeKindsAsAFilterWould) {
  const MarkedScript script("a(b.c, () => d.e(f, g(h.i))); function j(k) { return k.l + m(n, o, p, q, r, s, t).u }");
  for (const Node* const root : script.scopes().nodes()) {
    std::vector<const Node*> expected;
    std::ranges::copy_if(script.scopes().nodes_in(root), std::back_inserter(expected),
                         [](const Node* node) { return node->kind == Kind::call || node->kind == Kind::member; });
    std::vector<const Node*> listed;
    for (const Node* const node : script.scopes().nodes_of<Kind::call, Kind::member>(root)) listed.push_back(node);
    EXPECT_EQ(listed, expected) << script.text(root);
  }
}

TEST(Scopes, ResolveEachNameAsJavaScriptDoes) {
  for (const std::string_view marked : {
           "let a; { let ~a; ^a }",
           "let ~a; { let a } ^a",
           "^a; { var ~a }",
           "var ~a; function f() { var b; return ^a }",
           "var a; function f() { ^a; if (b) { var ~a } }",
           "^f(); function ~f() {}",
           "let f; (function ~f() { ^f })",
           "(function f(~f) { ^f })",
           "let ~f; (function f() {}); ^f",
           "let a; ({ b: [, ~a = 1] }) => ^a",
           "(~a, b = ^a) => b",
           "let e; try {} catch ({ ~e }) { ^e }",
           "let ~i; for (let i of []) {} ^i",
           "for (let ~i = 0; ; ^i++) {}",
           "let ~a; switch (b) { case 1: let a } ^a",
           "let ~a; ({ ^a })",
           "let ~a; b[^a]",
           "let A; (class ~A { m() { ^A } })",
           "const ~Tag = 1; ^<Tag.Part />",
       }) {
    const MarkedScript script(marked);
    const Declaration* const declaration = script.scopes().declaration_of(script.use());
    ASSERT_NE(declaration, nullptr) << marked;
    EXPECT_EQ(declaration->identifier, script.declared()) << marked;
  }
}

TEST(Scopes, TellGlobalsFromNamesOfPropertiesAndLabels) {
  for (const std::string_view marked : {"^a", "{ let a } ^a", "function f() { var a } ^a.b"}) {
    const MarkedScript script(marked);
    EXPECT_TRUE(script.scopes().is_global(script.use())) << marked;
  }
  for (const std::string_view marked : {"let a; b.^a", "let a; ({ ^a: 1 })", "let a; a: for (;;) break ^a"}) {
    const MarkedScript script(marked);
    EXPECT_FALSE(script.scopes().is_global(script.use())) << marked;
    EXPECT_EQ(script.scopes().declaration_of(script.use()), nullptr) << marked;
  }
}

TEST(Scopes, KnowWhatAnImportNames) {
  const MarkedScript script("import { set as put } from 'vue'; ^put(); export { put }");
  const Declaration& declaration = *script.scopes().declaration_of(script.use());
  EXPECT_EQ(declaration.specifier->name, "set");
  EXPECT_EQ(declaration.references.size(), 1U);
  EXPECT_TRUE(declaration.is_exported);
}

TEST(Scopes, KnowTheValueOfAVariableThatGetsOnlyOne) {
  for (const auto& [marked, value] : {std::pair{"const a = 1; ^a", "1"},
                                      {"let a; a = 2; ^a", "2"},
                                      {"let a = null; a = 3; a = undefined; ^a", "3"},
                                      {"let a = 1; a = 2; ^a", "(none)"},
                                      {"let a = 1; a++; ^a", "(none)"},
                                      {"let a = 1; [a] = b; ^a", "(none)"},
                                      {"let a = 1; ({ b: a = 2 } = c); ^a", "(none)"},
                                      {"let a = 1; for (a of b); ^a", "(none)"},
                                      {"var a = 1; var a = 2; ^a", "(none)"},
                                      {"const { a } = b; ^a", "(none)"}}) {
    const MarkedScript script(marked);
    EXPECT_EQ(script.text(script.scopes().declaration_of(script.use())->only_value), value) << marked;
  }
}

TEST(Scopes, KnowWhatGivesThisItsValue) {
  for (const auto& [marked, owner] : {std::pair{"(function () { () => ^this })", "function () { () => this }"},
                                      {"class A { b = () => ^this }", "b = () => this"},
                                      {"() => ^this", "(none)"}}) {
    const MarkedScript script(marked);
    EXPECT_EQ(script.text(script.scopes().this_owner(script.use())), owner) << marked;
  }
}

TEST(Scopes, TakeAChainThatIsAsDeepAsItIsLong) {
  std::string marked = "let ~a; ^a";
  for (int count = 0; count < 100'000; ++count) marked += " + a";
  const MarkedScript script(marked);
  EXPECT_EQ(script.scopes().declaration_of(script.use())->references.size(), 100'001U);
}

}  // namespace
}  // namespace vtc::js
