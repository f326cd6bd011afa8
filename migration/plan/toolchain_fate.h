#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "migration/plan/survey.h"

// How far an application has come, and what the move does with its toolchain.
namespace vtc::plan {

enum class Stage : std::uint8_t {
  loose,    // No package.json names Vue, so there are only sources to fix.
  unknown,  // package.json does not tell the version.
  on_vue2,
  framework,  // On Vue 2 through a framework, whose own move is by hand.
  switched,   // On Vue 3, with its record in vtc.yaml.
  on_vue3,
};

Stage stage_of(const project::AppLayout& app);
std::string_view name_of(Stage stage);
// As JSON has it, such as `vue-cli`.
std::string_view name_of(project::Toolchain toolchain);

// One or two sentences.
std::string describe_toolchain(const project::AppLayout& app);

// Whether what is pinned, installed or locked is older than the Vue 2.7 that fixes count on.
bool is_before_vue27(const Survey& survey);

}  // namespace vtc::plan
