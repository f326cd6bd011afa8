#include "optimize/facts/methods.h"

#include <algorithm>

#include "analysis/project/script/module.h"
#include "common/base/name_table.h"
#include "common/base/paths.h"
#include "common/js/query.h"

namespace vtc::optimize {
namespace {

BuiltIn built_in_function(std::string_view owner, std::string_view name) {
  static constexpr NameTable conversions{{"Boolean", "Number", "String", "decodeURIComponent", "encodeURIComponent",
                                          "isFinite", "isNaN", "parseFloat", "parseInt"}};
  if (owner == "Object" && (name == "values" || name == "entries" || name == "freeze")) return BuiltIn::rearranges;
  const bool inspects = (owner == "Math" && name != "random") || (owner == "Object" && name == "keys") ||
                        (owner == "JSON" && name == "stringify") || (owner == "Array" && name == "isArray") ||
                        (owner.empty() && conversions.contains(name));
  return inspects ? BuiltIn::inspects : BuiltIn::unknown;
}

BuiltIn built_in_method(std::string_view name) {
  static constexpr NameTable of_text{{"charAt", "endsWith", "padEnd", "padStart", "repeat", "split", "startsWith",
                                      "substr", "substring", "toFixed", "toLowerCase", "toPrecision", "toUpperCase",
                                      "trim", "trimEnd", "trimStart"}};
  static constexpr NameTable inspecting{{"includes", "indexOf", "join", "lastIndexOf", "toString"}};
  static constexpr NameTable visiting{{"every", "findIndex", "forEach", "map", "some"}};
  if (of_text.contains(name)) return BuiltIn::of_text;
  if (inspecting.contains(name)) return BuiltIn::inspects;
  if (visiting.contains(name)) return BuiltIn::visits;
  if (name == "find") return BuiltIn::picks;
  if (name == "filter" || name == "slice") return BuiltIn::selects;
  return name == "concat" ? BuiltIn::rearranges : BuiltIn::unknown;
}

bool is_build_variable(const js::Node* node) {
  const js::Node* const table = js::owner_of(node);
  const js::Node* const start = js::owner_of(table);
  return js::member_name(table) == "env" && (js::name_of(start) == "process" || js::is(start, js::Kind::meta_property));
}

}  // namespace

BuiltIn built_in(const js::Call& call) {
  if (call.kind != js::Kind::call) return BuiltIn::unknown;
  const std::string_view method = js::member_name(call.callee);
  if (method.empty()) return built_in_function({}, js::name_of(call.callee));
  const std::string_view owner = js::name_of(js::owner_of(call.callee));
  const BuiltIn function = owner.empty() ? BuiltIn::unknown : built_in_function(owner, method);
  return function != BuiltIn::unknown ? function : built_in_method(method);
}

bool is_asset_request(std::string_view request) {
  static constexpr std::string_view pictures[] = {"avif", "gif", "ico", "jpeg", "jpg", "png", "svg", "webp"};
  return std::any_of(std::begin(pictures), std::end(pictures),
                     [request](std::string_view extension) { return has_extension(request, extension); });
}

bool is_primitive_syntax(const js::Node* node) {
  node = js::without_casts(node);
  if (node == nullptr) return false;
  switch (node->kind) {
    case js::Kind::null:
    case js::Kind::boolean:
    case js::Kind::number:
    case js::Kind::bigint:
    case js::Kind::string:
    case js::Kind::unary:
    case js::Kind::update: return true;
    case js::Kind::template_literal: return js::as<js::TemplateLiteral>(node)->tag == nullptr;
    case js::Kind::binary: return !js::is_logical(js::as<js::Binary>(node)->op);
    case js::Kind::identifier: return js::name_of(node) == "undefined";
    case js::Kind::member: return is_build_variable(node);
    case js::Kind::call: {
      const js::Call& call = *js::as<js::Call>(node);
      const std::string_view method = js::member_name(call.callee);
      const bool gives_value = built_in(call) == BuiltIn::of_text || built_in(call) == BuiltIn::inspects;
      return (gives_value && method != "split" && method != "keys") || method == "getFullYear" ||
             is_asset_request(project::requested_module(node).value_or(""));
    }
    default: return false;
  }
}

}  // namespace vtc::optimize
