// Addresses of Vue 2 and its libraries, in a configuration or a page. The bundle expects what they load.
#include "migration/plan/settings/checks.h"

namespace vtc::plan::settings {
namespace {

struct HostedPackage {
  std::string_view name;
  char first_new_major;
  std::string_view release;  // The successor, as `name@version`.
  std::string_view script;
  std::string_view minified;
  std::string_view styles;
};

constexpr HostedPackage hosted_packages[] = {
    {"vue", '3', "vue@3.5.48", "dist/vue.global.js", "dist/vue.global.prod.js"},
    {"vue-router", '4', "vue-router@4.5.1", "dist/vue-router.global.js", "dist/vue-router.global.prod.js"},
    {"vuex", '4', "vuex@4.1.0", "dist/vuex.global.js", "dist/vuex.global.prod.js"},
    {"vue-i18n", '9', "vue-i18n@9.14.5", "dist/vue-i18n.global.js", "dist/vue-i18n.global.prod.js"},
    {"element-ui", ':', "element-plus@2.14.9", "dist/index.full.min.js", "dist/index.full.min.js", "dist/index.css"},
    {"vuetify", '3', "vuetify@3.13.8", "dist/vuetify.js", "dist/vuetify.min.js", "dist/vuetify.min.css"},
    {"ant-design-vue", '2', "ant-design-vue@4.2.6", "dist/antd.js", "dist/antd.min.js", "dist/reset.css"},
};

// `rest` is what follows the package's name in the address: `@2.6.14/dist/vue.js`, or `/2.6.14/vue.js`.
void check_hosted(std::string_view address, std::size_t at, const HostedPackage& package, Checkup& checkup) {
  static constexpr Concern old{"cdn-{0}", Stake::run, "An address loads `{0}` for Vue 2.", "Load `{1}`.", "Load `{1}`"};
  const std::string_view rest = address.substr(at + package.name.size());
  const bool has_version = rest.size() > 2 && is_digit(rest[1]);
  const bool is_new =
      has_version ? rest[1] >= package.first_new_major || is_digit(rest[2])
                  : package.name != "element-ui" && !(rest.starts_with("/dist/vue") && !contains(rest, ".global") &&
                                                      !contains(rest, ".esm-") && package.styles.empty());
  if (is_new) return;
  const std::string_view code = checkup.file.code();
  const std::string_view file = rest.ends_with(".css")    ? package.styles
                                : contains(rest, ".min.") ? package.minified
                                                          : package.script;
  const std::string successor = filled("{0}/{1}", {package.release, file});
  const Span span = span_of(address.substr(at), code);
  Mend& mend = checkup.report(span, old, {package.name, successor});
  // Only a mirror of npm is sure to have the file, and a tag's hash would no longer match.
  const bool is_of_npm = rest.starts_with('@') || contains(address, "unpkg.") || contains(address, "/npm/");
  const std::size_t tag = std::min<std::size_t>(code.rfind('<', span.begin), span.begin);
  const bool has_hash =
      checkup.file.tool() == Tool::page && contains(code.substr(tag, code.find('>', span.end) - tag), "integrity");
  if (is_of_npm && !has_hash && !contains(rest, "locale") && !contains(rest, '$')) mend.replace(span, successor);
}

void check_address(std::string_view address, Checkup& checkup) {
  for (std::size_t at = address.find('/', 2); at != std::string_view::npos; at = address.find('/', at + 1)) {
    const std::string_view name = address.substr(at + 1, address.find_first_of("/@", at + 1) - at - 1);
    if (const HostedPackage* package = row_named(hosted_packages, name)) {
      const bool is_file = address.ends_with(".js") || address.ends_with(".css") || contains(address.substr(at), '@');
      return is_file ? check_hosted(address, at + 1, *package, checkup) : void();
    }
  }
}

}  // namespace

void check_cdn_addresses(Checkup& checkup) {
  const std::string_view code = checkup.file.code();
  for (std::size_t at = code.find("//"); at != std::string_view::npos; at = code.find("//", at)) {
    const std::string_view address = code.substr(at, code.find_first_of(" \t\r\n'\"`<>", at) - at);
    // In quotes, which an address in a comment seldom is.
    const std::size_t start = code.substr(0, at).find_last_not_of("htps:");
    if (start != std::string_view::npos && contains("'\"`=", code[start])) check_address(address, checkup);
    at += address.size();
  }
}

}  // namespace vtc::plan::settings
