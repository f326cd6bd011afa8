#include "analysis/explain/describe.h"
#include "common/js/fold.h"
#include "compilers/v3/hoisting/cache_static.h"
#include "compilers/v3/queries.h"

namespace vtc::explain {
namespace {

// Looks under what v-once and v-memo wrap around it. Null for a slot outlet or a stringified run.
const v3::VNode* vnode_in(const v3::Node* rendered) {
  if (const auto* const cached = v3::node_cast<v3::Cached>(rendered)) return vnode_in(cached->value);
  const auto* const call = v3::node_cast<v3::Call>(rendered);
  if (call != nullptr && call->callee == v3::Helper::with_memo) {
    return vnode_in(call->arguments[1]->as<v3::Function>().body);
  }
  return v3::node_cast<v3::VNode>(rendered);
}

// Phrases with commas between them.
class Summary {
 public:
  explicit Summary(Arena& arena) : out_(arena) {}

  void add(bool applies, std::string_view phrase) {
    if (applies) out_ << (out_.empty() ? "" : ", ") << phrase;
  }
  void add_names(const List<std::string_view>& names) {
    for (const std::string_view& name : names) out_ << (&name == names.begin() ? " [" : ", ") << name;
    if (!names.empty()) out_ << ']';
  }
  std::string_view view() const { return out_.view(); }

 private:
  Buffer out_;
};

class Vue3Describer {
 public:
  Vue3Describer(const sfc::TemplateText& text, const NodeTable& table, Arena& arena)
      : text_(text), table_(table), arena_(arena) {}

  void describe_children(const v3::Parent& parent, v3::Reuse around) {
    for (const v3::Node* const child : parent.children) describe(*child, parent, around);
  }

 private:
  Vue3Verdict* verdict_at(Span span, bool is_text) const {
    Node* const node = table_.find(text_.file_offset(span.begin));
    return node != nullptr && node->is_text() == is_text ? &node->v3 : nullptr;
  }

  Obstacle in_file(Obstacle obstacle) const {
    return table_.narrowed({obstacle.reason, text_.file_span(obstacle.span)});
  }

  void describe(const v3::Node& node, const v3::Parent& parent, v3::Reuse around) {
    if (const auto* const element = v3::node_cast<v3::Element>(&node)) {
      describe_children(*element, std::max(around, element->reuse));
      describe_element(*element, around);
    } else if (const auto* const loop = v3::node_cast<v3::ForLoop>(&node)) {
      describe_children(*loop, around);
      describe_wrapper(*loop->element, *loop, "list");
    } else if (const auto* const chain = v3::node_cast<v3::IfChain>(&node)) {
      for (const v3::IfBranch* const branch : chain->branches) {
        describe_children(*branch, around);
        describe_wrapper(*branch->element, *branch, "branch");
      }
    } else if (!node.is<v3::Comment>()) {
      describe_text(node, parent, around);
    }
  }

  // Gives whether the node is in a static tree, which leaves nothing else to say.
  static bool describe_reuse(Vue3Verdict& verdict, v3::Reuse own, v3::Reuse around) {
    const v3::Reuse reuse = std::max(own, around);
    if (reuse == v3::Reuse::none) return false;
    verdict.is_cached = own != v3::Reuse::none;
    verdict.is_stringified = reuse == v3::Reuse::stringified;
    verdict.summary = verdict.is_stringified ? "stringified" : verdict.is_cached ? "cached" : "in a cached tree";
    if (verdict.treatment == Treatment::absent) verdict.treatment = Treatment::reused;
    return true;
  }

  void describe_element(const v3::Element& element, v3::Reuse around) {
    Vue3Verdict* const verdict = verdict_at(element.span, false);
    if (verdict == nullptr || describe_reuse(*verdict, element.reuse, around)) return;
    verdict->obstacle = in_file(element.obstacle);
    const v3::VNode* const vnode = vnode_in(element.codegen);
    if (vnode == nullptr) {
      verdict->summary = element.tag_type == v3::TagType::slot ? "slot fragment" : "no vnode";
      return;
    }
    read_vnode(*vnode, *verdict);
    Summary summary(arena_);
    summary.add(verdict->is_block, "block");
    for (const std::string_view flag : verdict->patch_flags) {
      summary.add(true, flag);
      if (flag == "PROPS") summary.add_names(verdict->dynamic_props);
    }
    summary.add(verdict->has_hoisted_props, "props hoisted");
    summary.add(!verdict->cached_handlers.empty(), "cached");
    summary.add_names(verdict->cached_handlers);
    verdict->summary = summary.view();
  }

