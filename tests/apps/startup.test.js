// Applications that have to start by themselves on Vue 3.
import { readCases, testCases } from '../support/app-cases.js';

testCases(readCases('startup'), { standInEntry: false });
