#include <algorithm>

#include "common/base/limits.h"
#include "migration/audit/facts/libraries.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::antd_form_decorator {

static const Attribute* decorator_of(const Element& element) {
  const Attribute* const found = std::find_if(element.attributes.begin(), element.attributes.end(),
                                              [](const Attribute& each) { return each.directive_name == "decorator"; });
  return found != element.attributes.end() ? found : nullptr;
}

static const Element* nearest(const Element* element, std::string_view tag) {
  while (element != nullptr && !element->is_named(tag)) element = element->parent;
  return element;
}

// What the old form object offered, in terms of the new form's ref (@) and model (#).
struct FormMethod {
  std::string_view name;
  std::string_view parameters;
  std::string_view body;
};

constexpr FormMethod form_methods[] = {
    {"getFieldValue", "name", "return #[name];"},
    {"getFieldsValue", "", "return Object.assign({}, #);"},
    {"setFieldsValue", "values", "Object.assign(#, values);"},
    {"resetFields", "names", "@.resetFields(names);"},
    {"validateFields", "...given",
     "const done = given.find((each) => each instanceof Function);\n"
     "const result = @.validateFields(given.find(Array.isArray));\n"
     "if (!done) return result;\n"
     "return result.then((values) => done(null, values), (error) => done(error.errorFields, error.values));"},
};

constexpr std::string_view methods_without_successor[] = {"getFieldDecorator", "getFieldError", "getFieldsError",
                                                          "isField",           "setFields(",    "AndScroll"};

// Moves the values of one form into data, and leaves a computed value with the methods that the script calls on it.
class FormRewriter {
 public:
  FormRewriter(const Attribute& bound, FixDraft& fix, const Context& context)
      : bound_(bound),
        form_(*bound.element),
        name_(js::name_of(bound.value_syntax())),
        model_(context.format("{}Model", {name_})),
        fix_(fix),
        editor_(context, fix),
        context_(context),
        arena_(context.arena()) {}

  bool rewrite(const List<const Attribute*>& decorators) {
    const project::Component& component = context_.component();
    if (name_.empty() || form_.find("ref") != nullptr || form_.find("model") != nullptr) return false;
    const js::Node* const creation = find_creation();
    if (creation == nullptr) {
      fix_.remove(bound_);
      return decorators.empty() && component.is_fully_known && !component.has_prop(name_);
    }
    const auto is_used = [this](std::string_view method) { return contains(context_.source(), method); };
    if (component.member(model_) != nullptr ||
        std::any_of(std::begin(methods_without_successor), std::end(methods_without_successor), is_used))
      return false;
    if (!std::all_of(decorators.begin(), decorators.end(), [this](const Attribute* each) { return bind_field(*each); }))
      return false;
    fix_.replace(bound_.span, context_.format("ref=\"{}\" :model=\"{}\"", {name_, model_}));
    return declare_model(*creation) && declare_methods();
  }

 private:
  // A field, or an object of fields.
  struct Part {
    std::string_view value = "undefined";
    NameMap<Part*> parts;
  };

  // The property of data, or the statement, that gives the form its object. Options other than a name are not carried
  // over.
  const js::Node* find_creation() const {
    const js::Scopes& scopes = context_.script().scopes();
    for (const js::Node* node : scopes.nodes()) {
      const auto* const call = js::as<js::Call>(node);
      if (call == nullptr || js::member_name(call->callee) != "createForm") continue;
      const js::Node* const options = call->arguments.size() > 1 ? call->arguments[1] : nullptr;
      if (options != nullptr && (js::items_of(options).size() != 1 || js::find_property(options, "name") == nullptr))
        continue;
      const js::Node* const holder = scopes.parent(call);
      if (js::is(holder, js::Kind::property) && js::key_of(*js::as<js::Property>(holder)) == name_) return holder;
      const bool is_assigned =
          js::is(holder, js::Kind::assignment) && js::member_name(js::as<js::Binary>(holder)->left) == name_;
      if (is_assigned && context_.component().member(name_) == nullptr &&
          js::is(scopes.parent(holder), js::Kind::expression_statement))
        return scopes.parent(holder);
    }
    return nullptr;
  }

