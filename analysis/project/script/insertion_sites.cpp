#include "analysis/project/script/insertion_sites.h"

#include <algorithm>
#include <string>

#include "common/base/text.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

std::string line_end_of(std::string_view source) {
  const std::size_t first = source.find('\n');
  return first != std::string_view::npos && first > 0 && source[first - 1] == '\r' ? "\r\n" : "\n";
}

// The line break and indentation before `offset`; empty if something else precedes it on its line.
std::string_view line_start_before(std::string_view source, std::size_t offset) {
  std::size_t begin = source.find_last_not_of(" \t", offset - 1);
  if (begin == std::string_view::npos || source[begin] != '\n') return {};
  if (begin > 0 && source[begin - 1] == '\r') --begin;
  return source.substr(begin, offset - begin);
}

// A new first item of an object or array, but after `name`, which comes first by custom.
InsertionSite site_in_collection(std::string_view source, const js::Node* collection, Store& store) {
  const std::uint32_t inside = collection->span.begin + 1;
  const js::Nodes items = js::items_of(collection);
  const std::string_view padding = collection->kind == js::Kind::object ? " " : "";
  if (items.empty()) return {{inside, inside}, padding, padding};
  if (items.front() == nullptr) return {};

  const js::Node* const first = items.front();
  const std::string_view line_start = line_start_before(source, first->span.begin);
  const std::string gap(line_start.empty() ? " " : line_start);
  const auto* const property = js::as<js::Property>(first);
  if (property != nullptr && js::key_of(*property) == "name")
    return {{first->span.end, first->span.end}, store.keep("," + gap)};
  if (line_start.empty() && collection->kind == js::Kind::array) return {{inside, inside}, "", ", "};
  return {{inside, inside}, store.keep(gap), ","};
}

// It takes the place of the last byte before it, so that two fixes that each add a script overlap.
InsertionSite site_in_new_script(std::string_view source, const sfc::Block& template_block, Store& store) {
  const std::size_t close = source.find('>', template_block.content.end);
  if (close == std::string_view::npos) return {};
  const std::string eol = line_end_of(source);
  return {make_span(close, close + 1), store.keep(">" + eol + eol + "<script>" + eol + "export default {" + eol + "  "),
          store.keep("," + eol + "}" + eol + "</script>")};
}

}  // namespace

void find_file_sites(const Module& module, Component& component, Store& store) {
  const sfc::Component& blocks = *module.blocks;
  if (!blocks.script && !blocks.script_setup && blocks.template_block) {
    component.new_option = site_in_new_script(module.source, *blocks.template_block, store);
  }
  if (module.script == nullptr || module.script->statements.empty()) return;

  const std::string_view code = module.script->span.in(module.source);
  component.quote = std::count(code.begin(), code.end(), '"') > std::count(code.begin(), code.end(), '\'') ? '"' : '\'';
  const js::Node* const first = module.script->statements.front();
  const std::string_view line_start = line_start_before(module.source, first->span.begin);
  const bool has_semicolons = first->span.in(module.source).ends_with(';') || line_start.empty();
  component.new_import = {{first->span.begin, first->span.begin},
                          "",
                          store.keep(std::string(has_semicolons ? ";" : "").append(line_start))};
}

void find_option_sites(const Value& options, Component& component, Store& store) {
  const std::string_view source = options.module->source;
  component.new_option = site_in_collection(source, options.node, store);
  const js::Node* const filters = js::property_value(options.node, "filters");
  const js::Node* const emits = js::property_value(options.node, "emits");
  component.has_own_filters = filters != nullptr;
  component.has_own_emits = emits != nullptr;
  if (js::is(filters, js::Kind::object)) component.new_filter = site_in_collection(source, filters, store);
  if (js::is(emits, js::Kind::array)) component.new_event = site_in_collection(source, emits, store);
}

InsertionSite site_in_bare_decorator(const Value& decorator, Store& store) {
  const auto* const call = js::as<js::Call>(decorator.node);
  const std::string_view name = js::name_of(call != nullptr ? call->callee : decorator.node);
  return {decorator.node->span, store.keep(std::string(name).append("({ ")), " })"};
}

}  // namespace vtc::project
