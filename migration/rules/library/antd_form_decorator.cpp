#include <algorithm>
#include <map>

#include "migration/audit/facts/libraries.h"
#include "migration/audit/library/antd_support.h"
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

// What the added form object lacks.
constexpr std::string_view methods_without_successor[] = {"setFields", "isFieldsTouched", "isFieldValidating",
                                                          "getFieldInstance"};

// A call of `$form.createForm`, and the member of the instance that it gives a value.
struct Creation {
  const js::Call* call;
  std::string_view name;
};

static List<Creation> creations_in(const Context& context) {
  List<Creation> creations;
  const js::Scopes& scopes = context.script().scopes();
  for (const js::Node* node : scopes.nodes()) {
    const auto* const call = js::as<js::Call>(node);
    if (call == nullptr || js::member_name(call->callee) != "createForm" || call->arguments.empty() ||
        js::member_name(js::owner_of(call->callee)) != "$form")
      continue;
    const js::Node* const holder = scopes.parent(call);
    const std::string_view name = js::is(holder, js::Kind::property) ? js::key_of(*js::as<js::Property>(holder))
                                  : js::is(holder, js::Kind::assignment)
                                      ? js::member_name(js::as<js::Binary>(holder)->left)
                                      : "";
    if (!name.empty()) creations.push_back(context.arena(), {call, name});
  }
  return creations;
}

// `getFieldDecorator` is left only for declaring a field, not for wrapping one.
static bool needs_what_is_gone(const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  return std::any_of(scopes.nodes().begin(), scopes.nodes().end(), [&](const js::Node* node) {
    const auto* const call = js::as<js::Call>(node);
    if (call == nullptr) return false;
    const std::string_view method = js::member_name(call->callee);
    const auto* const outer = js::as<js::Call>(scopes.parent(call));
    const bool wraps = outer != nullptr && outer->callee == call &&
                       (method == "getFieldDecorator" || js::name_of(call->callee) == "getFieldDecorator");
    return wraps || std::count(std::begin(methods_without_successor), std::end(methods_without_successor), method) != 0;
  });
}

// Options other than a name are not carried over.
static bool replace_creation(const js::Call& call, std::string_view ref, FixDraft& fix, const Context& context) {
  const js::Node* const options = call.arguments.size() > 1 ? call.arguments[1] : nullptr;
  if (options != nullptr && (js::items_of(options).size() != 1 || js::find_property(options, "name") == nullptr))
    return false;
  const std::string_view request = add_antd_form(fix, context);
  ScriptEditor editor(context, fix);
  const std::string_view function = request.empty() ? "" : editor.import_name(request, "createForm", &call);
  if (function.empty()) return false;
  fix.replace(call.span, context.format(ref.empty() ? "{}({})" : "{}({}, {})",
                                        {function, context.text(call.arguments.front()->span), editor.string(ref)}));
  return true;
}

// Binds the fields of one form to its object, and gives their names and rules to their items.
class FieldBinder {
 public:
  FieldBinder(std::string_view form, FixDraft& fix, const Context& context)
      : form_(form), fix_(fix), context_(context) {}

  bool bind(const Attribute& decorator) {
    const js::Nodes given = js::items_of(decorator.value_syntax());
    const js::Node* const options = given.size() > 1 ? given[1] : nullptr;
    const Element* const item = nearest(decorator.element, "a-form-item");
    if (given.empty() || given.front() == nullptr || item == nullptr || item->find("name") != nullptr) return false;
    for (const Reference& name : decorator.expression->references) {
      const Element* const declarer = name.binder != nullptr ? name.binder->element : item;
      if (declarer != item && item->span.contains(declarer->span)) return false;
    }
    const std::string_view name = context_.text(given.front()->span);
    Field field{.name = name, .prop = is_checkable(*decorator.element) ? "checked" : "value"};
    if (options != nullptr && !read_options(*options, field)) return false;

    // The branches of a condition may bind one field.
    const auto [named, is_first] = decorators_by_item_.emplace(item, &decorator);
    if (!is_first && named->second->value != decorator.value) return false;
    if (is_first) {
      const std::optional<std::string_view> text = js::string_of(given.front());
      add_attribute(context_, fix_, *item, attribute_text(context_, text ? "name" : ":name", text.value_or(name)));
      for (const std::string_view attribute : field.item_attributes) add_attribute(context_, fix_, *item, attribute);
    }
    return write_binding(decorator, field);
  }