  bool bind_field(const Attribute& decorator) {
    const js::Nodes given = js::items_of(decorator.value_syntax());
    const std::string_view path = given.empty() ? "" : js::string_of(given.front()).value_or("");
    const js::Node* const options = given.size() > 1 ? given[1] : nullptr;
    const Element* const item = nearest(decorator.element, "a-form-item");
    const bool is_plain = std::all_of(path.begin(), path.end(), [](char byte) { return is_word(byte) || byte == '.'; });
    if (path.empty() || !is_plain || path.size() > limits::expression_nesting || item == nullptr ||
        (options != nullptr && !js::is(options, js::Kind::object)))
      return false;
    if (std::find(items_.begin(), items_.end(), item) != items_.end() || item->find("name") != nullptr) return false;
    if (contains(path, '.') && file_contains(context_.source(), "getFieldValue")) return false;
    items_.push_back(arena_, item);

    Part& field = part_at(path);
    std::string_view prop =
        decorator.element->is_named("a-switch") || decorator.element->is_named("a-checkbox") ? "checked" : "value";
    add_attribute(context_, fix_, *item,
                  contains(path, '.') ? context_.format(":name=\"'{}'.split('.')\"", {path})
                                      : context_.format("name=\"{}\"", {path}));
    for (const js::Node* entry : js::items_of(options)) {
      const auto* const option = js::as<js::Property>(entry);
      const std::string_view key = option != nullptr ? js::key_of(*option) : "";
      if (key == "rules" || key == "validateTrigger") {
        add_attribute(context_, fix_, *item,
                      attribute_text(context_, key == "rules" ? ":rules" : ":validate-trigger",
                                     context_.text(option->value->span)));
      } else if (key == "valuePropName" && js::string_of(option->value)) {
        prop = *js::string_of(option->value);
      } else if (key == "initialValue" && is_constant(*option->value, decorator)) {
        field.value = js::is(option->value, js::Kind::string) ? editor_.string(*js::string_of(option->value))
                                                              : context_.text(option->value->span);
      } else {
        return false;
      }
    }
    fix_.replace(decorator.span, context_.format("v-model:{}=\"{}.{}\"", {prop, model_, path}));
    return true;
  }

  static bool is_constant(const js::Node& value, const Attribute& decorator) {
    const List<Reference>& names = decorator.expression->references;
    return std::none_of(names.begin(), names.end(),
                        [&](const Reference& name) { return value.span.contains(name.span); });
  }

  Part& part_at(std::string_view path) {
    Part* part = &root_;
    for (std::size_t dot = 0; dot != std::string_view::npos; path.remove_prefix(dot + 1)) {
      dot = path.find('.');
      Part*& inner = part->parts.at(arena_, path.substr(0, dot));
      if (inner == nullptr) inner = arena_.make<Part>();
      part = inner;
    }
    return *part;
  }

  std::string_view code_of(const Part& part) const {
    if (&part != &root_ && part.parts.empty()) return part.value;
    List<std::string_view> entries;
    for (const auto& [key, inner] : part.parts)
      entries.push_back(arena_, context_.format("{}: {}", {key, code_of(*inner)}));
    return editor_.block(entries);
  }

  bool declare_model(const js::Node& creation) {
    const std::string_view entry = context_.format("{}: {}", {model_, code_of(root_)});
    if (creation.kind == js::Kind::property) {
      editor_.replace(creation.span, entry);
      return true;
    }
    // A hook that did nothing else goes with it.
    const js::Scopes& scopes = context_.script().scopes();
    const auto* const body = js::as<js::Block>(scopes.parent(&creation));
    const auto* const hook = js::as<js::Property>(scopes.parent(scopes.parent(body)));
    const bool is_emptied =
        hook != nullptr && body->statements.size() == 1 && project::is_lifecycle_hook(js::key_of(*hook));
    const Definition* const definition = context_.script().own_definition();
    if (is_emptied && definition != nullptr && js::find_property(definition->options.node, "data") == nullptr) {
      editor_.replace(hook->span, editor_.data_option(entry));
      return true;
    }
    editor_.remove_statement(creation);
    return editor_.add_to_data(entry);
  }

