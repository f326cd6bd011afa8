// Turning `slot` and `slot-scope` into v-slot, wherever the obvious rewrite would change what is rendered.
import { readCases, testCases } from '../support/app-cases.js';

testCases(readCases('slots'));
