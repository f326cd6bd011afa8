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
      "<a", "<a", "</a>", "<textarea", "<pre", ">",   ">",      "/>", "\n  ",    "\r\n\t",      " ",        " b", "=",
      "\"", "/",  "<",    "&",         "é",    ":[c", "\u00A0", "{{", " b=\"\"", " :c.d=\"e\"", "f=\"&g\"", "]",  "!"};
  std::string source;
  for (auto count = random() % 16; count > 0; --count) source += pieces[random() % std::size(pieces)];
  return source;
}

// Only double quotes take the short path.
TEST(Tokenizer, ReadsPlainAttributesAsAnyOther) {
  const auto in_single_quotes = [](std::string text) {
    std::replace(text.begin(), text.end(), '"', '\'');
    return text;
  };
  std::minstd_rand random(1);
  for (int round = 0; round < 30'000; ++round) {
    const std::string source = "<a" + random_tags(random);
    for (const Version version : {Version::vue2, Version::vue3}) {
      ASSERT_EQ(in_single_quotes(sketch(version, source)), sketch(version, in_single_quotes(source))) << source;
    }
  }
}

// Gives how often it skipped.
template <class Dialect>
int expect_skipped_indentation_to_be_a_text_token(std::string_view source) {
  Arena arena;
  Diagnostics diagnostics(arena);
  Tokenizer<Dialect> skipping(source, arena, diagnostics);
  Tokenizer<Dialect> reading(source, arena, diagnostics);
  for (int count = 0;;) {
    const Span skipped = skipping.skip_indentation();
    const Token token = skipped.empty() ? skipping.next() : Token{.kind = TokenKind::text, .span = skipped};
    const Token& expected = reading.next();
    EXPECT_TRUE(token.kind == expected.kind && token.span == expected.span) << source;
    if (expected.kind == TokenKind::end) return count;
    count += skipped.empty() ? 0 : 1;
  }
}

TEST(Tokenizer, SkipsOnlyIndentationThatIsAWholeToken) {
  std::minstd_rand random(2);
  int skipped = 0;
  for (int round = 0; round < 30'000; ++round) {
    const std::string source = "<a>" + random_tags(random);
    skipped += expect_skipped_indentation_to_be_a_text_token<Vue2Dialect>(source);
    skipped += expect_skipped_indentation_to_be_a_text_token<Vue3Dialect>(source);
  }
  EXPECT_GT(skipped, 500);
}

}  // namespace
}  // namespace vtc::html