 private:
  struct Field {
    std::string_view name;  // As code.
    std::string_view prop;
    std::string_view event = "change";
    std::string_view initial_value;
    List<std::string_view> item_attributes;
  };

  static bool is_checkable(const Element& field) { return field.is_named("a-switch") || field.is_named("a-checkbox"); }

  bool read_options(const js::Node& options, Field& field) const {
    const auto give_to_item = [&](std::string_view prop, std::string_view code) {
      field.item_attributes.push_back(
          context_.arena(),
          attribute_text(context_, context_.format(":{}", {hyphenate(context_.arena(), prop)}), code));
    };
    if (options.kind != js::Kind::object) {
      const std::string_view code = as_operand(context_, options);
      give_to_item("rules", context_.format("{}?.rules", {code}));
      field.initial_value = context_.format("{}?.initialValue", {code});
      return js::is_path(&options);
    }
    const bool is_upload = js::string_of(js::property_value(&options, "valuePropName")) == "fileList";
    for (const js::Node* entry : js::items_of(&options)) {
      const auto* const option = js::as<js::Property>(entry);
      if (option == nullptr || option->role != js::PropertyRole::value) return false;
      const std::string_view key = js::key_of(*option);
      const std::optional<std::string_view> text = js::string_of(option->value);
      if (key == "rules" || key == "validateTrigger" || key == "validateFirst") {
        give_to_item(key, context_.text(option->value->span));
      } else if (key == "initialValue") {
        field.initial_value = as_argument(context_, *option->value);
      } else if (text && (key == "valuePropName" || key == "trigger")) {
        (key == "trigger" ? field.event : field.prop) = *text;
      } else if (key != "preserve" && !(is_upload && key == "getValueFromEvent")) {
        return false;
      }
    }
    return true;
  }

  bool write_binding(const Attribute& decorator, const Field& field) {
    const Element& element = *decorator.element;
    const std::string_view value =
        context_.format(field.initial_value.empty() ? "{}.field({}).value" : "{}.field({}, {}).value",
                        {form_, field.name, field.initial_value});
    const auto attribute = [&](std::string_view pattern, std::string_view name, std::string_view code) {
      return attribute_text(context_, context_.format(pattern, {name}), code, decorator.quote);
    };
    if (element.find(Directive::model) != nullptr || element.find(field.prop) != nullptr) return false;
    if (audit::library_tag(element, context_)) {
      fix_.replace(decorator.span, attribute("v-model:{}", field.prop, value));
      return true;
    }
    const project::Component* const own = context_.resolve(element);
    if (own != nullptr && own->has_prop("modelValue") && !own->has_prop(field.prop)) {
      fix_.replace(decorator.span, attribute("v-model{}", "", value));
      return true;
    }
    const std::string_view listener =
        context_.format("{}.listener({}, {})($event)", {form_, field.name, string_in(context_, decorator, field.prop)});
    fix_.replace(decorator.span, context_.format("{} {}", {attribute(":{}", field.prop, value),
                                                           attribute("@{}", field.event, listener)}));
    return std::none_of(element.attributes.begin(), element.attributes.end(),
                        [&](const Attribute& each) { return each.event() == field.event; });
  }

  std::string_view form_;
  FixDraft& fix_;
  const Context& context_;
  std::map<const Element*, const Attribute*> decorators_by_item_;
};

// One `<a-form :form>`.
struct Form {
  const Attribute* bound = nullptr;
  List<const Attribute*> decorators;
  bool is_repeated = false;  // In a loop, or with another that has the same object.
};

