#pragma once

#include "migration/plan/settings/checkup.h"

// The chains of calls of webpack-chain, which Vue CLI's `chainWebpack` is written in.
namespace vtc::plan::settings {

// What a chain has arrived at: for `config.module.rule('svg').use('a')`, that rule and that use.
struct ChainPlace {
  std::string_view rule;
  std::string_view use;
  std::string_view plugin;
  const js::Node* rule_call = nullptr;
  int entered = 0;  // How many rules and plugins the chain has opened on its way.
};

// Through variables that hold a part of the chain.
ChainPlace chain_place(const js::Node* call, const SettingsFile& file);

// The whole chain that the node starts or is a link of.
const js::Node* whole_chain(const js::Node* link, const SettingsFile& file);

// Removes the statement of a chain that is about one thing only; otherwise it gives up.
Mend& remove_chain(Mend& mend, const js::Node* link, const SettingsFile& file);

// Adds `config` and `calls` after it as a statement of `chainWebpack`, which is added if there is none.
Mend& add_to_chain(Mend& mend, std::string_view calls, const SettingsFile& file);

}  // namespace vtc::plan::settings