  // A v-for, or a branch of more than one element, adds a fragment to what its element makes.
  void describe_wrapper(const v3::Element& element, const v3::Parent& wrapper, std::string_view kind) {
    Vue3Verdict* const verdict = verdict_at(element.span, false);
    if (verdict == nullptr) return;
    if (verdict->obstacle.reason == StaticReason::none) verdict->obstacle = in_file(element.obstacle);
    const v3::VNode* const fragment = vnode_in(wrapper.codegen);
    const bool is_own = fragment != nullptr && (wrapper.is<v3::ForLoop>() || wrapper.rendered_children != nullptr);
    if (!is_own) {
      if (verdict->treatment == Treatment::absent) verdict->summary = "no vnode";
      return;
    }
    Vue3Verdict outer;
    read_vnode(*fragment, outer);
    verdict->is_block = true;
    verdict->patch_flag |= outer.patch_flag;
    verdict->patch_flags.append(arena_, outer.patch_flags);
    const std::string_view row = verdict->summary;
    verdict->summary = arena_.concat({kind, " ", outer.patch_flags.front(), row.empty() ? "" : " of: ", row});
  }

  void describe_text(const v3::Node& text, const v3::Parent& parent, v3::Reuse around) {
    const auto* const call = v3::node_cast<v3::TextCall>(&text);
    const v3::Node& content = call != nullptr ? *call->content : text;
    const Vue3Verdict* const first = verdict_at(content.span, true);
    Vue3Verdict verdict = first != nullptr ? *first : Vue3Verdict{};
    if (!describe_reuse(verdict, v3::reuse_of(text), around)) {
      const bool is_dynamic = v3::is_dynamic_content(text);
      verdict.obstacle = in_file(v3::obstacle_of_text(text));
      if (call == nullptr) {
        verdict.summary = is_dynamic ? "parent's TEXT" : "string, no vnode";
        const Vue3Verdict* const owner = parent.is<v3::Root>() ? nullptr : verdict_at(parent.span, false);
        const Treatment with_owner = owner != nullptr ? owner->treatment : Treatment::patched;
        verdict.treatment = is_dynamic ? with_owner : Treatment::reused;
        verdict.copies = owner != nullptr ? owner->copies : 1;
      } else if (is_dynamic) {
        read_patch_flag(v3::patch_flag::text, verdict);
        verdict.summary = verdict.patch_flags.front();
      }
    }
    spread_over_texts(content, verdict);
  }

  // Texts on both sides of a comment are one text to Vue 3. The first keeps the cost.
  void spread_over_texts(const v3::Node& content, Vue3Verdict verdict) {
    const auto* const compound = v3::node_cast<v3::Compound>(&content);
    Vue3Verdict* previous = verdict_at(content.span, true);
    if (previous != nullptr) *previous = verdict;
    if (compound == nullptr) return;
    verdict.cost = {};
    for (const v3::Node* const part : compound->parts) {
      Vue3Verdict* const next = part->span.empty() ? nullptr : verdict_at(part->span, true);
      if (next != nullptr && next != previous) *(previous = next) = verdict;
    }
  }

  void read_patch_flag(int flag, Vue3Verdict& verdict) {
    verdict.patch_flag = flag;
    for (std::size_t bit = 0; bit < std::size(v3::patch_flag::names); ++bit) {
      if ((flag & (1 << bit)) != 0) verdict.patch_flags.push_back(arena_, v3::patch_flag::names[bit]);
    }
  }

  void read_vnode(const v3::VNode& vnode, Vue3Verdict& verdict) {
    verdict.is_block = vnode.is_block;
    verdict.has_hoisted_props = v3::node_cast<v3::Hoisted>(vnode.props) != nullptr;
    read_patch_flag(vnode.patch_flag, verdict);
    add_cached_handlers(vnode.props, verdict);
    const auto* const hoisted = v3::node_cast<v3::Hoisted>(vnode.dynamic_props);
    const auto* const list = v3::node_cast<v3::Raw>(hoisted != nullptr ? hoisted->value : vnode.dynamic_props);
    if (const std::optional<js::Value> names = list != nullptr ? js::fold(list->code, arena_) : std::nullopt) {
      for (const js::ValueEntry& name : names->entries) verdict.dynamic_props.push_back(arena_, name.value.text);
    }
  }

  void add_cached_handlers(const v3::Node* props, Vue3Verdict& verdict) {
    if (const auto* const call = v3::node_cast<v3::Call>(props)) {
      for (const v3::Node* const argument : call->arguments) add_cached_handlers(argument, verdict);
    } else if (const auto* const object = v3::node_cast<v3::Object>(props)) {
      for (const v3::Property& property : object->properties) {
        const auto* const several = v3::node_cast<v3::Array>(property.value);
        if (!(several != nullptr ? several->items.front() : property.value)->is<v3::Cached>()) continue;
        verdict.cached_handlers.push_back(arena_, property.is_named() ? property.name : "dynamic name");
      }
    }
  }

  const sfc::TemplateText& text_;
  const NodeTable& table_;
  Arena& arena_;
};

}  // namespace

void describe_vue3(const v3::Root& root, const sfc::TemplateText& text, const NodeTable& table, Arena& arena) {
  Vue3Describer(text, table, arena).describe_children(root, v3::Reuse::none);
}

}  // namespace vtc::explain
