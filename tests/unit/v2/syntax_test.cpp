// The expected values are what vue-template-compiler 2.7.16 generates for the same text.
#include <gmock/gmock.h>

#include "compilers/v2/syntax/assignment.h"
#include "compilers/v2/syntax/directive_name.h"
#include "compilers/v2/syntax/filters.h"
#include "compilers/v2/syntax/handler_form.h"
#include "compilers/v2/syntax/interpolation.h"
#include "compilers/v2/syntax/loop.h"
#include "compilers/v2/syntax/operator_call.h"

namespace vtc::v2 {
namespace {

struct Rewrite {
  std::string_view written;
  std::string_view code;
};

TEST(Filters, ApplyOnlyAtALoneBarOutsideBrackets) {
  constexpr Rewrite cases[] = {
      {" a ", "a"},
      {"a|f|g(1)", R"(_f("g")(_f("f")(a),1))"},
      {"a | f()", R"(_f("f")(a))"},
      {"a||b", "a||b"},
      {"(a|b)", "(a|b)"},
      {"'|'|f", R"(_f("f")('|'))"},
      {"a/2|f", R"(_f("f")(a/2))"},
      {"é/2|f", "é/2|f"},
      {R"('\\'|f)", R"('\\'|f)"},
  };
  Arena arena;
  for (const Rewrite& row : cases) EXPECT_EQ(apply_filters(arena, row.written), row.code) << row.written;
}

TEST(Assignment, GoesThroughSetForAProperty) {
  constexpr Rewrite cases[] = {
      {"a", "a=v"},
      {"a.b.c", R"($set(a.b, "c", v))"},
      {"a[b[0]]", "$set(a, b[0], v)"},
      {"a[']'][c]", "$set(a[']'], c, v)"},
  };
  Arena arena;
  for (const Rewrite& row : cases) EXPECT_EQ(assignment_code(arena, row.written, "v"), row.code) << row.written;
}

TEST(HandlerForm, IsJudgedByLook) {
  using enum HandlerForm;
  constexpr struct {
    std::string_view code;
    HandlerForm form;
  } cases[] = {
      {"x.y[0]", path},       {"x=>x", function},   {"function f(){}", function}, {"x()", call},     {"x();", call},
      {"x(y())", statements}, {"x?.y", statements}, {"async()=>x", statements},   {"é", statements},
  };
  for (const auto& row : cases) EXPECT_EQ(handler_form(row.code), row.form) << row.code;
}

TEST(DirectiveName, SplitsIntoNameArgumentAndModifiers) {
  Arena arena;
  const DirectiveName name = parse_directive_name(arena, "v-mark:[a.b].z.10.2.z");
  EXPECT_EQ(name.name, "mark");
  EXPECT_EQ(name.argument.text, "a.b");
  EXPECT_TRUE(name.argument.is_dynamic);
  EXPECT_EQ(std::vector(name.modifiers.begin(), name.modifiers.end()), (std::vector<std::string_view>{"2", "10", "z"}));
}

TEST(Loop, KeepsTheCommasOfAPatternInTheAlias) {
  const Loop loop = parse_loop({.value = "({ a, b }, key, index) of list in rows"}).value_or(Loop{});
  EXPECT_EQ(loop.alias, "{ a, b }");
  EXPECT_EQ(loop.iterator1, "key");
  EXPECT_EQ(loop.iterator2, "index");
  EXPECT_EQ(loop.source, "list in rows");
  EXPECT_FALSE(parse_loop({.value = "(a)in b"}));
}

TEST(Interpolation, MayHoldALineFeedButNoLoneCarriageReturn) {
  EXPECT_TRUE(has_interpolation("{{ a\n+b }}", {}));
  EXPECT_TRUE(has_interpolation("{{ a\r\n+b }}", {}));
  EXPECT_FALSE(has_interpolation("{{ a\r+b }}", {}));
  EXPECT_FALSE(has_interpolation("{{}}", {}));
  EXPECT_FALSE(has_interpolation("[[ a\r\n+b ]]", Delimiters{"[[", "]]"}));
}

TEST(OperatorCall, IsFoundOutsideStrings) {
  Arena arena;
  EXPECT_EQ(find_operator_call(arena, "delete (a)"), "delete");
  EXPECT_EQ(find_operator_call(arena, "$delete(a, 1)"), "");
  EXPECT_EQ(find_operator_call(arena, "say('void(a)')"), "");
}

}  // namespace
}  // namespace vtc::v2
