// Applications that use the instance's removed members, its changed options, or its proxies.
import { readCases, sharedCases, testCases } from '../support/app-cases.js';

const shared = [
  'array-watcher',
  'assigns-to-prop',
  'async-component',
  'class-instance-in-data',
  'event-bus',
  'mixin-before-destroy',
  'mixin-data-merge',
  'parent-in-transition',
  'private-data-key',
  'proxy-identity',
  'updated-in-transition',
];

testCases(shared.map((id) => sharedCases('script').find((one) => one.id === id)));
testCases(sharedCases('safety').filter(({ id }) => id === 'directive-self-call'));
testCases(readCases('members'));
