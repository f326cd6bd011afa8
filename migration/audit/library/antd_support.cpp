#include "migration/audit/library/antd_support.h"

#include "migration/audit/rewriting/script_helpers.h"
#include "migration/audit/rewriting/support_files.h"

namespace vtc::audit {
namespace {

constexpr std::string_view antd_icon_code =
    R"js(// It draws an icon by its name, as <a-icon> did, and so brings all icons into the bundle.
import Icon, * as icons from '@ant-design/icons-vue';
import { camelize, capitalize, h } from 'vue';

const themes = { o: 'outlined', fill: 'filled', twotone: 'twoTone' };

function iconNamed(type, theme) {
  const [, name, ending] = /^(.*?)(?:-(o|fill|twotone))?$/.exec(type === 'cross' ? 'close' : type);
  return icons[capitalize(camelize([name, theme || themes[ending] || 'outlined'].join('-')))];
}

export default {
  name: 'AntdIcon',
  props: {
    type: { type: String, default: '' },
    theme: { type: String, default: '' },
    component: { type: [Object, Function], default: undefined }~
  },
  setup(props, { slots }) {
    return () => {
      if (props.component || slots.default) return h(Icon, { component: props.component }, { ...slots });
      const icon = iconNamed(props.type || '', props.theme);
      return icon ? h(icon) : h('span', { class: 'anticon' });
    };
  }~
};
</script>
)js";

constexpr std::string_view antd_form_code =
    R"js(// It offers the form object of Ant Design Vue 1 on top of a form with a model.
import { markRaw, reactive, shallowReactive, toRaw } from 'vue';

const keysOf = (name) => String(name).match(/[^.[\]]+/g);

// Turns names such as rows[0].city into lists and objects.
function nested(entries) {
  const root = {};
  for (const [name, value] of entries) {
    const keys = keysOf(name);
    const last = keys.length - 1;
    keys.reduce((holder, key, index) => {
      holder[key] = index === last ? value : holder[key] || (/^\d+$/.test(keys[index + 1]) ? [] : {});
      return holder[key];
    }, root);
  }
  return root;
}

export function createForm(vm, refName) {
  const entered = reactive({});
  const initial = shallowReactive({});
  const messages = reactive({});
  const withoutItem = new Set();
  const element = () => vm.$refs[refName];
  const fieldNames = () => [...Object.keys(element()?.getFieldsValue() || {}), ...withoutItem];
  const getFieldValue = (name) => (name in entered ? entered[name] : toRaw(initial)[name]);
  const getFieldsValue = (names) => nested((names || fieldNames()).map((name) => [name, getFieldValue(name)]));

  function validate(given, scrolls) {
    const names = given.find(Array.isArray);
    const done = given.find((each) => typeof each === 'function');
    const failures = Promise.resolve(element()?.validateFields(names)).then(() => [], (error) => error.errorFields);
    return failures.then((fields) => {
      for (const name of names || fieldNames()) delete messages[name];
      const entries = fields.map(({ name: [field], errors }) => {
        messages[field] = errors;
        return [field, { errors: errors.map((message) => ({ message, field })) }];
      });
      const errors = entries.length > 0 ? nested(entries) : null;
      if (errors && scrolls) element()?.scrollToField(fields[0].name);
      const values = getFieldsValue(names);
      if (done) return done(errors, values);
      const failure = { errors, values };
      return errors ? Promise.reject(failure) : values;
    });
  }

  return markRaw({
    model: new Proxy({}, { get: (_, name) => (name in entered ? entered[name] : initial[name]) }),
    // For v-model. A field follows its initial value until it is given another.
    field(name, initialValue) {
      initial[name] = initialValue;
      return {
        get value() {
          return name in entered ? entered[name] : initialValue;
        },
        set value(value) {
          entered[name] = value;
        }~
      };
    },
    // For a field that reports a change with an event of its own.
    listener: (name, prop) => (change) => {
      entered[name] = change?.target ? change.target[prop] : change;
    },
    getFieldDecorator(name, options) {
      if (options?.preserve) withoutItem.add(name);
      initial[name] = options?.initialValue;
    },
    getFieldValue,
    getFieldsValue,
    setFieldsValue(values, done) {
      Object.assign(entered, values);
      for (const name of Object.keys(toRaw(initial))) {
        const keys = keysOf(name);
        const last = keys.pop();
        const holder = keys.reduce((outer, key) => outer?.[key], values);
        if (last in Object(holder)) entered[name] = holder[last];
      }
      vm.$nextTick(done);
    },
    resetFields(names) {
      for (const name of names ? [].concat(names) : Object.keys({ ...entered, ...messages })) {
        delete entered[name];
        delete messages[name];
      }
      element()?.clearValidate(names);
    },
    validateFields: (...given) => validate(given, false),
    validateFieldsAndScroll: (...given) => validate(given, true),
    // These tell of the last call of validateFields.
    getFieldError: (name) => messages[name],
    getFieldsError: (names) => nested((names || fieldNames()).map((name) => [name, messages[name]])),
    isFieldTouched: (name) => name in entered~
  });
}
)js";

std::string_view add_antd_script(std::string_view name, std::string_view opening, std::string_view code, FixDraft& fix,
                                 const Context& context) {
  const ScriptEditor editor(context, fix);
  const std::string_view path =
      add_support_file(name, in_style_of_file(code, "@", editor, context), fix, context, opening);
  return path.empty() ? path : editor.request_for(path);
}

}  // namespace

std::string_view add_antd_icon(FixDraft& fix, const Context& context) {
  if (!context.app().layout().depends_on(antd_icon_package)) fix.needs_package(antd_icon_package);
  fix.assuming("the bundle may go on holding every icon, so that one can be picked by its name");
  return add_antd_script("AntdIcon.vue", "<script>\n", antd_icon_code, fix, context);
}

std::string_view add_antd_form(FixDraft& fix, const Context& context) {
  return add_antd_script("antdForm.js", "", antd_form_code, fix, context);
}

}  // namespace vtc::audit
