#include "migration/audit/start_up/load_order.h"

#include <algorithm>
#include <vector>

#include "common/base/name_table.h"
#include "common/base/paths.h"

namespace vtc::audit {
namespace {

class LoadOrder {
 public:
  LoadOrder(const project::Module& entry, const Context& context)
      : entry_(entry), context_(context), arena_(context.arena()), modules_(context.evaluator().modules()) {}

  List<LoadedModule> read() {
    const project::Module* const outer = outer_entry();
    if (outer != nullptr && walk_from(*outer)) return order_;
    // A file that only loads the entry lazily has still run before it.
    const bool loads_lazily = outer != nullptr &&
                              !context_.project().app(entry_.path).start_up().is_entry(outer->path) &&
                              contains(outer->source, arena_.concat({"/", file_stem(entry_.path)}));
    if (!loads_lazily) {
      order_ = {};
      seen_ = {};
    }
    walk_from(entry_);
    return order_;
  }

 private:
  struct Request {
    std::string_view file;
    const js::Node* statement;
    bool is_conditional = false;
    bool is_named = true;
  };
  struct Visit {
    LoadedModule loaded;
    List<Request> requests;
    std::size_t next = 0;
  };

  // The bundler may start at a file that imports the one with the root.
  const project::Module* outer_entry() const {
    if (file_stem(entry_.path) == "main") return nullptr;
    for (const std::string_view request : {"./main", "../main", "./index"}) {
      const std::string_view file = modules_.resolve(request, entry_).file;
      if (!file.empty() && file != entry_.path) return &context_.module_at(file);
    }
    return nullptr;
  }

  // Returns whether it has reached the entry, where it stops.
  bool walk_from(const project::Module& start) {
    seen_.at(arena_, start.path);
    std::vector<Visit> stack{{{&start}, requests_of(start)}};
    while (!stack.empty()) {
      Visit& visit = stack.back();
      const bool is_entry = visit.loaded.module->path == entry_.path;
      if (visit.next == visit.requests.size()) {
        if (is_entry) return true;
        order_.push_back(arena_, visit.loaded);
        stack.pop_back();
        continue;
      }
      const Request request = visit.requests[visit.next++];
      // What the entry itself may require finds the application ready.
      if (request.file.empty() || seen_.contains(request.file) || (is_entry && request.is_conditional)) continue;
      seen_.at(arena_, request.file);
      const LoadedModule loaded{&context_.module_at(request.file), is_entry ? request.statement : visit.loaded.via,
                                is_entry && request.is_named, visit.loaded.is_conditional || request.is_conditional};
      stack.push_back({loaded, requests_of(*loaded.module)});
    }
    return false;
  }

  List<Request> requests_of(const project::Module& module) const {
    List<Request> requests;
    const source::Scripts& scripts = module.document->scripts();
    const project::Binding* const definition = module.exports.find("default");
    if (module.document->blocks() != nullptr && definition != nullptr && !definition->request.empty())
      requests.push_back(arena_, {modules_.resolve(definition->request, module).file, nullptr});
    for (const js::Block* program : {scripts.main(), scripts.setup()}) {
      for (const js::Node* statement : program != nullptr ? program->statements : js::Nodes()) {
        const auto* const declaration = js::as<js::ModuleDeclaration>(statement);
        if (declaration == nullptr || declaration->source == nullptr) continue;
        if (!module.text(*statement).starts_with("import type "))
          requests.push_back(arena_, {modules_.resolve(declaration->source->value, module).file, statement});
      }
    }
    if (!module.mentions("require(") && !module.mentions("require.context")) return requests;
    for (const js::Node* node : module.scopes().nodes()) {
      if (node->kind == js::Kind::call) add_required(*js::as<js::Call>(node), module, requests);
    }
    return requests;
  }

  void add_required(const js::Call& call, const project::Module& module, List<Request>& requests) const {
    const bool is_folder =
        js::member_name(call.callee) == "context" && js::name_of(js::owner_of(call.callee)) == "require";
    const std::optional<std::string_view> request =
        call.arguments.empty() ? std::nullopt : js::string_of(call.arguments[0]);
    if (!request || (!is_folder && js::name_of(call.callee) != "require")) return;
    const js::Node* const statement = top_statement(&call, module);
    if (statement == nullptr || function_running(&call, module.scopes()) != nullptr) return;
    const bool is_conditional = module.scopes().statement_around(&call) != statement ||
                                js::is(statement, js::Kind::if_statement) ||
                                js::is(module.scopes().user(&call), js::Kind::binary) ||
                                js::is(module.scopes().user(&call), js::Kind::conditional);
    if (!is_folder) {
      requests.push_back(arena_, {modules_.resolve(*request, module).file, statement, is_conditional});
      return;
    }
    for (const std::string_view file : context_.project().app(entry_.path).start_up().users_of_vue()) {
      if (is_in_context(file, call, *request, module))
        requests.push_back(arena_, {file, statement, is_conditional, false});
    }
  }

  // The pattern is only asked for the extension.
  bool is_in_context(std::string_view file, const js::Call& call, std::string_view request,
                     const project::Module& module) const {
    const std::string folder = request.starts_with("@/")
                                   ? absolute_path(modules_.app().source_folder, request.substr(2))
                                   : absolute_path(parent_folder(module.path), request);
    const std::optional<std::string_view> inside = path_within(folder, file);
    const js::Nodes& arguments = call.arguments;
    if (!inside || (arguments.size() > 1 && js::is_boolean(arguments[1], false) && contains(*inside, '/')))
      return false;
    if (arguments.size() > 3 && js::string_of(arguments[3]) != "sync") return false;
    return arguments.size() < 3 || contains(module.text(*arguments[2]), file.substr(file.rfind('.') + 1));
  }

  const project::Module& entry_;
  const Context& context_;
  Arena& arena_;
  project::ModuleCache& modules_;
  NameMap<bool> seen_;
  List<LoadedModule> order_;
};

}  // namespace

List<LoadedModule> modules_before(const project::Module& entry, const Context& context) {
  return LoadOrder(entry, context).read();
}

bool runs_its_callback(const js::Call& call) {
  static constexpr NameTable loops{{"each", "every", "filter", "forEach", "forIn", "forOwn", "map", "reduce", "some"}};
  return loops.contains(js::member_name(call.callee)) || loops.contains(js::name_of(call.callee));
}

const js::Function* function_running(const js::Node* node, const js::Scopes& scopes) {
  for (const js::Function* function = scopes.function_around(node); function != nullptr;
       function = scopes.function_around(scopes.parent(function))) {
    const js::Node* const user = scopes.user(function);
    const auto* const call = js::as<js::Call>(user);
    // A store asks for its state when it is created.
    const bool is_state = js::is(user, js::Kind::property) && js::key_of(*js::as<js::Property>(user)) == "state";
    if (!is_state && (call == nullptr || (js::without_casts(call->callee) != function && !runs_its_callback(*call))))
      return function;
  }
  return nullptr;
}

js::Nodes top_statements(const project::Module& module) {
  const js::Block* const program = module.document->scripts().main();
  return program != nullptr ? program->statements : js::Nodes();
}

const js::Node* top_statement(const js::Node* node, const project::Module& module) {
  const js::Nodes statements = top_statements(module);
  js::Node* const* const found = std::partition_point(
      statements.begin(), statements.end(), [&](const js::Node* each) { return each->span.end <= node->span.begin; });
  return found != statements.end() && (*found)->span.contains(node->span) ? *found : nullptr;
}

}  // namespace vtc::audit
