#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "common/html/faults.h"
#include "common/html/token_stream.h"
#include "common/html/tokenizer.h"

namespace vtc::html {
namespace {

enum class Version : std::uint8_t { vue2, vue3 };

void for_each_token(Version version, std::string_view source, const TokenVisitor& visit) {
  Arena arena;
  Diagnostics diagnostics(arena);
  version == Version::vue2 ? for_each_vue2_token(source, arena, diagnostics, visit)
                           : for_each_vue3_token(source, {}, arena, diagnostics, visit);
}

// Such as `start(a id=k) text(x) end(a)`. A fault follows its token as Vue's error code.
std::string sketch(Version version, std::string_view source) {
  constexpr std::string_view kinds[] = {"",    "text",   "raw",     "rest",  "expression",  "start",
                                        "end", "broken", "comment", "cdata", "instruction", "declaration"};
  std::string out;
  for_each_token(version, source, [&](const Token& token) {
    out.append(out.empty() ? "" : " ").append(kinds[static_cast<std::size_t>(token.kind)]);
    out.append("(").append(token.content.in(source));
    for (const Attribute& attribute : token.attributes) {
      out.append(" ").append(attribute.name.in(source));
      if (attribute.form != ValueForm::none) out.append("=").append(attribute.value.in(source));
    }
    out.append(token.self_closing ? "/)" : ")");
    for (const Fault& fault : token.faults) out.append(" E").append(std::to_string(describe(fault.kind).vue_code));
  });
  return out;
}

TEST(Tokenizer, CutsCleanMarkupAlikeInBothDialects) {
  constexpr struct {
    std::string_view source, tokens;
  } cases[] = {
      {R"(<a id="k" b='v' c=w d>x</a>)", "start(a id=k b=v c=w d) text(x) end(a)"},
      {R"(<a :b.c = "1 > 0"/>)", "start(a :b.c=1 > 0/)"},
      {"<a>1 < 2<!-- <b> --></a>", "start(a) text(1 < 2) comment( <b> ) end(a)"},
      {"<style>a > b {}</style>", "start(style) raw(a > b {}) end(style)"},
      {R"(<b a="1"c="2">)", "start(b a=1 c=2)"},
  };
  for (const auto& row : cases) {
    EXPECT_EQ(sketch(Version::vue2, row.source), row.tokens);
    EXPECT_EQ(sketch(Version::vue3, row.source), row.tokens);
  }
}

TEST(Tokenizer, FollowsEachDialectWhereTheyPart) {
  constexpr struct {
    std::string_view source, vue2, vue3;
  } cases[] = {
      {"{{ a <i> }}", "text({{ a ) start(i) text( }})", "expression( a <i> )"},
      {"<_a>", "start(_a)", "text(<_a>)"},
      {"<a$b>", "start(a $b)", "start(a$b)"},
      {"<b\u00A0c>", "start(b c)", "start(b\u00A0c)"},
      {R"(<b a"c>)", R"(broken(b a) text("c>))", R"(start(b a"c) E17)"},
      {R"(<b :[a + c]="v">)", "start(b :[a + c]=v)", "start(b :[a + c]=v)"},
      {"<a href=/f?q=1>", "broken(a href=/f?q) text(=1>)", "start(a href=/f?q=1) E18"},
      {R"(<b a="1"">)", "start(b a=1)", R"(start(b a=1 "))"},
      {"<title><b></title>", "start(title) start(b) end(title)", "start(title) raw(<b>) end(title)"},
      {"<Textarea><b></Textarea>", "start(Textarea) raw(<b>) end(Textarea)", "start(Textarea) start(b) end(Textarea)"},
      {"<![if a>b]>", "declaration(if a>b)", "declaration([if a) text(b]>)"},
      {"<?a?><b>", "text(<?a?>) start(b)", "instruction(a?) start(b)"},
      {"x</ b><i>", "text(x</ b>) start(i)", "text(x) end(b) start(i)"},
      {"<pre>\nx", "start(pre) text(x)", "start(pre) text(\nx)"},
      {"<!-- c", "rest(<!-- c)", "comment( c) E7"},
  };
  for (const auto& row : cases) {
    EXPECT_EQ(sketch(Version::vue2, row.source), row.vue2);
    EXPECT_EQ(sketch(Version::vue3, row.source), row.vue3);
  }
}

TEST(Tokenizer, LetsOpenElementsChangeHowVue3Scans) {
  EXPECT_EQ(sketch(Version::vue3, "<b v-pre>{{ a }}</b>{{ c }}"),
            "start(b v-pre) text({{ a }}) end(b) expression( c )");
  EXPECT_EQ(sketch(Version::vue3, "<svg><title><b/></title>"), "start(svg) start(title) start(b/) end(title)");
}

rc::Gen<std::string> markup_soup() {
  const std::vector<std::string> pieces = {"<",  ">",  "</",   "/>",  "a",      "é",        " ",     "\n", "=",  "\"",
                                           "'",  "{{", "}}",   "&",   "<!--",   "-->",      "<![",   "]",  ":[", "<?",
                                           "<!", "<b", "</b>", "pre", "script", "textarea", "v-pre", "svg"};
  return rc::gen::map(rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)),
                      [](const std::vector<std::string>& chosen) {
                        std::string text;
                        for (const std::string& piece : chosen) text += piece;
                        return text;
                      });
}

RC_GTEST_PROP(Tokenizer, KeepsTokensInOrderAndInsideTheSource, (bool is_vue2)) {
  const std::string source = *markup_soup();
  std::uint32_t previous_end = 0;
  std::vector<Token> tokens;
  for_each_token(is_vue2 ? Version::vue2 : Version::vue3, source, [&](const Token& token) { tokens.push_back(token); });
  for (const Token& token : tokens) {
    RC_ASSERT(make_span(previous_end, source.size()).contains(token.span));
    RC_ASSERT(make_span(0, source.size()).contains(token.content));
    previous_end = token.span.end;
  }
}

std::string random_tags(std::minstd_rand& random) {
  constexpr std::string_view pieces[] = {
      "<a",  "<a",     "<a>",    "</a>", "</a>",    "</ab>",       "<textarea", "<Pre", "<a-b1", ">",        ">",
      "/>",  "\n  ",   "\r\n\t", " ",    " b",      "=",           "\"",        "/",    "<",     "&",        "é",
      ":[c", "\u00A0", "{{",     "}}",   " b=\"\"", " :c.d=\"e\"", "f=\"&g\"",  "]",    "!",     " @h=\"'\""};
  std::string source;
  for (auto count = random() % 40; count > 0; --count) source += pieces[random() % std::size(pieces)];
  return source;
}

bool are_alike(const Attribute& left, const Attribute& right) {
  return left.span == right.span && left.name == right.name && left.form == right.form &&
         (left.form == ValueForm::none || left.value == right.value);
}

bool are_alike(const Token& left, const Token& right) {
  return left.kind == right.kind && left.span == right.span && left.content == right.content &&
         left.self_closing == right.self_closing && left.faults.size() == right.faults.size() &&
         std::ranges::equal(left.attributes, right.attributes, [](auto& a, auto& b) { return are_alike(a, b); });
}

struct ShortPathUses {
  int indentation = 0;
  int end_tags = 0;
  int attributes = 0;
};

template <class Dialect>
void expect_short_paths_to_agree(std::string_view source, ShortPathUses& uses) {
  Arena arena;
  Diagnostics diagnostics(arena);
  Tokenizer<Dialect> quick(source, arena, diagnostics);
  Tokenizer<Dialect> general(source, arena, diagnostics);
  general.decline_short_paths();
  for (std::string_view open_tag;;) {
    const Token& expected = general.next();
    if (const Span skipped = quick.skip_indentation(); !skipped.empty()) {
      ASSERT_TRUE(expected.kind == TokenKind::text && expected.span == skipped) << source;
      ++uses.indentation;
    } else if (!open_tag.empty() && quick.skip_end_tag(open_tag)) {
      ASSERT_TRUE(expected.kind == TokenKind::end_tag && expected.content.in(source) == open_tag) << source;
      ASSERT_EQ(quick.position(), expected.span.end) << source;
      ++uses.end_tags;
    } else {
      const Token& token = quick.next();
      ASSERT_TRUE(are_alike(token, expected)) << source;
      if (token.kind == TokenKind::end) return;
      if (token.kind == TokenKind::start_tag) open_tag = token.content.in(source);
      uses.attributes += static_cast<int>(std::ranges::count_if(token.attributes, &Attribute::is_plain));
    }
  }
}

TEST(Tokenizer, GivesTheSameTokensByItsShortPaths) {
  std::minstd_rand random(2);
  ShortPathUses uses;
  for (int round = 0; round < 20'000 && !HasFailure(); ++round) {
    const std::string source = "<a" + random_tags(random);
    expect_short_paths_to_agree<Vue2Dialect>(source, uses);
    expect_short_paths_to_agree<Vue3Dialect>(source, uses);
  }
  EXPECT_GT(std::min({uses.indentation, uses.end_tags, uses.attributes}), 500);
}

}  // namespace
}  // namespace vtc::html
