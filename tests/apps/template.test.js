// Applications whose templates are in Pug, in strings or in other files, or hold a fault that only shows when they run.
import { readCases, sharedCases, testCases } from '../support/app-cases.js';

testCases([...sharedCases('template'), ...readCases('template')]);