  bool declare_methods() {
    List<std::string_view> methods;
    for (const FormMethod& method : form_methods) {
      if (!contains(context_.source(), method.name)) continue;
      Buffer body(arena_);
      for (const char byte : method.body) {
        body << (byte == '@'   ? context_.format("this.$refs.{}", {name_})
                 : byte == '#' ? context_.format("this.{}", {model_})
                 : byte == ';' ? editor_.semicolon()
                               : std::string_view(&byte, 1));
        if (byte == '\n') body << '\t';
      }
      methods.push_back(arena_,
                        context_.format("{}: ({}) => {\n\t{}\n}", {method.name, method.parameters, body.view()}));
    }
    const std::string_view getter =
        editor_.method(name_, "", context_.format("return {}{}", {editor_.block(methods), editor_.semicolon()}));
    return methods.empty() || editor_.add_to_option("computed", {arena_, {getter}});
  }

  const Attribute& bound_;
  const Element& form_;
  std::string_view name_;
  std::string_view model_;
  FixDraft& fix_;
  ScriptEditor editor_;
  const Context& context_;
  Arena& arena_;
  Part root_;
  List<const Element*> items_;
};

static void check(const Template& model, Context& context) {
  const std::optional<UsedLibrary> library = used_library("ant-design-vue", context);
  if (!library) return;
  NameMap<int> forms_by_object;
  for (const Element* element : model.elements) {
    if (const Attribute* bound = element->is_named("a-form") ? element->find("form") : nullptr)
      ++forms_by_object.at(context.arena(), bound->value);
  }
  for (const Element* const* next = model.elements.begin(); next != model.elements.end(); ++next) {
    const Element& element = **next;
    const Element* const form = decorator_of(element) != nullptr ? nearest(&element, "a-form") : nullptr;
    if (decorator_of(element) != nullptr && (form == nullptr || form->find("form") == nullptr))
      context.report(decorator_of(element)->name_span, "{} has no `v-decorator`", {library->successor()})
          .once_per_file();
    const Attribute* const bound = element.is_named("a-form") ? element.find("form") : nullptr;
    if (bound == nullptr || !audit::library_tag(element, context)) continue;

    Draft& draft = context.report(bound->span, "a form of {} takes a model, and has no `form` or `v-decorator`",
                                  {library->successor()});
    List<const Attribute*> decorators;
    bool is_repeated = forms_by_object.at(context.arena(), bound->value) > 1;
    for (const Element* const* inner = next + 1; inner != model.elements.end() && element.span.contains((*inner)->span);
         ++inner) {
      const Attribute* const decorator = decorator_of(**inner);
      if (decorator == nullptr) continue;
      draft.related(context.file(), decorators.push_back(context.arena(), decorator)->span);
      for (const Element* outer = *inner; outer != nullptr; outer = outer->parent)
        is_repeated |= outer->loop != nullptr;
    }
    FixDraft& fix =
        library_fix(context, *library)
            .assuming("only this file uses the form's object, and reads of an error only whether there is one");
    if (!is_repeated && FormRewriter(*bound, fix, context).rewrite(decorators)) draft.fix(fix);
  }
}

extern constexpr Rule rule{
    .id = "antd-form-decorator",
    .severity = Severity::error,
    .summary = "Ant Design Vue's form takes a model, not decorators",
    .explanation =
        "`$form.createForm` and `v-decorator` are gone. The fix moves the values into data, names each item, and binds "
        "its field. A computed value keeps the methods of the old form object that the file calls.",
    .vue2 = "keeps and validates the values",
    .vue3 = "throws, as there is no `$form`",
    .advice =
        "Give <a-form> a `model` and a `ref`, give each item its `name` and `rules`, and bind its field with "
        "`v-model:value`.",
    .example = {R"vue(<!-- src/App.vue -->
<template>
  <a-form :form="form"><a-form-item><a-input v-decorator="['city', { initialValue: 'Oslo' }]" /></a-form-item></a-form>
</template>
<script>export default { data() { return { form: this.$form.createForm(this) } } }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template>
  <a-form :model="values"><a-form-item name="city"><a-input v-model:value="values.city" /></a-form-item></a-form>
</template>
<script>export default { data() { return { values: { city: 'Oslo' } } } }</script>)vue"},
    .on_template = check,
};

}  // namespace vtc::rules::antd_form_decorator
