// The functions that take a whole project.
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <vtc/vtc.h>

namespace {

using testing::HasSubstr;
using testing::IsEmpty;

// Vue 3 calls the parent's listener twice, since the child does not declare the event.
const std::vector<vtc::SourceFile> reemitting_project = {
    {"./src/App.vue", R"(<template><Btn @click="save"/></template>
<script>import Btn from './parts'; export default { components: { Btn } }</script>)"},
    {"src/parts/index.js", "export { default } from '../parts/Btn.vue'"},
    {"src/parts/Btn.vue", R"vue(<template><button @click="$emit('click')"/></template>
<script>export default {}</script>)vue"},
};

const vtc::SourceFile old_slot{"Page.vue",
                               "\xEF\xBB\xBF<template>\r\n"
                               "<Card title=\"é\"><template slot=\"a\">b</template></Card>\r\n</template>\r\n"};

TEST(Audit, FollowsImportsAmongTheGivenFiles) {
  const vtc::AuditResult result = vtc::audit(reemitting_project);
  ASSERT_EQ(result.files.size(), 2U);
  EXPECT_THAT(result.files[0].findings, IsEmpty());
  ASSERT_EQ(result.files[1].findings.size(), 1U);
  EXPECT_EQ(result.files[1].findings[0].related.at(0).file, "./src/App.vue");
}

TEST(Audit, PlacesAFindingAndItsEditsInUtf16Units) {
  const vtc::Finding finding = vtc::audit({old_slot}).files.at(0).findings.at(0);
  EXPECT_EQ(finding.severity, vtc::Severity::error);
  EXPECT_EQ(finding.range.start, (vtc::Location{2, 27, 38}));
  EXPECT_EQ(finding.fix.value().edits.at(0).range.start, finding.range.start);
}

TEST(Audit, TakesRuleLevels) {
  const std::string rule = vtc::audit({old_slot}).files.at(0).findings.at(0).rule;
  const auto findings = [](const vtc::AuditOptions& options) {
    return vtc::audit({old_slot}, options).files.at(0).findings;
  };
  EXPECT_THAT(findings({.rules = {{rule, std::nullopt}}}), IsEmpty());
  EXPECT_THAT(findings({.rules = {{rule, vtc::Severity::info}}}), IsEmpty());
  EXPECT_THAT(findings({.least_severity = vtc::Severity::info, .rules = {{rule, vtc::Severity::info}}}),
              testing::Contains(testing::Field(&vtc::Finding::rule, rule)));
}

TEST(Audit, RefusesAnUnknownRule) {
  const vtc::AuditOptions options{.rules = {{"no-such-rule", std::nullopt}}};
  EXPECT_THAT(vtc::audit({old_slot}, options).outcome.reason, HasSubstr("no-such-rule"));
  EXPECT_THAT(vtc::fix({old_slot}, {.audit = options}).outcome.reason, HasSubstr("no-such-rule"));
}

TEST(Fix, KeepsTheMarkAndTheLineEndsAndThenHasNothingToDo) {
  const vtc::FixResult result = vtc::fix({old_slot, {"Clean.vue", "<template><p/></template>"}}, {.unsafe = true});
  ASSERT_EQ(result.changed.size(), 1U);
  EXPECT_EQ(result.changed[0].path, "Page.vue");
  EXPECT_THAT(result.changed[0].text, testing::StartsWith("\xEF\xBB\xBF<template>\r\n"));
  EXPECT_EQ(result.applied.at(0).location.line, 2U);
  EXPECT_THAT(result.remaining.at(0).findings, IsEmpty());
  // Vue 3 now sees the slot that Vue 2 saw.
  EXPECT_THAT(vtc::compile(result.changed[0]).v3.code, HasSubstr("a: _withCtx("));
  EXPECT_THAT(vtc::fix(result.changed, {.unsafe = true}).changed, IsEmpty());
}

TEST(Fix, LeavesAProjectOnVue3AloneUnlessForced) {
  const std::vector<vtc::SourceFile> project = {old_slot, {"package.json", R"({"dependencies": {"vue": "^3.5.0"}})"}};
  EXPECT_THAT(vtc::fix(project, {.unsafe = true}).changed, IsEmpty());
  EXPECT_EQ(vtc::fix(project, {.unsafe = true, .force = true}).changed.size(), 1U);
}

}  // namespace
