// The router, the store, i18n and scoped styles, in whole applications on both runtimes.
import { readCases, testCases } from '../support/app-cases.js';

testCases(readCases('router'));
