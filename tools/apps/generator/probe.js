// @ts-nocheck: its text runs in the page.

/** Uses every control of a generated application, changes its data, and logs the page after each step. */
async function exercise({ vm, $, $$ }) {
  const { Event, KeyboardEvent, MouseEvent, log } = $('body').ownerDocument.defaultView;

  // Whitespace, comments and the order of attributes and classes are left out: they have rules and tests of their own.
  function describe(node) {
    if (node.nodeType !== 1) return node.nodeType === 3 ? node.data.replace(/\s/g, '') : '';
    const attributes = [];
    for (const name of node.getAttributeNames().sort()) {
      const value = node.getAttribute(name);
      if (name === 'class' || name === 'style') attributes.push(...value.split(' ').filter(Boolean).sort());
      else if (name === 'hidden') attributes.push(name);
      else if (name !== 'value') attributes.push(`${name}=${value}`);
    }
    if (node.localName === 'input') attributes.push(`value=${node.value.trim()}`);
    let content = '';
    for (let child = node.firstChild; child; child = child.nextSibling) content += describe(child);
    return `<${[node.localName, ...attributes].join(' ')}>${content}</>`;
  }

  async function step(name, change) {
    await change();
    await vm.$nextTick();
    log(`${name}: ${describe(vm.$el)}`);
  }

  async function useControls() {
    for (const [index, control] of $$('button, input').slice(0, 12).entries()) {
      const init = { bubbles: true, cancelable: true };
      if (control.localName === 'button') {
        control.dispatchEvent(new MouseEvent('click', init));
      } else if (control.classList.contains('typed')) {
        control.value = ` v${index}`;
        control.dispatchEvent(new Event('input', init));
      } else {
        control.dispatchEvent(new KeyboardEvent('keyup', { ...init, key: 'Enter', keyCode: 13 }));
        control.dispatchEvent(new KeyboardEvent('keyup', { ...init, key: 'Escape', keyCode: 27 }));
      }
      await vm.$nextTick();
    }
  }

  await step('start', () => {});
  await step('controls', useControls);
  await step('b', () => (vm.b = true));
  await step('a and b', () => (vm.a = true));
  await step('controls again', useControls);
  await step('reversed', () => vm.rows.reverse());
  await step('a', () => (vm.b = false));
  await step('no rows', () => (vm.rows = []));
  await step('neither', () => (vm.a = false));
  return 'done';
}

export const PROBE = `return (${exercise})({ vm, $, $$ })`;
