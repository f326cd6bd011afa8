// Applications on the real UI libraries, before and after `vtc fix`.
import { readCases, sharedCases, testCases } from '../support/app-cases.js';
import { onLibrary } from '../support/libraries.js';

const sharedCasesOn = (library) =>
  sharedCases('library').filter(({ files }) => files['package.json'].includes(library));

// `--unsafe` migrates the entry too, which then has to start by itself.
const withOwnEntry = (one) => ({ ...one, standInEntry: one.expect !== 'restored' });

testCases([...sharedCasesOn('element-ui'), ...readCases('element').map(onLibrary('element-ui'))].map(withOwnEntry));
