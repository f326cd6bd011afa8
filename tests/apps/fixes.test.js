// The fixes of the template rules, in the applications where a simpler fix would change behaviour.
import { readCases, testCases } from '../support/app-cases.js';

testCases(readCases('fixes'));
