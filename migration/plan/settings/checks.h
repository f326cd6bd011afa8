#pragma once

#include "migration/plan/settings/checkup.h"

// Each is in the file of its name.
namespace vtc::plan::settings {

// webpack/
void check_chain_steps(Checkup& checkup);
void check_css_plugins(Checkup& checkup);
void check_dev_server(Checkup& checkup);
void check_loader_options(Checkup& checkup);
void check_node_polyfills(Checkup& checkup);
void check_style_imports(Checkup& checkup);
void check_early_webpack(Checkup& checkup);
void check_webpack_options(Checkup& checkup);
void check_webpack_plugins(Checkup& checkup);

// vue/
void check_antd_theme(Checkup& checkup);
void check_cdn_addresses(Checkup& checkup);
void check_compiler_options(Checkup& checkup);
void check_laravel_mix(Checkup& checkup);
void check_package_names(Checkup& checkup);
void check_unplugins(Checkup& checkup);
void check_vite(Checkup& checkup);
void check_vue_cli(Checkup& checkup);
void check_vue_loader(Checkup& checkup);

// tools/
void check_babel(Checkup& checkup);
void check_babel_version(Checkup& checkup);
void check_declarations(Checkup& checkup);
void check_eslint(Checkup& checkup);
void check_jest(Checkup& checkup);
void check_npm_scripts(Checkup& checkup);
void check_tsconfig(Checkup& checkup);

}  // namespace vtc::plan::settings
