#include "migration/audit/companions/messages.h"

#include <unordered_set>
#include <utility>

#include "common/base/paths.h"
#include "common/js/parse.h"

namespace vtc::audit {
namespace {

class MessageReader {
 public:
  explicit MessageReader(const Context& context)
      : context_(&context), arena_(&context.arena()), evaluator_(&context.evaluator()) {}

  List<Message> read() {
    read_blocks();
    if (!context_->mentions("18n") && !context_->mentions("LocaleMessage")) return messages_;
    read_components();
    bool gives_messages = false;
    for (const js::Node* node : context_->script().scopes().nodes()) {
      if (const auto* call = js::as<js::Call>(node)) gives_messages |= read_call(*call);
    }
    if (gives_messages) read_folders();
    return messages_;
  }

 private:
  struct Part {
    Value value;  // Without a module in JSON.
    std::string_view file;
    std::string_view source;
    std::string_view key;
    int levels_above_keys;  // One for a table of locales.
  };

  void start(Span origin, bool is_local) {
    origin_ = origin;
    is_local_ = is_local;
  }

  void read_blocks() {
    const sfc::Component* const blocks = context_->document().blocks();
    for (const sfc::Block& block : blocks != nullptr ? blocks->custom_blocks : List<sfc::Block>()) {
      if (block.tag != "i18n") continue;
      start(block.start_tag, !block.has("global"));
      const int levels = block.has("locale") ? 0 : 1;
      if (block.has("src")) {
        walk({{.kind = Value::Kind::module,
               .file = evaluator_->modules().resolve(block.value_of("src"), context_->module()).file},
              {},
              {},
              {},
              levels});
      } else if (block.lang().empty() || block.lang().starts_with("json")) {
        walk({json(context_->source(), block.content), context_->file(), context_->source(), {}, levels});
      }
    }
  }

  void read_components() {
    for (const Definition& definition : context_->script().definitions()) {
      const js::Property* const option = js::find_property(definition.options.node, "i18n");
      if (option == nullptr || definition.options.module != &context_->module()) continue;
      start(option->key->span, true);
      for (const std::string_view name : {"messages", "sharedMessages"})
        walk({evaluator_->member(context_->script().at(option->value), name), {}, {}, {}, 1});
    }
  }

  bool read_call(const js::Call& call) {
    if (call.arguments.empty() || call.callee == nullptr) return false;
    const std::string_view method = js::member_name(call.callee);
    start(call.callee->span, false);
    if ((method == "setLocaleMessage" || method == "mergeLocaleMessage") && call.arguments.size() == 2) {
      walk({context_->script().at(call.arguments.back()), {}, {}, {}, 0});
      return true;
    }
    const bool is_candidate = call.kind == js::Kind::new_expression || js::name_of(call.callee).ends_with("I18n") ||
                              method == vue_i18n.factory;
    if (!is_candidate || !is_creation(context_->script().at(&call), vue_i18n, *evaluator_)) return false;
    walk({evaluator_->member(context_->script().at(call.arguments.front()), "messages"), {}, {}, {}, 1});
    return true;
  }

  // The fixed start of a request that stands for several files; empty for any other call.
  static std::string_view folder_request(const js::Call& call) {
    if (call.arguments.empty()) return {};
    const js::Node* request = call.arguments.front();
    if (js::member_name(call.callee) == "context" && js::name_of(js::owner_of(call.callee)) == "require")
      return js::string_of(request).value_or("");
    std::string_view start;
    if (js::member_name(call.callee).starts_with("glob")) {
      start = js::string_of(request).value_or("");
      start = start.substr(0, start.find('*'));
    } else if ((call.callee == nullptr || js::name_of(call.callee) == "require") && !js::string_of(request)) {
      while (js::is(request, js::Kind::binary)) request = js::as<js::Binary>(request)->left;
      const auto* const literal = js::as<js::TemplateLiteral>(request);
      start = literal != nullptr ? literal->texts.front() : js::string_of(request).value_or("");
    }
    return start.ends_with('/') ? start.substr(0, start.size() - 1) : "";
  }

