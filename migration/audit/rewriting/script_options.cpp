#include <algorithm>

#include "analysis/project/script/evaluator.h"
#include "analysis/project/script/option_names.h"
#include "common/base/name_table.h"
#include "common/js/query.h"
#include "migration/audit/rewriting/script_editor.h"

// New options of a component, and new entries in them.
namespace vtc::audit {
namespace {

const js::Node* object_at(std::uint32_t offset, const js::Scopes& scopes) {
  const List<const js::Node*>& nodes = scopes.nodes();
  const auto* node =
      std::partition_point(nodes.begin(), nodes.end(), [offset](auto* each) { return each->span.begin < offset; });
  for (; node != nodes.end() && (*node)->span.begin == offset; ++node) {
    if ((*node)->kind == js::Kind::object) return *node;
  }
  return nullptr;
}

// In the order that linters ask for; negative for an option that has no place in it.
int rank_of_option(std::string_view name) {
  static constexpr NameTable order{{"el",
                                    "name",
                                    "parent",
                                    "functional",
                                    "delimiters",
                                    "components",
                                    "directives",
                                    "filters",
                                    "extends",
                                    "mixins",
                                    "provide",
                                    "inject",
                                    "beforeRouteEnter",
                                    "beforeRouteUpdate",
                                    "beforeRouteLeave",
                                    "inheritAttrs",
                                    "model",
                                    "props",
                                    "propsData",
                                    "emits",
                                    "setup",
                                    "asyncData",
                                    "data",
                                    "fetch",
                                    "head",
                                    "computed",
                                    "watch",
                                    "created",
                                    "methods",
                                    "template",
                                    "render"}};
  return order.index_of(project::is_lifecycle_hook(name) ? "created" : name);
}

const js::Node* decorator_of_component(const js::Class& type) {
  for (const js::Node* decorator : type.decorators) {
    const auto* const call = js::as<js::Call>(decorator);
    if (js::name_of(call != nullptr ? call->callee : decorator) == "Component") return decorator;
  }
  return nullptr;
}

}  // namespace

// The options object or, for a class, its decorator if that has none. Null if neither is in this file.
const js::Node* ScriptEditor::own_definition() const {
  constexpr int most_wrappers = 4;
  for (const source::ScriptTemplate& each : module_->document->script_templates()) {
    if (component_ != nullptr && each.options->span.begin == component_->definition.begin) return each.options;
  }
  if (component_ != nullptr && module_->document->scripts().setup() == nullptr) {
    if (const js::Node* options = object_at(component_->definition.begin, module_->scopes())) return options;
  }
  const bool is_ambiguous = component_ == nullptr && module_->document->blocks() == nullptr &&
                            module_->document->script_templates().size() > 1;
  const project::Binding* const exported = is_ambiguous ? nullptr : module_->exports.find("default");
  if (exported == nullptr || module_->document->scripts().setup() != nullptr) return nullptr;
  project::Value value = project::Value::of(*module_, exported->node);
  for (int count = 0; count < most_wrappers; ++count) {
    value = context_->evaluator().locate(value);
    if (value.module != module_) return nullptr;
    if (value.node->kind == js::Kind::object) return value.node;
    const auto* const type = js::as<js::Class>(value.node);
    const js::Node* const wrapper = type != nullptr ? decorator_of_component(*type) : value.node;
    const auto* const call = js::as<js::Call>(wrapper);
    if (call == nullptr || call->arguments.empty()) return type != nullptr ? wrapper : nullptr;
    value = value.at(call->arguments.back());
  }
  return nullptr;
}

// It takes the place of the last byte before it, so that two fixes that each add a script overlap.
bool ScriptEditor::add_script(std::string_view option) {
  const sfc::Component* const blocks = module_->document->blocks();
  if (blocks == nullptr || !blocks->template_block || blocks->script_setup) return false;
  Buffer code(*arena_);
  for (const std::string_view line : waiting_imports_) code << line << '\n';
  code << (code.empty() ? "" : "\n") << "export default " << block({*arena_, {option}}) << semicolon();
  if (blocks->script) {
    const bool is_blank = trim(blocks->script->content.in(text_)).empty() && !blocks->script->has("src");
    if (is_blank) edit(blocks->script->content, laid_out(arena_->concat({"\n", code.view(), "\n"}), ""));
    return is_blank;
  }
  const std::size_t close = text_.find('>', blocks->template_block->content.end);
  if (close == std::string_view::npos) return false;
  edit(make_span(close, close + 1), laid_out(arena_->concat({">\n\n<script>\n", code.view(), "\n</script>"}), ""));
  return true;
}

bool ScriptEditor::add_option(std::string_view name, std::string_view code) {
  const js::Node* const definition = own_definition();
  if (definition == nullptr) return add_script(code);
  if (definition->kind == js::Kind::object) {
    add_option(*definition, name, code);
  } else {
    const bool is_short = !contains(code, '\n');
    replace(definition->span, context_->format("Component({})", {is_short ? braces(code) : block({*arena_, {code}})}));
  }
  return true;
}

void ScriptEditor::add_option(const js::Node& options, std::string_view name, std::string_view code) {
  const js::Nodes present = js::items_of(&options);
  const js::Node* const* const later = std::find_if(present.begin(), present.end(), [name](const js::Node* item) {
    const auto* const option = js::as<js::Property>(item);
    return option != nullptr && rank_of_option(name) >= 0 && rank_of_option(js::key_of(*option)) > rank_of_option(name);
  });
  if (later == present.end()) return append_item(options, code);
  insert_item_before(**later, code);
}

std::string_view ScriptEditor::option_with(std::string_view name, const List<std::string_view>& items,
                                           std::string_view brackets) const {
  constexpr std::size_t longest_line = 70;
  Buffer list(*arena_);
  for (const std::string_view item : items) list << (list.empty() ? "" : ", ") << item;
  const bool fits = !contains(list.view(), '\n') && name.size() + list.size() <= longest_line;
  const std::string_view value = !fits              ? block(items, brackets)
                                 : brackets == "{}" ? braces(list.view())
                                                    : arena_->concat({"[", list.view(), "]"});
  return arena_->concat({name, ": ", value});
}

std::string_view ScriptEditor::data_option(std::string_view entry) const {
  return method("data", "", context_->format("return {}{}", {block({*arena_, {entry}}), semicolon()}));
}

bool ScriptEditor::add_to_data(std::string_view entry) {
  const js::Node* const data = js::property_value(own_definition(), "data");
  if (data == nullptr) return add_option("data", data_option(entry));
  const project::Value state = context_->evaluator().returned(project::Value::of(*module_, data));
  const bool is_literal = state.module == module_ && js::is(js::without_casts(state.node), js::Kind::object);
  if (is_literal) append_item(*js::without_casts(state.node), entry);
  return is_literal;
}

bool ScriptEditor::add_to_option(std::string_view name, const List<std::string_view>& items,
                                 std::string_view brackets) {
  const js::Node* const definition = own_definition();
  if (js::is(definition, js::Kind::object)) return add_to_option(*definition, name, items, brackets);
  return add_option(name, option_with(name, items, brackets));
}

bool ScriptEditor::add_to_option(const js::Node& options, std::string_view name, const List<std::string_view>& items,
                                 std::string_view brackets) {
  const js::Node* const present = js::without_casts(js::property_value(&options, name));
  if (present != nullptr) {
    const bool is_literal = present->kind == (brackets == "{}" ? js::Kind::object : js::Kind::array);
    if (is_literal) append_items(*present, items);
    return is_literal;
  }
  // A spread may bring the same option, which one of the two would then replace.
  const project::Entries all = context_->evaluator().entries(project::Value::of(*module_, &options));
  const auto is_same = [name](const project::Entry& entry) { return entry.name == name; };
  if (!all.is_complete || std::any_of(all.items.begin(), all.items.end(), is_same)) return false;
  add_option(options, name, option_with(name, items, brackets));
  return true;
}

}  // namespace vtc::audit
