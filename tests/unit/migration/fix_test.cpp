// The fix engine's guards, on made-up fixes: the real rules are not supposed to trip them.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "migration/audit/rule.h"
#include "migration/fix/trial.h"

namespace vtc::fix {
namespace {

using audit::Edit;

class NoFiles final : public FileSource {
 public:
  FileContent read(std::string_view /*path*/) const override { return {.refusal = "no such file"}; }
  bool is_file(std::string_view /*path*/) const override { return false; }
  std::vector<FolderEntry> list(std::string_view /*folder*/) const override { return {}; }
  std::string absolute(std::string_view path) const override { return std::string(path); }
};

class FixEngine : public testing::Test {
 protected:
  void add_file(std::string_view path, std::string_view text) {
    files.set(path, {.text = std::string(text)});
    report.files.push_back({.file = path});
  }

  // Replaces the first `old` in a file.
  Edit edit(std::string_view path, std::string_view old, std::string_view text) {
    const std::size_t begin = files.read(path).text.find(old);
    return {path, make_span(begin, begin + old.size()), text};
  }

  audit::Finding& add_fix(std::initializer_list<Edit> edits, audit::Fix fix = {}) {
    fix.edits = {arena, edits};
    const audit::Place place{edits.begin()->file, edits.begin()->span};
    return report.files.front().findings.push_back(
        arena, {.rule = audit::all_rules().front(), .place = place, .fix = arena.make<audit::Fix>(fix)});
  }

  void gather() { bundles = gather_bundles(report, report.files.size(), files, options); }

  Arena arena;
  NoFiles none;
  OverlayFiles files{none};
  audit::Report report;
  Options options;
  std::vector<Bundle> bundles;
};

TEST_F(FixEngine, OverlappingFixesWaitForALaterPass) {
  add_file("a.html", "<p>one two</p>");
  add_fix({edit("a.html", "one t", "1 t")});
  add_fix({edit("a.html", "two", "2")});
  add_fix({edit("a.html", "wo", "oo")});
  gather();
  EXPECT_EQ(Trial(bundles, files).files().at("a.html").new_text, "<p>1 too</p>");
  EXPECT_FALSE(bundles[1].obstacle);
}

TEST_F(FixEngine, AGroupSharesEditsAndTakesItsInfoFindingsAlong) {
  add_file("a.html", "<p>one two three</p>");
  add_fix({edit("a.html", "one", "1"), edit("a.html", "three", "3")}, {.group = {"g"}});
  add_fix({edit("a.html", "two", "2"), edit("a.html", "three", "3")}, {.group = {"g"}}).severity =
      audit::Severity::info;
  gather();
  EXPECT_EQ(Trial(bundles, files).files().at("a.html").new_text, "<p>1 2 3</p>");
}

TEST_F(FixEngine, OneMemberHoldsBackItsWholeGroup) {
  add_file("a.html", "<p>one two</p>");
  files.set("outside.css", {.text = "three"});
  add_fix({edit("a.html", "one", "1")}, {.group = {"g"}});
  add_fix({edit("a.html", "two", "2"), edit("outside.css", "three", "3")},
          {.assumption = "luck", .group = {"g"}, .runs_on_vue2 = false});
  const auto obstacle_with = [this](const Options& chosen) {
    options = chosen;
    gather();
    return bundles.at(0).obstacle;
  };
  EXPECT_EQ(obstacle_with({}), Obstacle::unsafe);
  EXPECT_EQ(obstacle_with({.allows_unsafe = true, .keeps_vue2 = true}), Obstacle::needs_vue3);
  EXPECT_EQ(obstacle_with({.allows_unsafe = true}), Obstacle::outside_paths);
  EXPECT_EQ(obstacle_with({.allows_unsafe = true, .may_edit = [](std::string_view) { return true; }}), std::nullopt);
}

TEST_F(FixEngine, OnlyTheFixesThatAddErrorsAreDropped) {
  add_file("a.vue", "<template><p></i>one two three</p></template><script>export default {}</script>");
  add_fix({edit("a.vue", "</i>", "")});
  add_fix({edit("a.vue", "one", "{{ 1 1 }}")});
  add_fix({edit("a.vue", "three", "3")});
  add_fix({edit("a.vue", "{}", "{")});
  gather();
  EXPECT_FALSE(Trial(bundles, files).adds_no_errors(options));
  EXPECT_EQ(bundles[1].obstacle, Obstacle::adds_error);
  EXPECT_EQ(bundles[3].obstacle, Obstacle::adds_error);

  Trial second(bundles, files);
  EXPECT_TRUE(second.adds_no_errors(options));
  EXPECT_THAT(second.files().at("a.vue").new_text, testing::HasSubstr("<p>one two 3</p>"));
}

TEST_F(FixEngine, AFixThatLeavesItsFindingIsDropped) {
  add_file("a.html", "<p>one two</p>");
  add_fix({edit("a.html", "one", "eleven")});
  audit::Finding stubborn = add_fix({edit("a.html", "two", "twice")});
  gather();
  stubborn.place.span = {10, 15};
  audit::Report after;
  after.files.push_back({.file = "a.html", .findings = {arena, {stubborn}}});

  EXPECT_FALSE(Trial(bundles, files).clears_its_findings(report, after));
  EXPECT_FALSE(bundles[0].obstacle);
  EXPECT_EQ(bundles[1].obstacle, Obstacle::leaves_finding);
}

TEST(FixClaims, InsertionsMayTouchNothing) {
  Claims claims;
  claims.claim({2, 4});
  claims.claim({8, 8});
  for (const Span free : {Span{0, 2}, Span{4, 6}, Span{5, 5}, Span{9, 12}}) EXPECT_TRUE(claims.is_free(free));
  for (const Span taken : {Span{2, 2}, Span{3, 3}, Span{4, 4}, Span{0, 5}, Span{6, 8}, Span{8, 8}, Span{8, 9}}) {
    EXPECT_FALSE(claims.is_free(taken)) << taken.begin << '-' << taken.end;
  }
}

}  // namespace
}  // namespace vtc::fix
