#include "migration/audit/facts/foreign_objects.h"

#include <algorithm>

#include "analysis/project/script/vue_values.h"
#include "common/base/name_table.h"
#include "migration/audit/facts/expression_uses.h"

namespace vtc::audit {
namespace {

// Packages and globals whose objects keep track of themselves by identity.
bool is_fragile_library(std::string_view name) {
  static constexpr NameTable libraries{
      {"AMap",      "BMap",     "BMapGL",      "Cesium", "Chart",         "CodeMirror", "L",      "Quill",
       "THREE",     "ace",      "ace-builds",  "cesium", "chart.js",      "codemirror", "fabric", "leaflet",
       "mapbox-gl", "mapboxgl", "maplibre-gl", "monaco", "monaco-editor", "ol",         "quill",  "three"}};
  return libraries.contains(name) || contains(name, "echarts");
}

// Values, whose fields the page may show, and the browser's own classes, which Vue does not wrap.
bool is_harmless_class(std::string_view name) {
  static constexpr NameTable classes{{"AbortController",
                                      "Audio",
                                      "BigNumber",
                                      "Big",
                                      "Blob",
                                      "BroadcastChannel",
                                      "Date",
                                      "DateTime",
                                      "Decimal",
                                      "DOMParser",
                                      "EventSource",
                                      "File",
                                      "FileReader",
                                      "Form",
                                      "FormData",
                                      "Function",
                                      "Headers",
                                      "Image",
                                      "Intl",
                                      "Map",
                                      "MediaRecorder",
                                      "MediaSource",
                                      "MediaStream",
                                      "Notification",
                                      "Number",
                                      "Object",
                                      "Promise",
                                      "Proxy",
                                      "RegExp",
                                      "RTCPeerConnection",
                                      "Set",
                                      "String",
                                      "TextDecoder",
                                      "TextEncoder",
                                      "URL",
                                      "URLSearchParams",
                                      "Vuex",
                                      "WeakMap",
                                      "WeakSet",
                                      "WebSocket",
                                      "Worker",
                                      "XMLHttpRequest"}};
  return classes.contains(name) || name.ends_with("Observer") || name.ends_with("Array") || name.ends_with("Error") ||
         name.ends_with("Event") || name.ends_with("Context") || name.ends_with("Buffer");
}

bool is_factory_method(std::string_view name) {
  static constexpr NameTable methods{
      {"createDiffEditor", "createEditor", "createChart", "edit", "fromTextArea", "init", "create"}};
  return methods.contains(name);
}

// By what the class, or a constructor function, does with `this`.
Fragility fragility_of_code(const Value& type) {
  const js::Scopes& scopes = type.module->scopes();
  Fragility fragility = Fragility::none;
  for (const js::Node* node : scopes.nodes_in(type.node)) {
    if (node->kind == js::Kind::private_name) return Fragility::certain;
    if (node->kind != js::Kind::this_expression) continue;
    const js::Call* const call = call_given(node, scopes);
    const std::string_view method = call != nullptr && call->arguments[0] == node ? js::member_name(call->callee) : "";
    if (method == "get" || method == "has") return Fragility::certain;
    const auto* const binary = js::as<js::Binary>(scopes.user(node));
    const bool is_compared =
        binary != nullptr && binary->op >= js::Token::equal && binary->op <= js::Token::strict_not_equal;
    if (is_compared || method == "indexOf" || method == "includes" || method == "delete")
      fragility = Fragility::possible;
  }
  return fragility;
}

// The package or global that a path such as `echarts.init` or `window.AMap.Map` starts from; empty for the project's
// own.
std::string_view library_of(const Value& callee, const Context& context) {
  const Value value = context.evaluator().evaluate(callee);
  if (value.kind == Value::Kind::library)
    return project::vue_api(value) ? "" : value.file.substr(0, value.file.find('/'));
  if (value.node != nullptr && value.node->kind != js::Kind::identifier) return {};
  const js::Scopes& scopes = callee.module->scopes();
  const js::Node* const start = start_of_path(callee.node);
  const std::string_view second = js::member_name(access_on(start, scopes));
  if (js::name_of(start) == "window") return second;
  if (js::is(start, js::Kind::this_expression)) return contains(second, "echarts") ? second : "";
  return scopes.is_global(start) || contains(js::name_of(start), "echarts") ? js::name_of(start) : "";
}

Fragility fragility_of_creation(const Value& callee, const Context& context) {
  constexpr int longest_lineage = 8;
  Value type = callee;
  Fragility fragility = Fragility::none;
  for (int generation = 0; generation < longest_lineage && type.node != nullptr; ++generation) {
    const std::string_view name =
        js::is(type.node, js::Kind::member) ? js::member_name(type.node) : js::name_of(type.node);
    const std::string_view library = library_of(type, context);
    if (is_fragile_library(library)) return Fragility::certain;
    if (!library.empty()) {
      const bool is_own_name = library == name || js::is(type.node, js::Kind::identifier);
      return is_harmless_class(is_own_name ? name : library) ? fragility : Fragility::possible;
    }
    type = context.evaluator().evaluate(type);
    if (js::as<js::Class>(type.node) == nullptr && js::as<js::Function>(type.node) == nullptr) break;
    fragility = std::max(fragility, fragility_of_code(type));
    type = type.at(js::as<js::Class>(type.node) != nullptr ? js::as<js::Class>(type.node)->base : nullptr);
  }
  return fragility;
}

// `Editor.create(element).then((editor) => ...)` for that parameter; otherwise the value itself.
Value promised_value(const Value& value) {
  const js::Scopes& scopes = value.module->scopes();
  const js::Declaration* const name = scopes.declaration_of(value.node);
  const js::Call* const then =
      name != nullptr && name->kind == js::DeclarationKind::parameter ? call_given(name->declarer, scopes) : nullptr;
  return then != nullptr && js::member_name(then->callee) == "then" ? value.at(js::owner_of(then->callee)) : value;
}

}  // namespace

Fragility fragility_of(const js::Node* value, const Context& context) {
  constexpr int longest_way = 8;
  project::Evaluator& evaluator = context.evaluator();
  Value made = context.script().at(value);
  bool is_chained = false;
  for (int step = 0; step < longest_way; ++step) {
    made = evaluator.trace(made);
    if (made.node != nullptr) made = promised_value(made);
    const auto* const call = js::as<js::Call>(made.node);
    if (call == nullptr || call->callee == nullptr) break;
    const Value callee = made.at(call->callee);
    const std::string_view method = js::member_name(call->callee);
    if (call->kind == js::Kind::new_expression) return fragility_of_creation(callee, context);
    // `L.map(element).setView(...)` gives the map back.
    const js::Node* const owner = js::owner_of(call->callee);
    if (js::as<js::Call>(owner) != nullptr) {
      if (!method.starts_with("set") && !method.starts_with("add") && method != "on") break;
      made = made.at(owner);
      is_chained = true;
      continue;
    }
    const std::string_view library = library_of(callee, context);
    const std::string_view function = method.empty() ? js::name_of(call->callee) : method;
    if (library == "L" || library == "leaflet") return Fragility::certain;
    if (is_fragile_library(library) && (is_factory_method(function) || method.empty())) return Fragility::certain;
    const bool is_package = evaluator.evaluate(callee).kind == Value::Kind::library;
    if (is_package && is_factory_method(function) && library != "axios") return Fragility::possible;
    if (!library.empty() || is_chained) break;
    made = evaluator.returned(callee);
  }
  return Fragility::none;
}

}  // namespace vtc::audit
