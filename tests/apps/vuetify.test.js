// Applications on the real Vuetify, before and after `vtc fix`.
import { readCases, sharedCases, testCases } from '../support/app-cases.js';
import { onLibrary } from '../support/libraries.js';

testCases(sharedCases('library').filter(({ files }) => files['package.json'].includes('vuetify')));
testCases(readCases('vuetify').map(onLibrary('vuetify')));
