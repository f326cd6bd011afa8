import lessons from 'vtc:lessons';
import { fill, h, prose } from '../ui/dom.js';
import { dropDown } from '../ui/page.js';
import { fromFields, initialState, toFields } from './state.js';

/** @import { Actions, Part } from './playground.js' */

/**
 * The menu of lessons, and the strip that explains the open one. The work that a lesson takes the place of stays with
 * the lesson's entry in the history, so that it is there after a reload too.
 * @type {(actions: Actions) => Part & {menu: HTMLSelectElement}}
 */
export function lessonGuide(actions) {
  /** @param {string} id Empty to close the lesson. */
  function open(id) {
    const lesson = lessons.find((each) => each.id === id);
    const work = history.state?.work;
    if (!lesson) return work ? actions.open(fromFields(work), { entryState: null }) : actions.change({ lesson: '' });

    const state = actions.state();
    const isUntouched = lessons.some((each) => each.id === state.lesson && each.template === state.template);
    // A lesson's figures hold for the default options and list length.
    const opened = { ...initialState, lesson: id, template: lesson.template };
    actions.open(opened, isUntouched ? undefined : { entryState: { work: work ?? toFields(state) } });
  }

  const choices = lessons.map(({ id, title }, index) => [id, `${index + 1}. ${title}`]);
  const menu = dropDown('Lesson', [['', 'Lessons'], ...choices], open);
  const step = (/** @type {number} */ by) => () => {
    const next = lessons[menu.selectedIndex - 1 + by];
    if (next) open(next.id);
  };
  const previous = h('button', { click: step(-1) }, 'Previous');
  const next = h('button', { class: 'primary', click: step(1) }, 'Next');
  const measure = h('button', { click: actions.measure }, 'Time it');
  const close = h('button', { 'aria-label': 'Close the lesson', click: () => (open(''), menu.focus()) }, '×');
  const text = h('div', { 'aria-live': 'polite' });
  const strip = h('aside', { class: 'lesson' }, text, h('div', { class: 'stepper' }, measure, previous, next, close));

  return {
    menu,
    element: strip,
    draw(_, { lesson: id }) {
      const index = lessons.findIndex((each) => each.id === id);
      menu.selectedIndex = index + 1;
      strip.hidden = index < 0;
      document.title = index < 0 ? 'vtc playground' : `${lessons[index].title} · vtc playground`;
      if (index < 0 || text.dataset.lesson === id) return;
      text.dataset.lesson = id;
      const paragraphs = lessons[index].paragraphs.map((paragraph) => h('p', {}, prose(paragraph)));
      fill(text, h('h2', {}, choices[index][1]), paragraphs);
      previous.ariaDisabled = String(index === 0);
      next.ariaDisabled = String(index === lessons.length - 1);
    },
  };
}
