// Applications on real third-party packages, before `vtc fix` and on the packages' successors after it.
import { readCases, testCases } from '../support/app-cases.js';

testCases(readCases('packages').map((one) => ({ ...one, standInEntry: one.expect !== 'restored' })));
