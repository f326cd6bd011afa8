// Applications on the real releases of Ant Design Vue, before and after `vtc fix`.
import { readCases, sharedCases, testCases } from '../support/app-cases.js';
import { onLibrary } from '../support/libraries.js';

testCases(sharedCases('library').filter(({ id }) => id.startsWith('antd')));
testCases(readCases('antd').map(onLibrary('ant-design-vue')));
