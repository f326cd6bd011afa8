#include "analysis/explain/count.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/scope.h"

namespace vtc::explain {
namespace {

class Vue3Counter {
 public:
  Vue3Counter(const sfc::TemplateText& text, const Scenario& scenario, Arena& arena)
      : text_(text), scenario_(scenario), arena_(arena), loop_variables_(arena) {}

  Bill count(const v3::Root& root) {
    // The runtime wraps a bare string, or nothing at all, in a vnode of its own.
    const bool is_vnode = root.codegen != nullptr && !v3::is_bare_text(*root.codegen);
    bill_.total = is_vnode ? node(root.codegen, {.diffs_everything = true}) : Cost{1, 1};
    bill_.total = bill_.total - overcount_;
    return bill_;
  }

 private:
  struct Place {
    std::uint64_t copies = 1;   // 0 in a branch that is not taken.
    std::uint32_t element = 0;  // Where the nearest element starts, which owns any v-for met here.
    std::optional<std::uint32_t> block;
    bool diffs_everything = false;  // No block lists the dynamic nodes here, so the diff clones and visits them all.
    bool is_cached = false;
    bool is_borrowed = false;  // From the memo of another row: compared, but not created.
  };

  std::uint32_t offset_of(Span span) const { return text_.file_offset(span.begin); }

  static Cost own_cost(bool is_tracked, const Place& place) {
    return {place.is_cached || place.is_borrowed ? 0U : 1U,
            place.diffs_everything || (is_tracked && !place.is_cached) ? 1U : 0U};
  }

  Cost subtotal(Span span, Cost cost, const Place& place) {
    if (!span.empty()) bill_.charges.push_back(arena_, {offset_of(span), cost * place.copies, place.copies});
    return cost;
  }

  // One vnode, and the `content` that it holds.
  Cost charged(Span span, bool is_tracked, Cost content, const Place& place) {
    const Cost own = own_cost(is_tracked, place);
    const Cost cost = subtotal(span, own + content, place);
    if (span.empty()) return cost;
    Charge& charge = bill_.charges.back();
    charge.treatment = own.patched != 0   ? Treatment::patched
                       : own.created != 0 ? Treatment::rebuilt
                                          : Treatment::reused;
    if (is_tracked && !place.is_cached) charge.block = place.block;
    return cost;
  }

  Cost node(const v3::Node* rendered, Place place) {
    if (rendered == nullptr) return {};
    switch (rendered->kind) {
      case v3::NodeKind::element: return node(rendered->as<v3::Element>().codegen, place);
      case v3::NodeKind::for_loop: return node(rendered->as<v3::ForLoop>().codegen, place);
      case v3::NodeKind::if_chain: return chain(rendered->as<v3::IfChain>(), place);
      case v3::NodeKind::text_call: return text(rendered->as<v3::TextCall>(), place);
      case v3::NodeKind::vnode: return vnode(rendered->as<v3::VNode>(), place);
      case v3::NodeKind::call: return call(rendered->as<v3::Call>(), place);
      case v3::NodeKind::cached: place.is_cached = true; return node(rendered->as<v3::Cached>().value, place);
      case v3::NodeKind::function: return node(rendered->as<v3::Function>().body, place);
      case v3::NodeKind::memo_loop_body: return node(rendered->as<v3::MemoLoopBody>().row, place);
      case v3::NodeKind::array: return all(rendered->as<v3::Array>().items, place);
      case v3::NodeKind::object: return slots(rendered->as<v3::Object>(), place);
      case v3::NodeKind::conditional: return conditional_slot(rendered->as<v3::Conditional>(), place);
      default: return {};
    }
  }

  Cost all(const List<v3::Node*>& items, const Place& place) {
    Cost cost;
    for (const v3::Node* const item : items) cost += node(item, place);
    return cost;
  }

  Cost text(const v3::TextCall& source, Place place) {
    place.is_cached |= source.codegen->is<v3::Cached>();
    return charged(source.span, v3::is_dynamic_content(source), {}, place);
  }

  Cost vnode(const v3::VNode& source, const Place& place) {
    const bool lists_its_own = source.is_block || source.is_component;
    Place inside = place;
    if (!source.span.empty()) inside.element = offset_of(source.span);
    if (source.is_block && !source.span.empty()) inside.block = inside.element;
    if (source.is_component) inside.block.reset();
    // A block that was made under v-once lists nothing, but the unkeyed diff sees that its rows are the same array.
    if (place.is_cached ? source.patch_flag == v3::patch_flag::unkeyed_fragment : lists_its_own)
      inside.diffs_everything = false;
    const bool is_tracked = lists_its_own || v3::is_flagged(source.patch_flag);
    return charged(source.span, is_tracked, node(source.children, inside), place);
  }

