#include "common/base/limits.h"
#include "common/base/quote.h"
#include "compilers/v3/asset_id.h"
#include "compilers/v3/codegen/printer.h"
#include "compilers/v3/compile.h"

// The code around the render tree: imports, hoisted constants, the function and the names it resolves.
namespace vtc::v3 {
namespace {

// Lists each helper as `name`, `joint` and `_name`.
void append_aliases(Buffer& out, const HelperList& helpers, std::string_view joint) {
  for (const Helper& helper : helpers) {
    if (&helper != helpers.begin()) out << ", ";
    out.append(exported_name(helper), joint, local_name(helper));
  }
}

void append_destructuring(Buffer& out, const HelperList& helpers, std::string_view source) {
  append_aliases(out << "const { ", helpers, ": ");
  out << " } = " << source << '\n';
}

void append_imports(Buffer& out, const HelperList& helpers, const Options& options) {
  const auto separator = [&helpers](const Helper& helper) { return &helper != helpers.begin() ? ", " : ""; };
  out << "import { ";
  if (options.optimize_imports) {
    for (const Helper& helper : helpers) out << separator(helper) << exported_name(helper);
  } else {
    append_aliases(out, helpers, " as ");
  }
  append_quoted(out << " } from ", options.runtime_module_name);
  out << '\n';
  if (!options.optimize_imports) return;
  out << "\n// Binding optimization for webpack code-split\nconst ";
  for (const Helper& helper : helpers) out << separator(helper) << local_name(helper) << " = " << exported_name(helper);
  out << '\n';
}

// Hoists stand outside the `with` block, so they get the helpers that Vue thinks they might call.
void append_global_binding(Buffer& out, const Module& module, const Options& options) {
  if (options.prefixes_identifiers()) return append_destructuring(out, module.helpers, options.runtime_global_name);
  out << "const _Vue = " << options.runtime_global_name << '\n';
  if (module.hoists.empty()) return;
  HelperList for_hoists;
  for (const Helper helper : {Helper::create_vnode, Helper::create_element_vnode, Helper::create_comment,
                              Helper::create_text, Helper::create_static}) {
    if (module.helpers.contains(helper)) for_hoists.use(helper);
  }
  append_destructuring(out, for_hoists, "_Vue");
}

void print_preamble(Printer& printer, const Module& module, const Options& options) {
  Buffer& out = printer.out();
  if (!module.helpers.empty()) {
    if (options.mode == Mode::module) {
      append_imports(out, module.helpers, options);
    } else {
      append_global_binding(out, module, options);
    }
  }
  if (!module.hoists.empty()) out << '\n';
  for (const Hoisted* hoisted : module.hoists) {
    out << "const _hoisted_" << hoisted->number << " = ";
    printer.print_pure(*hoisted->value);
    out << '\n';
  }
  out << '\n';
  if (options.mode == Mode::function) {
    out << "return ";
  } else if (!options.inline_render) {
    out << "export ";
  }
}

void append_signature(Buffer& out, const Options& options) {
  out << (options.inline_render ? "(" : "function render(");
  out << (options.is_ts ? "_ctx: any,_cache: any" : "_ctx, _cache");
  if (options.binding_metadata && !options.inline_render) {
    out << (options.is_ts ? ",$props: any,$setup: any,$data: any,$options: any" : ", $props, $setup, $data, $options");
  }
  out << (options.inline_render ? ") => {" : ") {");
}

void print_assets(Printer& printer, const Module& module, const Options& options, Arena& arena) {
  Buffer& out = printer.out();
  const std::size_t begin = out.size();
  const auto resolve_all = [&](const NameMap<std::string_view>& assets, std::string_view prefix, Helper resolver) {
    for (auto [name, id] : assets) {
      if (out.size() != begin) printer.new_line();
      const bool may_be_self = name.ends_with(self_reference_suffix);
      if (may_be_self) {
        name.remove_suffix(self_reference_suffix.size());
        id = asset_id(arena, prefix, name);
      }
      append_quoted(out.append("const ", id, " = ", local_name(resolver), '('), name);
      out << (may_be_self ? ", true)" : ")");
      if (options.is_ts) out << '!';
    }
  };
  resolve_all(module.components, component_prefix, Helper::resolve_component);
  resolve_all(module.directives, directive_prefix, Helper::resolve_directive);
  if (out.size() == begin) return;
  out << '\n';
  printer.new_line();
}

void print_render_function(Printer& printer, const Module& module, const Options& options, Arena& arena) {
  Buffer& out = printer.out();
  append_signature(out, options);
  printer.indent();
  const bool uses_with = !options.prefixes_identifiers();
  if (uses_with) {
    out << "with (_ctx) {";
    printer.indent();
    if (!module.helpers.empty()) {
      append_destructuring(out, module.helpers, "_Vue");
      printer.new_line();
    }
  }
  print_assets(printer, module, options, arena);
  out << "return ";
  if (module.root->codegen != nullptr) {
    printer.print(*module.root->codegen);
  } else {
    out << "null";
  }
  for (int blocks = uses_with ? 2 : 1; blocks > 0; --blocks) {
    printer.outdent();
    out << '}';
  }
}

// Vue counts the three lines of the optimized bindings as one.
std::uint32_t uncounted_lines(const Module& module, const Options& options) {
  const bool has_bindings = options.optimize_imports && options.mode == Mode::module && !module.helpers.empty();
  return has_bindings && !options.inline_render ? 2 : 0;
}

}  // namespace

Output generate(Module& module, const Options& options, Arena& arena, Diagnostics& diagnostics, MappedFile file) {
  if (file.text.empty()) file.text = module.root->source;
  if (!options.filename.empty()) file.name = options.filename;
  Output output;
  SourceMap map(file, arena);
  Printer printer(arena, module.root->source.size() * 4 + 1024, diagnostics,
                  options.source_map || options.records_origins ? &map : nullptr);
  if (options.inline_render) {
    Printer preamble_printer(arena, 1024, diagnostics, nullptr);
    print_preamble(preamble_printer, module, options);
    output.preamble = preamble_printer.out().view();
  } else {
    print_preamble(printer, module, options);
  }
  print_render_function(printer, module, options, arena);
  if (printer.out().size() > limits::generated_code) diagnostics.refuse(limits::code_too_large, {});
  output.code = printer.out().view();

  if (options.source_map && !diagnostics.refusal()) {
    output.source_map = map.to_json(output.code, uncounted_lines(module, options));
  }
  output.origins = map.origins();
  return output;
}

}  // namespace vtc::v3
