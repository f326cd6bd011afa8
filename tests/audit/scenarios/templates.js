export default {
  'slot-text-in-pre': {
    probe: `return root.textContent`,
  },
  'bound-native-handler': {
    probe: `await fire('button', 'click'); return logs()`,
  },
  'blank-textarea': {
    probe: `return $('textarea').value`,
  },
  'pre-line-ends': {
    probe: `return root.textContent`,
  },
  'comment-in-dom': {
    probe: `return root.innerHTML`,
  },
  'fragment-anchors': {
    probe: `await fire('ol', 'click'); return logs()`,
  },
  'v-model-on-scope-variable': {
    probe: `return $('input').value`,
  },
  'v-model-number-input': {
    probe: `await type('input', '1.50'); return [vm.word]`,
  },
  'sync-modifier': {
    probe: `await fire('button', 'click')`,
  },
  'unkeyed-template-rows': {
    probe: `$('input').value = 'typed'; vm.rows.reverse(); await tick(); return $('input:last-of-type').value`,
  },
  'branches-share-element': {
    probe: `$('textarea').value = 'draft'; vm.on = false; await tick(); return $('textarea').value`,
  },
  'boolean-attribute-zero': {
    probe: `return $('input').readOnly`,
  },
  'bound-value-attribute': {
    probe: `$('button').click(); return $('input').value`,
  },
  'handler-statements': {
    probe: `await fire('a', 'click')`,
  },
  'handler-variable': {
    probe: `await fire('a', 'click')`,
  },
  'handler-arguments': {
    probe: `await fire('button', 'click')`,
  },
  'handler-now-called': {
    probe: `await fire('a', 'click')`,
  },
  'key-code-modifier': {
    probe: `await fire('input', 'keydown', { key: 'Escape', keyCode: 27 }); return logs()`,
  },
  'key-alias': {
    probe: `await fire('input', 'keydown', { key: 'F1', keyCode: 112 }); return logs()`,
  },
  'once-with-guard': {
    probe: `for (const key of ['a', 'Escape', 'Escape']) await fire('input', 'keydown', { key }); return logs()`,
  },
  'event-name-misread': {
    probe: `await fire('div', 'play-once'); return logs().length`,
  },
  'v-on-object-prefix': {
    probe: `await fire('a', 'click'); return logs().length`,
  },
  'v-on-object-order': {
    probe: `await fire('a', 'click')`,
  },
  filter: {
    state: `{ total: 3, $options: { filters: { price: (amount, unit) => amount + unit } } }`,
  },
  'member-named-like-global': {
    state: `{ Error: 'Not found' }`,
  },
  'slots-as-array': {
    state: `{ $content: 'one' }`,
  },
  'set-and-delete': {
    probe: `await fire('a', 'click')`,
  },
  'events-api': {
    probe: `await fire('a', 'click')`,
  },
  'transition-class-prop': {
    probe: `vm.on = false; await vm.$nextTick(); return $('b').classList.contains('solid')`,
  },
  'router-link-tag': {
    state: `{ $router: true }`,
    probe: `await fire('button, a', 'click'); return [root.firstElementChild.nodeName, vm.$route.path]`,
  },
  'router-link-event': {
    state: `{ $router: true }`,
    probe: `await fire('a', 'mousedown'); return vm.$route.path`,
  },
  'router-link-matching': {
    state: `{ $router: true }`,
    probe: `return $('a').getAttribute('href')`,
  },
  'router-link-slot': {
    state: `{ $router: true }`,
  },
  'keep-alive-router-view': {
    state: `{ $router: true }`,
    probe: `await go('/b'); await go('/a'); await go('/b'); return logs()`,
  },
  'native-modifier': {
    probe: `await fire('input', 'keyup', { key: 'a' }); return logs()`,
  },
  'undeclared-emit': {
    probe: `await fire('button', 'click'); return logs()`,
  },
  'component-event-option': {
    probe: `await fire('button', 'click'); return logs()`,
  },
  'event-name-case': {
    probe: `await fire('button', 'click'); return logs()`,
  },
  'prop-named-like-listener': {
    probe: `await fire('button', 'click'); return logs()`,
  },
  'listeners-object': {
    probe: `await fire('button', 'click'); return logs()`,
  },
  'listener-falls-through': {
    probe: `await fire('p', 'click'); return logs()`,
  },
  'component-v-model': {
    probe: `await fire('button', 'click'); return root.textContent`,
  },
  'v-model-on-prop': {
    probe: `await type('input', 'Final'); return root.textContent`,
  },
  'class-in-attrs': {
    probe: `return [$('label').className, $('input').className]`,
  },
  'transition-css-class': {
    probe: `vm.shown = true; await vm.$nextTick(); return root.ownerDocument.defaultView.getComputedStyle($('p')).opacity`,
  },
  'transition-as-root': {
    probe: `vm.shown = false; await tick(); return logs()`,
  },
  'removed-script-api': {
    probe: `vm.shown = false; await tick(); return logs()`,
  },
  'v-model-on-condition': {
    probe: `await type('input', 'typed'); return root.textContent`,
  },
};
