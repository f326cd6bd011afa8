#include "common/js/parse.h"

#include <gtest/gtest.h>

#include <string>

#include "common/base/limits.h"
#include "common/js/query.h"
#include "common/js/walk.h"

namespace vtc::js {
namespace {

std::string repeated(std::string_view piece, std::size_t count) {
  std::string text;
  for (; count > 0; --count) text += piece;
  return text;
}

// The text of every node, parents first.
std::string outline(std::string_view code) {
  Arena arena;
  const ParseResult result = parse(code, Goal::parenthesized, template_dialect, arena);
  std::string nodes(result.error);
  for (Walk walk(result.root, arena); const Node* node = walk.next();) {
    if (node->kind != Kind::identifier && walk.parent() != nullptr)
      nodes.append("[").append(node->span.in(code)).append("]");
  }
  return nodes;
}

TEST(JsParse, GroupsOperandsAsTheLanguageDoes) {
  constexpr struct {
    std::string_view code, inner_nodes;
  } cases[] = {
      {"a + b * c - d", "[a + b * c][b * c]"},
      {"a ** b ** c", "[b ** c]"},
      {"a = b += c", "[b += c]"},
      {"a ? b : c ? d : e", "[c ? d : e]"},
      {"!-a.b++", "[-a.b++][a.b++][a.b]"},
      {"(a + b) * c", "[a + b]"},
      {"new a.b().c", "[new a.b()][a.b]"},
      {"a < b > c", "[a < b]"},
      {"a<b>(c).d", "[a<b>(c)]"},
      {"a + b as T == c", "[a + b as T][a + b]"},
      {"a ? (b) : c => d", "[c => d]"},
      {"a ? (b) : c => d : e", "[(b) : c => d]"},
  };
  for (const auto& row : cases) EXPECT_EQ(outline(row.code), row.inner_nodes) << row.code;
}

TEST(JsParse, PlacesAnErrorInTheCodeFromItsOrigin) {
  Arena arena;
  const ParseResult result = parse("f(a b)", Goal::parenthesized, {}, arena, 100);
  EXPECT_EQ(result.error, "expected `)`");
  EXPECT_EQ(result.error_span, (Span{104, 105}));
  EXPECT_EQ(parse("a +", Goal::parenthesized, {}, arena, 100).error_span, (Span{103, 103}));
}

TEST(JsParse, DecodesNamesAndStrings) {
  Arena arena;
  const auto root = [&arena](std::string_view code) { return parse(code, Goal::expression, {}, arena).root; };
  EXPECT_EQ(name_of(root(R"(\u0061\u{62}é)")), "abé");
  EXPECT_EQ(string_of(root(R"('\x41\102\ud83d\ude00\n')")), "AB😀\n");
  EXPECT_EQ(string_of(root("`a\r\nb\\\nc`")), "a\nbc");
}

TEST(JsParse, TakesFlatChainsOfAnyLength) {
  constexpr std::size_t length = 150'000;
  for (const std::string_view link : {"a+", "a.", "a**", "a=", "a?b:", "!", "a,", "a<", "a()||", "a as T|b,"}) {
    Arena arena;
    const ParseResult result = parse(repeated(link, length) + "z", Goal::parenthesized, template_dialect, arena);
    ASSERT_NE(result.root, nullptr) << link << ": " << result.error;
    std::size_t nodes = 0;
    for (Walk walk(result.root, arena); walk.next() != nullptr;) ++nodes;
    EXPECT_GT(nodes, length) << link;
  }
}

TEST(JsParse, RefusesNestingOnlyPastTheLimit) {
  constexpr struct {
    std::string_view open, close;
  } brackets[] = {{"(", ")"}, {"[", "]"}, {"f(", ")"}, {"{a:", "}"}, {"`${", "}`"}, {"a=>", ""}};
  for (const auto& [open, close] : brackets) {
    const auto limit_at = [open = open, close = close](std::size_t depth) {
      Arena arena;
      return parse(repeated(open, depth) + "a" + repeated(close, depth), Goal::parenthesized, template_dialect, arena)
          .limit;
    };
    EXPECT_EQ(limit_at(limits::expression_nesting), nullptr) << open;
    EXPECT_EQ(limit_at(limits::expression_nesting + 1), &limits::expression_too_deep) << open;
    EXPECT_EQ(limit_at(100'000), &limits::expression_too_deep) << open;
  }
}

TEST(JsParse, TriesEachAmbiguousPlaceOnce) {
  constexpr std::size_t depth = 60;
  Arena arena;
  const std::string defaults = repeated("(a = ", depth) + "b => c" + repeated(")", depth);
  EXPECT_NE(parse(defaults, Goal::parenthesized, template_dialect, arena).root, nullptr);
  const std::string padded = repeated("(a = ", depth) + repeated("b + ", 20'000) + "(b => c)" + repeated(")", depth);
  EXPECT_EQ(parse(padded, Goal::parenthesized, template_dialect, arena).limit, &limits::too_much_backtracking);
}

TEST(JsParse, ReadsWhatScriptsHold) {
  constexpr struct {
    std::string_view lang, code;
  } scripts[] = {
      {"js", "import a, { b as c } from 'd' with { type: 'json' }; export * as e from 'f'; await import.meta.g"},
      {"js", "export default { render() { return <a.B on-tap={f} {...g} h='\\'>it's {i}<></></a.B> } }"},
      {"ts", "@C({}) export default class A<T> extends B<T> implements D { @P() readonly e!: T; static #f?: 1 }"},
      {"ts", "import type A from 'a'; import b = require('b'); export type { A }; declare module 'c' { let d: 1 }"},
      {"ts", "export const enum A { B = 1 } abstract class C { constructor(private d?: 1); abstract e(): void }"},
      {"ts", "type A<T> = { -readonly [K in keyof T as `a${K}`]?: T extends (infer U)[] ? U : never }"},
      {"tsx", "const a = <T,>(b: T) => <C<T> d={b} />"},
  };
  for (const auto& [lang, code] : scripts) {
    Arena arena;
    EXPECT_EQ(parse(code, Goal::program, script_dialect(lang), arena).error, "") << code;
  }
}

}  // namespace
}  // namespace vtc::js
