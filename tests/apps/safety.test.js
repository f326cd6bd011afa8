// Applications in which the obvious fix changes behaviour.
import { sharedCases, testCases } from '../support/app-cases.js';

/** For those that no safe fix restores: the rule whose finding has to remain. */
const CAUSES = {
  'dynamic-slot-v-for': 'slot-attribute',
  'functional-parent': 'functional-template',
  'keycode-ime': 'key-code-modifier',
  'slot-dynamic-native': 'slot-attribute',
  'slot-elm': 'slot-attribute',
  'slot-functional-children': 'slot-attribute',
  'slot-updated': 'slot-attribute',
};

testCases(sharedCases('safety').map((one) => ({ ...one, cause: one.id in CAUSES ? [CAUSES[one.id]] : [] })));
