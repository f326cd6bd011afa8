// Applications that have to start by themselves on Vue 3.
import { readCases, sharedCases, testCases } from '../support/app-cases.js';

const shared = sharedCases('script').filter(({ id }) => ['duplicate-app-id', 'globals-in-side-modules'].includes(id));

testCases([...shared, ...readCases('startup')], { standInEntry: false });