static bool rewrite(const Form& form, const List<Creation>& creations, FixDraft& fix, const Context& context) {
  const Element& element = *form.bound->element;
  const std::string_view name = js::name_of(form.bound->value_syntax());
  const Attribute* const ref = element.find("ref");
  if (name.empty() || form.is_repeated || element.find("model") != nullptr || (ref != nullptr && !ref->is_static()))
    return false;
  const Creation* const creation =
      std::find_if(creations.begin(), creations.end(), [name](const Creation& each) { return each.name == name; });
  if (creation == creations.end()) {
    fix.remove(*form.bound);
    return form.decorators.empty() && context.component().is_fully_known && !context.component().has_prop(name);
  }
  FieldBinder binder(name, fix, context);
  if (!std::all_of(form.decorators.begin(), form.decorators.end(),
                   [&](const Attribute* each) { return binder.bind(*each); }))
    return false;
  const std::string_view model = context.format(":model=\"{}.model\"", {name});
  fix.replace(form.bound->span, ref != nullptr ? model : context.format("ref=\"{}\" {}", {name, model}));
  return replace_creation(*creation->call, ref != nullptr ? ref->value : name, fix, context);
}

static NameMap<Form> forms_by_object(const Template& model, const UsedLibrary& library, Context& context) {
  NameMap<Form> forms;
  for (const Element* element : model.elements) {
    const Attribute* const decorator = decorator_of(*element);
    const Element* const holder =
        decorator != nullptr || element->is_named("a-form") ? nearest(element, "a-form") : nullptr;
    const Attribute* const bound =
        holder != nullptr && audit::library_tag(*holder, context) ? holder->find("form") : nullptr;
    if (bound == nullptr) {
      if (decorator != nullptr)
        context.report(decorator->name_span, "{} has no `v-decorator`", {library.successor()}).once_per_file();
      continue;
    }
    Form& form = forms.at(context.arena(), bound->value);
    if (decorator != nullptr) form.decorators.push_back(context.arena(), decorator);
    if (holder != element) continue;
    for (const Element* outer = element; outer != nullptr; outer = outer->parent)
      form.is_repeated |= outer->loop != nullptr;
    form.is_repeated |= form.bound != nullptr;
    if (form.bound == nullptr) form.bound = bound;
  }
  return forms;
}

static void check(const Template& model, Context& context) {
  const std::optional<UsedLibrary> library = used_library("ant-design-vue", context);
  if (!library) return;
  const NameMap<Form> forms = forms_by_object(model, *library, context);
  if (forms.empty() && !context.mentions("createForm")) return;
  const List<Creation> creations = creations_in(context);
  const bool may_fix = !needs_what_is_gone(context);
  // It goes last, when it shows which props the project's own fields have come to take.
  const auto new_fix = [&]() -> FixDraft& {
    return library_fix(context, *library)
        .last()
        .assuming("a field may keep its value while it is hidden, and no other file adds fields or sets errors");
  };
  for (const auto& [name, form] : forms) {
    Draft& draft = context.report(form.bound->span, "a form of {} takes a model, and has no `form` or `v-decorator`",
                                  {library->successor()});
    for (const Attribute* decorator : form.decorators) draft.related(context.file(), decorator->span);
    FixDraft& fix = new_fix();
    if (may_fix && rewrite(form, creations, fix, context)) draft.fix(fix);
  }
  for (const Creation& creation : creations) {
    if (forms.contains(creation.name) || context.mentions("v-decorator") || !may_fix) continue;
    FixDraft& fix = new_fix();
    if (replace_creation(*creation.call, "", fix, context))
      context.report(creation.call->span, "this form object has no form, and can no longer be created").fix(fix);
  }
}

extern constexpr Rule rule{
    .id = "antd-form-decorator",
    .severity = Severity::error,
    .summary = "Ant Design Vue's form takes a model, not decorators",
    .explanation =
        "`$form.createForm` and `v-decorator` are gone. The fix names each item and binds its field with `v-model`. It "
        "adds `antdForm.js`, whose form object holds the model and keeps the old methods.",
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
