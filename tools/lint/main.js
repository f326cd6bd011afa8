// Checks the includes of the C++ files that are named as arguments.
import { readFileSync } from 'node:fs';
import { layerFaults } from './layers.js';

const faults = process.argv.slice(2).flatMap((path) => layerFaults(path, readFileSync(path, 'utf8')));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
