#include "analysis/project/layout/build_file.h"

#include "common/base/paths.h"
#include "common/js/parse.h"
#include "common/js/query.h"
#include "common/js/walk.h"

namespace vtc::project {
namespace {

class BuildFileReader {
 public:
  BuildFileReader(AppLayout& app, std::string_view path)
      : app_(app), folder_(parent_folder(path)), source_folder_(folder_), is_nuxt_(file_stem(path) == "nuxt.config") {}

  void read(std::string_view source) {
    app_.is_nuxt |= is_nuxt_;
    const js::Node* const root = js::parse(source, js::Goal::program, js::script_dialect("ts"), arena_).root;
    for (js::Walk walk(root, arena_); const js::Node* node = walk.next();) {
      if (const auto* property = js::as<js::Property>(node)) {
        read_setting(js::key_of(*property), property->value);
      } else if (node->kind == js::Kind::assignment) {
        read_setting(js::member_name(js::as<js::Binary>(node)->left), js::as<js::Binary>(node)->right);
      } else if (const auto* call = js::as<js::Call>(node)) {
        // As in `config.resolve.alias.set('@ui', resolve('src/ui'))`.
        if (js::member_name(call->callee) == "set" && call->arguments.size() == 2) {
          add_alias(js::string_of(call->arguments[0]).value_or(""), call->arguments[1]);
        }
      }
    }
    if (whitespace_mode_) app_.condenses_whitespace = *whitespace_mode_ == "condense";
    for (const js::Node* entry : component_folders_) add_component_folder(entry);
  }

 private:
  void read_setting(std::string_view name, const js::Node* value) {
    if (name == "whitespace" && js::string_of(value)) whitespace_mode_ = js::string_of(value);
    // The older option drops the same whitespace between tags.
    if (name == "preserveWhitespace" && js::is_boolean(value, false)) app_.condenses_whitespace = true;
    if (name == "alias") read_aliases(value);
    if (!is_nuxt_) return;
    if (name == "srcDir") source_folder_ = path_in(value, folder_);
    if ((name == "components" || name == "dirs") && js::is(value, js::Kind::array))
      component_folders_.append(arena_, js::items_of(value));
  }

  void read_aliases(const js::Node* aliases) {
    for (const js::Node* item : js::items_of(aliases)) {
      if (const auto* entry = js::as<js::Property>(item)) {
        add_alias(js::key_of(*entry), entry->value);
      } else {
        add_alias(js::string_of(js::property_value(item, "find")).value_or(""),
                  js::property_value(item, "replacement"));
      }
    }
  }

  // A helper such as `resolve('src')` may start from the file's folder or from the application's.
  void add_alias(std::string_view prefix, const js::Node* target) {
    if (prefix.ends_with('/') || prefix.ends_with('$')) prefix.remove_suffix(1);
    if (prefix.empty()) return;
    app_.aliases.push_back({app_.root, std::string(prefix), path_in(target, folder_)});
    if (folder_ != app_.root) app_.aliases.push_back({app_.root, std::string(prefix), path_in(target, app_.root)});
  }

  void add_component_folder(const js::Node* entry) {
    const js::Node* const path = js::property_value(entry, "path");
    app_.component_folders.push_back({path_in(path != nullptr ? path : entry, source_folder_),
                                      std::string(js::string_of(js::property_value(entry, "prefix")).value_or("")),
                                      !js::is_boolean(js::property_value(entry, "pathPrefix"), false)});
  }

  // The strings in an expression such as `path.join(__dirname, 'src', 'ui')`, taken as one path.
  std::string path_in(const js::Node* expression, std::string_view start) {
    std::string path(start);
    const auto follow = [&path](std::string_view part) {
      if (part.starts_with("~/") || part.starts_with("@/")) part.remove_prefix(1);
      path = absolute_path(path, std::string("./").append(part));
    };
    for (js::Walk walk(expression, arena_); const js::Node* node = walk.next();) {
      if (node->kind == js::Kind::string) follow(js::as<js::Literal>(node)->value);
      if (const auto* literal = js::as<js::TemplateLiteral>(node)) follow(literal->texts.back());
    }
    return path;
  }

  AppLayout& app_;
  std::string_view folder_;
  std::string source_folder_;
  bool is_nuxt_;
  Arena arena_;
  std::optional<std::string_view> whitespace_mode_;
  js::Nodes component_folders_;
};

}  // namespace

void read_build_file(AppLayout& app, std::string_view path, std::string_view source) {
  BuildFileReader(app, path).read(source);
}

}  // namespace vtc::project
