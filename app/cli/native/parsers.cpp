#include "app/cli/native/parsers.h"

#include <yaml-cpp/yaml.h>

#include <boost/program_options/parsers.hpp>

namespace vtc::cli {
namespace {

using commands::Setting;

commands::Result<commands::Arguments> parse_arguments(std::span<const std::string> words,
                                                      std::span<const commands::Flag> flags) {
  namespace po = boost::program_options;
  po::options_description description;
  for (const commands::Flag& flag : flags) {
    description.add_options()(std::string(flag.name).c_str(), new po::untyped_value(flag.value_name.empty()));
  }
  // An accepted abbreviation would stop working when a new flag shares it.
  constexpr int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  try {
    po::command_line_parser parser(std::vector<std::string>(words.begin(), words.end()));
    commands::Arguments arguments;
    for (const po::option& option : parser.options(description).style(style).allow_unregistered().run().options) {
      std::string value = option.value.empty() ? "" : option.value.front();
      if (option.position_key >= 0) {
        arguments.operands.push_back(std::move(value));
      } else if (option.string_key.starts_with('-')) {
        return commands::fail({"unknown flag '", option.string_key, value, "'; flags start with two dashes"});
      } else {
        arguments.flags.push_back({option.string_key, std::move(value)});
      }
    }
    return arguments;
  } catch (const po::error& error) {
    return commands::fail({error.what()});
  }
}

// Aliases let a small document stand for a huge or an endless one.
constexpr int setting_depth_limit = 16;
constexpr int setting_count_limit = 100'000;

Setting to_setting(const YAML::Node& node, const YAML::Mark& mark, int depth, int& count) {
  if (depth > setting_depth_limit || ++count > setting_count_limit) {
    throw YAML::Exception(mark, "the document is over the limit of 16 levels or 100,000 values");
  }
  Setting setting{.line = static_cast<std::uint32_t>(mark.line + 1),
                  .column = static_cast<std::uint32_t>(mark.column + 1)};
  if (node.IsScalar()) {
    setting.kind = Setting::Kind::scalar;
    setting.text = node.Scalar();
  } else if (node.IsSequence()) {
    setting.kind = Setting::Kind::list;
    for (const YAML::Node& item : node) setting.children.push_back(to_setting(item, item.Mark(), depth + 1, count));
  } else if (node.IsMap()) {
    setting.kind = Setting::Kind::map;
    for (const auto& entry : node) {
      setting.children.push_back(to_setting(entry.second, entry.first.Mark(), depth + 1, count));
      setting.children.back().key = entry.first.Scalar();
    }
  }
  return setting;
}

commands::Result<Setting> parse_yaml(std::string_view text) {
  try {
    const YAML::Node document = YAML::Load(std::string(text));
    int count = 0;
    return to_setting(document, document.Mark(), 0, count);
  } catch (const YAML::Exception& error) {
    return commands::fail({std::to_string(error.mark.line + 1), ":", std::to_string(error.mark.column + 1),
                           ": not valid YAML: ", error.msg});
  }
}

}  // namespace

const commands::Parsers parsers{parse_arguments, parse_yaml};

}  // namespace vtc::cli
