#include "migration/audit/library/vee_validate_support.h"

#include "migration/audit/rewriting/script_helpers.h"
#include "migration/audit/rewriting/support_files.h"

namespace vtc::audit {
namespace {

constexpr std::string_view vee_validate_code =
    R"js(// It offers the functions and components of VeeValidate 3 on top of version 4.
import { defineRule, validate as runRules } from 'vee-validate';
import { cloneVNode, h, isVNode, reactive, shallowReactive, toRaw } from 'vue';

const settings = reactive({ mode: 'aggressive', bails: true, locale: 'en', edition: 0 });
const schemas = {};
const dictionaries = {};

export const configure = (given) => Object.assign(settings, given);
export const setInteractionMode = (mode) => configure({ mode });
export const localeChanged = () => configure({ edition: settings.edition + 1 });
export const install = () => {};

export function localize(locale, dictionary) {
  const isNamed = typeof locale === 'string';
  if (!Object.keys(dictionaries).length) configure({ defaultMessage: undefined });
  for (const [name, added] of Object.entries(isNamed ? { [locale]: dictionary } : locale)) {
    const known = dictionaries[name];
    const merged = (part) => [part, { ...known?.[part], ...added?.[part] }];
    dictionaries[name] = Object.fromEntries(['messages', 'names', 'fields'].map(merged));
  }
  if (isNamed) configure({ locale });
  localeChanged();
}

// The locales of version 4 write {field} and 0:{length}.
function worded(given, field, values) {
  const texts = dictionaries[settings.locale];
  const rule = values._rule_;
  const fallback = texts ? '{_field_} is not valid' : '{_field_} is not valid.';
  const message = given || settings.defaultMessage || texts?.fields[field]?.[rule] || texts?.messages[rule] || fallback;
  const name = given || settings.defaultMessage ? field : texts?.names[field] ?? field;
  if (typeof message === 'function') return message(name, values);
  const known = { field: name, ...values, _field_: name };
  return message.replace(/(?:\d:)?\{(\w+)\}/g, (whole, key) => (key in known ? known[key] : whole));
}

// Gives the arguments of a rule their names. The last takes what is left over. Of another field, `part` is taken.
function namedArguments(schema, passed, fields, part) {
  const resolved = (given) => (given?.isOtherField ? given[part] : given);
  if (!schema.params) return Array.isArray(passed) ? passed.map(resolved) : passed;
  const entries = schema.params.map((each, index, all) => {
    const { name, isTarget, cast, default: usual } = typeof each === 'string' ? { name: each } : each;
    const takesRest = index === all.length - 1 && passed.length > all.length;
    const listed = () => (takesRest ? passed.slice(index) : passed[index]);
    const given = (Array.isArray(passed) ? listed() : passed[name]) ?? usual;
    const value = resolved((isTarget && fields[given]) || given);
    return [name, cast && part === 'value' ? cast(value) : value];
  });
  return Object.fromEntries(entries);
}

const isEmpty = (value) => value === undefined || value === null || value === '' || (Array.isArray(value) && !value.length);

export function extend(rule, given) {
  const schema = { ...schemas[rule], ...(typeof given === 'function' ? { validate: given } : given) };
  schemas[rule] = schema;
  defineRule(rule, async (value, passed, { field, form }) => {
    const { customMessages, skipIfEmpty = true, failedRules } = form.$options ?? {};
    if (skipIfEmpty && isEmpty(value) && !schema.computesRequired) return true;
    const params = namedArguments(schema, passed, form, 'value');
    const result = await schema.validate(schema.castValue ? schema.castValue(value) : value, params);
    const isText = typeof result === 'string';
    if (!isText && (result?.valid ?? result)) return true;
    const shown = namedArguments(schema, passed, form, 'name');
    const message = isText ? result : customMessages?.[rule] ?? schema.message;
    const text = worded(message, field, { ...shown, _value_: value, _rule_: rule });
    if (failedRules) failedRules[rule] = text;
    return text;
  });
}

export async function validate(value, rules, options = {}) {
  const failedRules = {};
  const values = { $options: { ...options, failedRules } };
  for (const [id, value] of Object.entries(options.values ?? {})) {
    values[id] = { isOtherField: true, name: options.names?.[id] || id, value };
  }
  const { valid, errors } = await runRules(value, rules, { name: options.name, bails: options.bails, values });
  return { valid, errors, failedRules };
}

const OBSERVED = Symbol('observed');
const withoutObserver = shallowReactive([]);
const UPDATE = 'onUpdate:modelValue';

const member = {
  inject: { siblings: { from: OBSERVED, default: () => withoutObserver } },
  props: {
    vid: { type: String, default: '' },
    tag: { type: String, default: 'span' },
    slim: Boolean,
    disabled: Boolean~
  },
  mounted() {
    this.siblings.push(this);
  },
  beforeUnmount() {
    if (this.siblings.includes(this)) this.siblings.splice(this.siblings.indexOf(this), 1);
  },
  methods: {
    around(nodes, props) {
      return this.slim && nodes.length === 1 ? cloneVNode(nodes[0], props) : h(this.tag, props, nodes);
    }~
  }~
};

const freshState = () => ({ errors: [], failedRules: {}, touched: false, dirty: false, validated: false });

export const ValidationProvider = {
  name: 'ValidationProvider',
  mixins: [member],
  props: {
    name: { type: String, default: '' },
    rules: { type: [String, Object], default: '' },
    mode: { type: [String, Function], default: () => settings.mode },
    bails: { type: Boolean, default: () => settings.bails },
    customMessages: { type: Object, default: undefined },
    debounce: { type: Number, default: 0 },
    skipIfEmpty: { type: Boolean, default: true },
    detectInput: { type: Boolean, default: true },
    immediate: Boolean~
  },
  data: () => ({ ...freshState(), value: undefined, initialValue: undefined, controlName: '', valid: false, running: 0 }),
  computed: {
    id() {
      return this.vid || this.name || this.controlName || '_vee_' + this.$.uid;
    },
    rulesText() {
      return JSON.stringify(this.rules ?? '');
    },
    others() {
      return this.siblings.filter((other) => other !== this && other.id && this.rulesText.includes(other.id));
    },
    occasion() {
      return [this.rulesText, settings.edition, ...this.others.map((other) => other.value)];
    },
    flags() {
      const { touched, dirty, validated, valid } = this;
      const changed = JSON.stringify(this.value) !== JSON.stringify(this.initialValue);
      const opposites = { untouched: !touched, pristine: !dirty, invalid: !valid };
      const results = { passed: validated && valid, failed: validated && !valid, pending: this.running > 0 };
      return { touched, dirty, validated, valid, changed, required: /\brequired\b(?!":false)/.test(this.rulesText), ...opposites, ...results };
    }~
  },
  watch: {
    occasion(now, before) {
      if (now.some((part, index) => part !== before[index])) this.validateSilent();
    }~
  },
  mounted() {
    this.validated = this.immediate;
    this.$nextTick(this.validateSilent);
  },
  methods: {
    async validateSilent() {
      const byId = (key) => Object.fromEntries(this.others.map((other) => [other.id, other[key]]));
      const { bails, customMessages, skipIfEmpty } = this;
      const options = { name: this.name || this.controlName, values: byId('value'), names: byId('name'), bails, customMessages, skipIfEmpty };
      const run = validate(this.value, this.rules, options);
      this.latest = run;
      this.running += 1;
      const result = await run.finally(() => (this.running -= 1));
      if (this.latest !== run) return result;
      this.valid = result.valid;
      if (this.validated || this.isAsked) Object.assign(this, { errors: result.errors, failedRules: result.failedRules, validated: true });
      return result;
    },
    validate(...given) {
      if (given.length) this.syncValue(given[0]);
      this.isAsked = true;
      return this.validateSilent();
    },
    syncValue(value) {
      const control = value instanceof Event ? value.target : undefined;
      this.value = control?.files ? [...control.files] : control?.value ?? value;
    },
    reset() {
      clearTimeout(this.timer);
      Object.assign(this, freshState(), { initialValue: this.value, isAsked: false });
      this.validateSilent();
    },
    setErrors(errors) {
      Object.assign(this, { errors, valid: !errors.length, validated: true, latest: undefined });
    },
    validateSoon() {
      clearTimeout(this.timer);
      if (this.debounce) this.timer = setTimeout(() => this.validate(), this.debounce);
      else this.validate();
    },
    onEntry(value) {
      Object.assign(this, { value, dirty: true });
      const waits = this.mode === 'passive' || this.mode === 'lazy' || (this.mode === 'eager' && !this.errors.length);
      if (!waits) this.validateSoon();
    },
    onFocusout() {
      this.touched = true;
      if (this.mode !== 'passive') this.validateSoon();
    },
    onRendered(value, controlName) {
      const isSame = this.hasControl && toRaw(value) === toRaw(this.value);
      if (!this.hasControl) Object.assign(this, { initialValue: value, hasControl: true });
      Object.assign(this, { value, controlName });
      if (!isSame) this.validateSilent();
    },
    // Finds the first control with a model, also in the content of a component, and listens to it.
    connect(nodes) {
      return nodes.filter(isVNode).some((node) => {
        const { props, children } = node;
        const isNative = typeof node.type === 'string';
        if (props?.[UPDATE] || 'modelValue' in { ...props } || 'model-value' in { ...props }) {
          const value = isNative ? node.dirs?.[0].value : props.modelValue ?? props['model-value'];
          const listeners = [props[UPDATE] ?? [], this.onEntry].flat();
          node.props = { ...props, [UPDATE]: (entered) => listeners.forEach((listener) => listener(entered)) };
          Promise.resolve().then(() => this.onRendered(value, isNative ? props.name || props.id || '' : ''));
          return !isNative || !['radio', 'checkbox'].includes(props.type);
        }
        if (typeof children?.default === 'function') {
          const content = (...given) => this.connected(children.default(...given));
          node.children = { ...children, _: undefined, default: content };
        }
        return Array.isArray(children) && this.connect(children);
      });
    },
    connected(nodes) {
      if (this.detectInput) this.connect([nodes].flat());
      return nodes;
    }~
  },
  render() {
    const { flags, errors, failedRules, reset } = this;
    const classes = { ...flags, valid: flags.passed, invalid: flags.failed };
    const ariaInput = { 'aria-invalid': String(flags.invalid), 'aria-required': String(flags.required), 'aria-errormessage': 'vee_' + this.id };
    const ariaMsg = { id: 'vee_' + this.id, 'aria-live': errors.length ? 'assertive' : 'off' };
    const scope = { ...flags, errors, failedRules, classes, ariaInput, ariaMsg, reset, validate: this.validate };
    return this.around(this.connected(this.$slots.default?.(scope) ?? []), { onFocusout: this.onFocusout });
  }~
};

export const ValidationObserver = {
  name: 'ValidationObserver',
  mixins: [member],
  provide() {
    return { [OBSERVED]: this.members };
  },
  data: () => ({ members: shallowReactive([]) }),
  computed: {
    providers() {
      return this.members.flatMap((each) => each.providers ?? [each]);
    },
    refs() {
      return Object.fromEntries(this.providers.map((each) => [each.id, each]));
    },
    errors() {
      return Object.fromEntries(this.providers.map((each) => [each.id, each.errors]));
    },
    fields() {
      const entry = ({ id, name, failedRules, flags }) => [id, { id, name, failedRules, ...flags }];
      return Object.fromEntries(this.providers.map(entry));
    },
    flags() {
      const all = this.members.filter((each) => !each.disabled).map((each) => each.flags);
      const every = (flag) => [flag, all.every((flags) => flags[flag])];
      const some = (flag) => [flag, all.some((flags) => flags[flag])];
      const ofAll = ['pristine', 'untouched', 'valid', 'validated', 'passed'].map(every);
      return Object.fromEntries([...ofAll, ...['dirty', 'touched', 'invalid', 'pending', 'changed', 'failed'].map(some)]);
    }~
  },
  methods: {
    async validate({ silent } = {}) {
      const ask = (each) => (each.members ? each.validate({ silent }) : each[silent ? 'validateSilent' : 'validate']());
      const results = await Promise.all(this.members.filter((each) => !each.disabled).map(ask));
      return results.every((result) => result.valid ?? result);
    },
    async validateWithInfo(options) {
      const isValid = await this.validate(options);
      return { isValid, errors: this.errors, flags: this.flags, fields: this.fields };
    },
    async handleSubmit(submit) {
      return (await this.validate()) ? submit?.() : undefined;
    },
    reset() {
      this.members.forEach((each) => each.reset());
    },
    setErrors(errors) {
      for (const [id, messages] of Object.entries(errors)) this.refs[id]?.setErrors([messages ?? []].flat());
    }~
  },
  render() {
    const { flags, errors, fields, validateWithInfo, handleSubmit, reset } = this;
    const actions = { validate: this.validate, validateWithInfo, handleSubmit, passes: handleSubmit, reset };
    return this.around(this.$slots.default?.({ ...flags, errors, fields, ...actions }) ?? [], {});
  }~
};
)js";

constexpr std::string_view vee_validate_rules_code =
    R"js(// It gives the rules of VeeValidate 4 the shape that they had in version 3.
/* eslint-disable camelcase */
import { all } from '@vee-validate/rules';

const rule = (name, ...params) => ({
  validate: (value, given) => all[name](value, given ?? []),
  ...(params.length > 0 && { params })~
});
const isFilled = (value) => value === false || all.required(value);
const target = { name: 'target', isTarget: true };

export const alpha = rule('alpha', 'locale');
export const alpha_dash = rule('alpha_dash', 'locale');
export const alpha_num = rule('alpha_num', 'locale');
export const alpha_spaces = rule('alpha_spaces', 'locale');
export const between = rule('between', 'min', 'max');
export const confirmed = rule('confirmed', target);
export const digits = rule('digits', 'length');
export const dimensions = rule('dimensions', 'width', 'height');
export const email = rule('email');
export const excluded = rule('not_one_of');
export const ext = rule('ext');
export const image = rule('image');
export const integer = rule('integer');
export const is = rule('is', 'other');
export const is_not = rule('is_not', 'other');
export const length = rule('length', 'length');
export const max = rule('max', 'length');
export const max_value = rule('max_value', 'max');
export const mimes = rule('mimes');
export const min = rule('min', 'length');
export const min_value = rule('min_value', 'min');
export const numeric = rule('numeric');
export const oneOf = rule('one_of');
export const regex = rule('regex', 'regex');
export const size = rule('size', 'size');

export const double = {
  params: [{ name: 'decimals', default: 0 }, { name: 'separator', default: 'dot' }],
  validate(value, { decimals, separator }) {
    const parts = /^[-+]?\d+(?:([.,])(\d+))?$/.exec(value);
    const hasSeparator = !parts?.[1] || parts[1] === (separator === 'comma' ? ',' : '.');
    return Boolean(parts) && hasSeparator && (!Number(decimals) || !parts[2] || parts[2].length === Number(decimals));
  }~
};

export const required = {
  params: [{ name: 'allowFalse', default: true }],
  computesRequired: true,
  validate: (value, given) => (value === false ? given?.allowFalse ?? true : all.required(value))~
};

export const required_if = {
  params: [target, 'values'],
  computesRequired: true,
  validate(value, given) {
    const causes = [given.values ?? []].flat().map(String);
    const applies = causes.length ? causes.includes(String(given.target).trim()) : all.required(given.target);
    return !applies || isFilled(value);
  }~
};
)js";

std::string_view add_vee_validate_script(std::string_view name, std::string_view code, FixDraft& fix,
                                         const Context& context) {
  const ScriptEditor editor(context, fix);
  const std::string_view path = add_support_file(name, in_style_of_file(code, "@", editor, context), fix, context);
  return path.empty() ? path : editor.request_for(path);
}

}  // namespace

std::string_view add_vee_validate(FixDraft& fix, const Context& context) {
  return add_vee_validate_script("veeValidate.js", vee_validate_code, fix, context);
}

bool is_in_vee_validate_file(std::string_view exported, const Context& context) {
  return contains(vee_validate_code, context.format("export const {} ", {exported})) ||
         contains(vee_validate_code, context.format("export function {}(", {exported})) || exported == "validate";
}

std::string_view add_vee_validate_rules(FixDraft& fix, const Context& context) {
  return add_vee_validate_script("veeValidateRules.js", vee_validate_rules_code,
                                 fix.needs_package("@vee-validate/rules"), context);
}

}  // namespace vtc::audit
