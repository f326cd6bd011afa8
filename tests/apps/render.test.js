// Render functions, functional components and JSX, on the real runtimes.
import { readCases, sharedCases, testCases } from '../support/app-cases.js';

testCases(sharedCases('script').filter(({ id }) => id === 'render-h-argument'));
testCases(readCases('render'));
