// Applications on the real UI libraries, before and after `vtc fix`.
import { readCases, sharedCases, testCases } from '../support/app-cases.js';
import { onLibrary } from '../support/libraries.js';

const sharedCasesOn = (library) =>
  sharedCases('library').filter(({ files }) => files['package.json'].includes(library));

testCases(sharedCasesOn('element-ui'));
testCases(readCases('element').map(onLibrary('element-ui')));
