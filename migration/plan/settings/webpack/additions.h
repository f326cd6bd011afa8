#pragma once

#include "migration/plan/settings/checkup.h"

// Adding to a build by webpack, whether Vue CLI, Laravel Mix or the project itself configures it.
namespace vtc::plan::settings {

// Whether the node is the string that names that loader in a rule.
bool names_loader(const js::Node* node, std::string_view loader, const SettingsFile& file);
// The first of them; null if the file has none.
const js::Node* loader_name(const SettingsFile& file, std::string_view loader);
// Null if the loader has none.
const js::Node* options_of_loader(const js::Node* name, const SettingsFile& file);
Mend& set_loader_option(Mend& mend, const js::Node* name, std::string_view path, std::string_view value,
                        const SettingsFile& file);

// The first call of a method of Laravel Mix by that name; null if there is none.
const js::Node* mix_call(const SettingsFile& file, std::string_view method);

// Whether this is the file that additions to the application's build go to.
bool takes_additions(const Checkup& checkup);

// `path` is as for `Mend::set`, in webpack's own options.
Mend& add_webpack_setting(Mend& mend, std::string_view path, std::string_view value, const SettingsFile& file);

// One of webpack's own plugins. `label` is its name in a chain.
Mend& add_webpack_plugin(Mend& mend, std::string_view plugin, std::string_view label, std::string_view options,
                         const SettingsFile& file);

// Adds an expression to the `plugins` of a plain configuration.
Mend& add_to_plugins(Mend& mend, std::string_view plugin, const SettingsFile& file);

}  // namespace vtc::plan::settings
