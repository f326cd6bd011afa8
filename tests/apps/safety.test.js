// Applications in which the obvious fix changes behaviour.
import { test } from 'node:test';
import { checkCase, sharedCases } from '../support/app-cases.js';

for (const one of sharedCases('safety')) test(`${one.id}: ${one.expect}`, { todo: true }, () => checkCase(one));