  void read_folders() {
    project::ModuleCache& modules = evaluator_->modules();
    for (const js::Node* node : context_->script().scopes().nodes()) {
      const auto* const call = js::as<js::Call>(node);
      const std::string_view request = call != nullptr ? folder_request(*call) : "";
      const bool is_aliased = request.starts_with("@/") || request.starts_with("~/");
      if (!is_aliased && !request.starts_with('.')) continue;
      const std::string folder = is_aliased ? absolute_path(join_path(modules.app().root, "src"), request.substr(2))
                                            : absolute_path(parent_folder(context_->file()), request);
      // An entry that makes the i18n object may also load its components or its store in this way.
      const std::string_view lower =
          lower_case(*arena_, arena_->copy(path_within(modules.app().root, folder).value_or(folder)));
      if (!contains(lower, "lang") && !contains(lower, "locale") && !contains(lower, "i18n") &&
          !contains(lower, "translation") && !contains(lower, "messages"))
        continue;
      start(call->span, false);
      for (const FolderEntry& entry : modules.files().list(folder)) {
        const std::string_view path = arena_->copy(join_path(folder, entry.name));
        const bool is_readable = has_extension(path, "json") || kind_of_path(path) == DocumentKind::script;
        if (!entry.is_folder && is_readable && path != context_->file())
          walk({{.kind = Value::Kind::module, .file = path}, {}, {}, {}, 0});
      }
    }
  }

  Value json(std::string_view source, Span span) const {
    const js::Node* const root = js::parse(span.in(source), js::Goal::expression, {}, *arena_, span.begin).root;
    return root != nullptr ? Value{.kind = Value::Kind::syntax, .node = root} : Value{};
  }

  // Leads to syntax, or to nothing.
  Part opened(Part part) {
    if (part.value.module != nullptr) part.value = evaluator_->evaluate(part.value);
    if (part.value.kind == Value::Kind::module && !part.value.file.empty()) {
      if (!has_extension(part.value.file, "json")) {
        part.value = evaluator_->evaluate(evaluator_->member(part.value, "default"));
      } else if (!std::exchange(json_files_.at(*arena_, part.value.file), true)) {
        const project::Module& module = context_->module_at(part.value.file);
        part.file = module.path;
        part.source = module.source;
        part.value = json(module.source, make_span(0, module.source.size()));
      }
    }
    if (part.value.module != nullptr) {
      part.file = part.value.module->path;
      part.source = part.value.module->source;
    }
    return part;
  }

  void walk(const Part& root) {
    constexpr std::size_t longest_key = 200;
    List<Part> pending(*arena_, {root});
    while (!pending.empty()) {
      const Part part = opened(pending.back());
      pending.pop_back();
      const js::Node* const node = part.value.node;
      if (node == nullptr || part.key.size() > longest_key) continue;
      // Only a script can lead to one node twice.
      if (part.value.module != nullptr && !seen_.insert(node).second) continue;
      const auto add = [&](const js::Node* inner, std::string_view name) {
        Part next = part;
        next.value = {.kind = Value::Kind::syntax, .module = part.value.module, .node = inner};
        if (!name.empty() && next.levels_above_keys-- <= 0)
          next.key = part.key.empty() ? name : arena_->concat({part.key, ".", name});
        if (inner != nullptr) pending.push_back(*arena_, next);
      };
      if (!part.key.empty() && (js::string_of(node) || js::as<js::Collection>(node) != nullptr))
        messages_.push_back(*arena_, {part.file, part.source, part.key, node, origin_, is_local_});
      // `Object.assign(a, b)`, `merge(a, b)` and their like.
      if (const auto* call = js::as<js::Call>(node)) {
        for (const js::Node* argument : call->arguments) {
          if (js::as<js::Literal>(argument) == nullptr) add(argument, {});
        }
      }
      std::size_t index = 0;
      for (const js::Node* item : js::items_of(node)) {
        if (js::is(item, js::Kind::spread)) {
          add(js::as<js::Wrapper>(item)->argument, {});
        } else if (const auto* property = js::as<js::Property>(item)) {
          add(property->value, js::key_of(*property).empty() ? "?" : js::key_of(*property));
        } else {
          add(item, (Buffer(*arena_) << index++).view());
        }
      }
    }
  }

  const Context* context_;
  Arena* arena_;
  project::Evaluator* evaluator_;
  Span origin_;
  bool is_local_ = false;
  std::unordered_set<const js::Node*> seen_;
  NameMap<bool> json_files_;
  List<Message> messages_;
};

}  // namespace

List<Message> read_messages(const Context& context) {
  return context.remember(&context, [&] { return MessageReader(context).read(); });
}

}  // namespace vtc::audit