  // Nodes that are not rendered still get a verdict.
  Cost branch(const v3::Node* content, bool is_taken, Place place) {
    if (!is_taken) place.copies = 0;
    const Cost cost = node(content, place);
    return is_taken ? cost : Cost{};
  }

  Cost chain(const v3::IfChain& source, Place place) {
    place.is_cached |= source.codegen->is<v3::Cached>();
    std::optional<Cost> cost;
    for (const v3::IfBranch* const each : source.branches) {
      const Span element = each->element->span;
      const bool is_taken = !cost && (each->condition == nullptr ||
                                      scenario_.holds(each->condition->content, offset_of(element), arena_));
      const Cost content = branch(each->codegen, is_taken, place);
      if (is_taken) cost = subtotal(element, content, place);
    }
    return cost ? *cost : subtotal(source.span, own_cost(true, place), place);
  }

  Cost call(const v3::Call& source, const Place& place) {
    switch (source.callee) {
      case v3::Helper::render_list: return list(source, place);
      case v3::Helper::render_slot: return outlet(source, place);
      case v3::Helper::create_slots: return all(source.arguments, place);
      case v3::Helper::create_static: return own_cost(false, place);
      case v3::Helper::with_memo: return memo(source, place);
      default: return {};
    }
  }

  // The rows of a list share each cache entry inside it, so a memo that depends on the row only ever sees another's.
  bool varies_by_row(const v3::Node* code, const Place& place) const {
    return !place.is_cached && place.copies > 1 && loop_variables_.is_used_by(code);
  }

  // A memoized vnode is never cloned, so even a full diff passes over it.
  static Place memoized(Place place) {
    place.is_cached = true;
    place.diffs_everything = false;
    return place;
  }

  Cost memo(const v3::Call& source, const Place& place) {
    return node(source.arguments[1], varies_by_row(source.arguments[0], place) ? place : memoized(place));
  }

  Cost list(const v3::Call& source, const Place& place) {
    const auto* const memo = v3::node_cast<v3::MemoLoopBody>(source.arguments[1]->as<v3::Function>().body);
    if (memo == nullptr || varies_by_row(source.arguments[0], place) || varies_by_row(memo->memo, place)) {
      return rows(source, place);
    }
    if (place.is_cached || place.copies <= 1) return rows(source, memoized(place));
    // Every copy of the list gets the rows of the last copy, and all but that one compare them with their own.
    Place borrowing = place;
    borrowing.is_borrowed = true;
    const Cost cost = rows(source, borrowing);
    overcount_ += cost;
    return cost;
  }

  Cost rows(const v3::Call& source, Place place) {
    const auto& row = source.arguments[1]->as<v3::Function>();
    const std::uint64_t count =
        scenario_.rows(source.arguments[0]->as<v3::Expression>().content, place.element, arena_);
    place.copies = times(place.copies, count);
    for (const v3::Node* const alias : row.parameters) loop_variables_.enter(v3::node_cast<v3::Expression>(alias));
    const Cost cost = node(row.body, place) * count;
    for (const v3::Node* const alias : row.parameters) loop_variables_.leave(v3::node_cast<v3::Expression>(alias));
    return cost;
  }

  // With nothing passed in, an outlet is a fragment of its fallback that is not optimised.
  Cost outlet(const v3::Call& source, const Place& place) {
    constexpr std::size_t fallback = 3;
    Place inside = place;
    inside.diffs_everything |= !place.is_cached;
    inside.block.reset();
    const Cost content = source.arguments.size() > fallback ? node(source.arguments[fallback], inside) : Cost{};
    return charged(source.span, true, content, place);
  }

  Cost slots(const v3::Object& source, const Place& place) {
    Cost cost;
    for (const v3::Property& slot : source.properties) cost += node(slot.value, place);
    return cost;
  }

  Cost conditional_slot(const v3::Conditional& first, const Place& place) {
    Cost cost;
    bool is_decided = false;
    const v3::Node* rest = &first;
    while (const auto* const test = v3::node_cast<v3::Conditional>(rest)) {
      const bool is_taken = !is_decided && scenario_.holds(test->test->content, offset_of(test->test->span), arena_);
      cost += branch(test->consequent, is_taken, place);
      is_decided |= is_taken;
      rest = test->alternate;
    }
    return cost + branch(rest, !is_decided, place);
  }

  const sfc::TemplateText& text_;
  const Scenario& scenario_;
  Arena& arena_;
  v3::Scope loop_variables_;
  Cost overcount_;
  Bill bill_;
};

}  // namespace

Bill count_vue3(const v3::Root& root, const sfc::TemplateText& text, const Scenario& scenario, Arena& arena) {
  return Vue3Counter(text, scenario, arena).count(root);
}

}  // namespace vtc::explain
