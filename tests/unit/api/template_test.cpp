// The functions that take one file. Expected code is the official compilers'; expected costs are the real runtimes'.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <vtc/vtc.h>

#include <future>

namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::Field;
using testing::HasSubstr;

TEST(Compile, GivesVue2sFunctions) {
  const vtc::Vue2Code code = vtc::compile({"a.html", "<div><p><b>a</b></p>{{ n }}</div>"}).v2;
  EXPECT_EQ(code.render, "with(this){return _c('div',[_m(0),_v(_s(n))])}");
  EXPECT_THAT(code.static_render_fns, ElementsAre(R"(with(this){return _c('p',[_c('b',[_v("a")])])})"));
}

TEST(Compile, CutsAComponentWhateverItsMarkAndLetterCase) {
  const vtc::Vue3Code code = vtc::compile({"A.VUE", "\xEF\xBB\xBF<template><p>{{ n }}</p></template>"}).v3;
  EXPECT_THAT(code.code, EndsWith(R"(_createElementBlock("p", null, _toDisplayString(_ctx.n), 1 /* TEXT */)))"
                                  "\n}"));
}

TEST(Compile, TakesVue2sOptions) {
  const vtc::Vue2Options options{
      .whitespace = vtc::WhitespaceMode::condense, .comments = true, .delimiters = vtc::Interpolation{"[[", "]]"}};
  EXPECT_EQ(vtc::compile({"a.html", "<p><!--c-->[[ n ]]\n <b/></p>"}, options).render,
            R"(with(this){return _c('p',[_e("c"),_v(_s(n)+" "),_c('b')])})");
}

TEST(Compile, TakesVue3sOptions) {
  const vtc::Vue3Options options{
      .inline_render = true,
      .source_map = true,
      .custom_elements = {"x-*"},
      .binding_metadata = vtc::ScriptBindings{{{"n", "setup-ref"}, {"q", "props-aliased"}}, {{"q", "k"}}}};
  const vtc::Vue3Code code = vtc::compile({"a.html", "<x-a>{{ n }}{{ q }}</x-a>"}, options);
  EXPECT_EQ(code.code, R"((_ctx, _cache) => {
  return (_openBlock(), _createElementBlock("x-a", null, _toDisplayString(n.value) + _toDisplayString(__props.k), 1 /* TEXT */))
})");
  EXPECT_THAT(code.preamble, HasSubstr(R"(from "vue")"));
  EXPECT_THAT(code.source_map, HasSubstr(R"("sources":["a.html"])"));
}

TEST(Compile, PlacesAnErrorInUtf16UnitsOfTheFile) {
  const vtc::Vue3Code code = vtc::compile({"A.vue", "<template>\n<p>😀<b v-else/></p></template>"}).v3;
  EXPECT_TRUE(code.outcome.ok());
  ASSERT_EQ(code.messages.errors.size(), 1U);
  EXPECT_EQ(code.messages.errors[0].vue_code, 30);
  EXPECT_EQ(code.messages.errors[0].range, (vtc::Range{{2, 6, 16}, {2, 17, 27}}));
}

TEST(Compile, RunsOnSeveralThreadsAtOnce) {
  const auto compile_many = [](const std::string& name) {
    for (int round = 0; round < 500; ++round) {
      EXPECT_EQ(vtc::compile({"a.html", "<p>{{" + name + "}}</p>"}).v2.render,
                "with(this){return _c('p',[_v(_s(" + name + "))])}");
    }
  };
  const std::future<void> other = std::async(std::launch::async, compile_many, "left");
  compile_many("right");
}

std::vector<vtc::Outcome> outcomes_of(const vtc::SourceFile& file, const vtc::CompilerOptions& options = {}) {
  return {vtc::compile(file, options).v3.outcome, vtc::diff(file, options).outcome,
          vtc::explain(file, {options}).outcome};
}

TEST(Outcome, SaysWhyAFileHasNoResult) {
  std::string deep;
  for (int depth = 0; depth < 300; ++depth) deep += "\n<b>";
  const struct {
    vtc::SourceFile file;
    vtc::Status status;
    std::string cause;
  } cases[] = {
      {{"a.vue", "<template lang=\"haml\">p</template>"}, vtc::Status::skipped, "haml"},
      {{"a.html", "<p>\xE9</p>"}, vtc::Status::failed, "UTF-8"},
      {{"a.html", std::string((16 << 20) + 1, ' ')}, vtc::Status::failed, "limit of 16 MiB"},
      {{"a.html", deep}, vtc::Status::failed, "limit of 256"},
  };
  for (const auto& row : cases) {
    std::vector<vtc::Outcome> outcomes = outcomes_of(row.file);
    outcomes.push_back(vtc::compile(row.file).v2.outcome);
    outcomes.push_back(vtc::audit({row.file}).files.at(0).outcome);
    for (const vtc::Outcome& outcome : outcomes) {
      EXPECT_EQ(outcome.status, row.status) << row.cause;
      EXPECT_THAT(outcome.reason, HasSubstr(row.cause));
    }
  }
  EXPECT_EQ(vtc::diff({"a.html", deep}).outcome.location.value().line, 258U);
}

TEST(Outcome, NamesAnInvalidOption) {
  const std::pair<vtc::Vue3Options, std::string> cases[] = {
      {{.mode = vtc::CodeMode::function, .scope_id = "data-v-1"}, "scopeId"},
      {{.delimiters = vtc::Interpolation{"", "]"}}, "delimiters"},
      {{.binding_metadata = vtc::ScriptBindings{{{"a", "setup-rfe"}}}}, "setup-rfe"},
  };
  for (const auto& [options, cause] : cases) {
    for (const vtc::Outcome& outcome : outcomes_of({"a.html", "<p/>"}, {.v3 = options})) {
      EXPECT_EQ(outcome.status, vtc::Status::failed);
      EXPECT_THAT(outcome.reason, HasSubstr(cause));
    }
  }
  EXPECT_FALSE(
      vtc::compile({"a.html", "<p/>"}, vtc::Vue2Options{.delimiters = vtc::Interpolation{"[", ""}}).outcome.ok());
}

TEST(Diff, PointsAtTheAttributeThatDiffers) {
  const vtc::DiffResult result = vtc::diff({"a.html", R"(<Tab @click.native="go"/>)"});
  EXPECT_FALSE(result.has_errors);
  EXPECT_THAT(result.differences,
              Contains(testing::AllOf(Field(&vtc::Difference::kind, "listener"),
                                      Field(&vtc::Difference::at, vtc::Range{{1, 6, 5}, {1, 24, 23}}))));
}

TEST(Explain, CountsTheNodesOfARerender) {
  const vtc::ExplainResult result = vtc::explain({"a.html", R"(<div :id="x"><p>a</p><p>b</p></div>)"});
  EXPECT_EQ(result.v2, (vtc::RenderCost{5, 5}));
  EXPECT_EQ(result.v3, (vtc::RenderCost{1, 1}));
  const vtc::ExplainedNode& paragraph = result.nodes.at(1);
  EXPECT_EQ(paragraph.tag, "p");
  EXPECT_EQ(paragraph.v2.obstacle.value().code, "too-small");
  EXPECT_EQ(paragraph.v3.treatment, vtc::Treatment::reused);
}

TEST(Explain, TakesTheLengthOfLists) {
  const vtc::SourceFile list{"a.html", R"(<ul><li v-for="i in list" :key="i"/></ul>)"};
  EXPECT_EQ(vtc::explain(list, {.items = 10}).v2.created, 11U);
}

}  // namespace
