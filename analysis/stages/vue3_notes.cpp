#include "analysis/stages/vue3_notes.h"

#include <algorithm>

#include "common/base/text.h"
#include "compilers/v3/codegen/printer.h"
#include "compilers/v3/queries.h"

namespace vtc::stages::vue3 {

using v3::node_cast;

namespace {

std::string_view on_one_line(std::string_view code, Arena& arena) {
  Buffer line(arena, code.size() + 1);
  for (std::size_t end = code.find('\n'); end != std::string_view::npos; end = code.find('\n')) {
    line << code.substr(0, end) << ' ';
    code = trim_start(code.substr(end));
  }
  return (line << code).view();
}

}  // namespace

void Notes::add(Pass pass, std::initializer_list<std::string_view> parts) {
  notes_.push_back(*arena_, {pass, arena_->concat(parts)});
}

void Notes::add_rewrite(std::string_view written, const v3::Expression* transformed) {
  if (transformed == nullptr || transformed->is_static) return;
  if (transformed->content != written) {
    add(expression, {written, " → ", transformed->content});
  } else if (transformed->constant_type != v3::ConstantType::dynamic) {
    add(expression, {written, " is constant"});
  }
}

void Notes::add_code(Pass pass, std::string_view name, const v3::Node* node) {
  if (node == nullptr) return;
  Diagnostics reported_elsewhere(*arena_);
  v3::Printer printer(*arena_, 64, reported_elsewhere, nullptr);
  printer.print(*node);
  add(pass, {name, ": ", on_one_line(printer.out().view(), *arena_)});
}

void Notes::add_patch_flag(Pass pass, int flag) {
  if (flag <= 0) return;
  Buffer names(*arena_);
  for (std::size_t bit = 0; bit < std::size(v3::patch_flag::names); ++bit) {
    if ((flag >> bit & 1) != 0) names << (names.empty() ? "" : ", ") << v3::patch_flag::names[bit];
  }
  add(pass, {"patchFlag: ", names.view()});
}

// Both lists are in source order, and the transforms only take props away or add them at the end.
void Notes::add_directives(const v3::Element& parsed, const v3::Element& transformed) {
  v3::Node** written = parsed.props.begin();
  for (const v3::Node* prop : transformed.props) {
    written =
        std::find_if(written, parsed.props.end(), [prop](const v3::Node* was) { return was->span == prop->span; });
    if (written == parsed.props.end()) return add(transition, {"persisted"});
    const auto* const directive = node_cast<v3::Directive>(prop);
    if (directive == nullptr || directive->value == nullptr) continue;
    const auto* const was = node_cast<v3::Directive>(*written);
    if (was == nullptr) {
      add_code(style, ":style", directive->value);
    } else if (was->value == nullptr && was->argument != nullptr) {
      const std::string_view name = camelize(*arena_, was->argument->content);
      add(shorthand, {was->raw_name, "=\"", name, "\""});
      add_rewrite(name, directive->value);
    } else if (was->value != nullptr && was->which != v3::DirectiveKind::on) {
      add_rewrite(was->value->content, directive->value);
    }
  }
}

// Gives what the caches of v-once and v-memo hold.
const v3::Node* Notes::add_caches(const v3::Node* codegen) {
  if (const auto* cached = node_cast<v3::Cached>(codegen)) {
    add(once, {"rendered once, then read from _cache"});
    codegen = cached->value;
  }
  if (const auto* call = node_cast<v3::Call>(codegen); call != nullptr && call->callee == v3::Helper::with_memo) {
    add_code(memo, "withMemo", call->arguments[0]);
    codegen = call->arguments[1]->as<v3::Function>().body;
  }
  return codegen;
}

void Notes::add_vnode(const v3::VNode& vnode, Pass block_maker) {
  add(element, {vnode.is_component ? "component vnode" : "element vnode"});
  add_code(element, "props", vnode.props);
  add_code(element, "directives", vnode.directives);
  add_patch_flag(element, vnode.patch_flag);
  if (vnode.is_block) add(vnode.must_stay_block ? element : block_maker, {"block"});
}

void Notes::add_parsed(const v3::Expression* parsed) {
  if (parsed != nullptr) add(parse, {"isStatic: ", parsed->is_static ? "true" : "false", " (", parsed->content, ")"});
}

void Notes::add_parsed(const v3::Element& parsed) {
  constexpr std::string_view tag_types[] = {"ELEMENT", "COMPONENT", "SLOT", "TEMPLATE"};
  add(parse, {"tagType: ", tag_types[static_cast<int>(parsed.tag_type)]});
  for (const v3::Node* prop : parsed.props) {
    if (const auto* directive = node_cast<v3::Directive>(prop)) {
      add_parsed(directive->argument);
      add_parsed(directive->value);
    }
  }
}

void Notes::add_element(const v3::Element& parsed, const v3::Element& transformed, Pass block_maker) {
  add_directives(parsed, transformed);
  const v3::Node* const rendered = add_caches(transformed.codegen);
  if (const auto* vnode = node_cast<v3::VNode>(rendered)) {
    add_vnode(*vnode, v3::find_directive(parsed, v3::DirectiveKind::memo) != nullptr ? memo : block_maker);
  } else if (const auto* call = node_cast<v3::Call>(rendered);
             call != nullptr && call->callee == v3::Helper::render_slot) {
    add_code(slot_outlet, "renderSlot", call->arguments[1]);
  }
}

void Notes::add_wrapper(Pass pass, const v3::Rendered& wrapper) {
  const v3::Node* const rendered = add_caches(wrapper.codegen);
  if (const auto* fragment = node_cast<v3::VNode>(rendered)) {
    add(pass, {"fragment block"});
    add_patch_flag(pass, fragment->patch_flag);
  } else if (const auto* call = node_cast<v3::TextCall>(&wrapper); call != nullptr && v3::is_dynamic_content(*call)) {
    add_patch_flag(pass, v3::patch_flag::text);
  }
}

void Notes::add_reuse(const v3::Node* node) {
  if (node == nullptr) return;
  const v3::Reuse reuse = v3::reuse_of(*node);
  if (reuse != v3::Reuse::none) add(cache_static, {reuse == v3::Reuse::cached ? "cached" : "stringified"});
  const auto* const owner = node_cast<v3::Element>(node);
  const auto* const vnode = owner != nullptr ? node_cast<v3::VNode>(owner->codegen) : nullptr;
  if (vnode == nullptr) return;
  add_code(cache_static, "props", node_cast<v3::Hoisted>(vnode->props));
  add_code(cache_static, "dynamicProps", node_cast<v3::Hoisted>(vnode->dynamic_props));
}

}  // namespace vtc::stages::vue3
