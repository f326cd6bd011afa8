import lessons from 'vtc:lessons';
import { fill, h, prose } from '../ui/dom.js';
import { dropDown } from '../ui/page.js';
import { initialState } from './state.js';

/** @import { State } from './state.js' */

/**
 * The menu of lessons, and the strip that explains the open one.
 * @param {(changes: Partial<State>) => void} change
 */
export function lessonGuide(change) {
  /** @param {string} id Empty to close the lesson and keep its template. */
  function open(id) {
    const lesson = lessons.find((each) => each.id === id);
    // A lesson's figures hold for the default options and list length.
    change(lesson ? { ...initialState, lesson: id, template: lesson.template } : { lesson: '' });
  }

  const choices = lessons.map(({ id, title }, index) => [id, `${index + 1}. ${title}`]);
  const menu = dropDown('Lesson', [['', 'Lessons'], ...choices], open);
  const step = (/** @type {number} */ by) => () => {
    const next = lessons[menu.selectedIndex - 1 + by];
    if (next) open(next.id);
  };
  const previous = h('button', { click: step(-1) }, 'Previous');
  const next = h('button', { class: 'primary', click: step(1) }, 'Next');
  const close = h('button', { 'aria-label': 'Close the lesson', click: () => (open(''), menu.focus()) }, '×');
  const text = h('div', { 'aria-live': 'polite' });
  const strip = h('aside', { class: 'lesson' }, text, h('div', { class: 'stepper' }, previous, next, close));

  return {
    menu,
    strip,
    show(/** @type {string} */ id) {
      const index = lessons.findIndex((each) => each.id === id);
      menu.selectedIndex = index + 1;
      strip.hidden = index < 0;
      if (index < 0 || text.dataset.lesson === id) return;
      text.dataset.lesson = id;
      const paragraphs = lessons[index].paragraphs.map((paragraph) => h('p', {}, prose(paragraph)));
      fill(text, h('h2', {}, choices[index][1]), paragraphs);
      previous.ariaDisabled = String(index === 0);
      next.ariaDisabled = String(index === lessons.length - 1);
    },
  };
}
