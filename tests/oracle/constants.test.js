// Vue 3 runs the constants of a stringified run, where vtc folds them. Nothing here may count as a deviation.
import { test } from 'node:test';
import { words } from '../../tools/generator/expander.js';
import { selectSets } from '../../tools/oracle/option-sets.js';
import { assertConforms } from './assert-conforms.js';

const operands = words(
  `0 (-0) 1 (-7) 2.5 33 4294967297 1e21 (0/0) '' '2' 'a' '\\uffff' '😀' true false null (void(0))`,
);

function stringified(name, expressions) {
  const shown = expressions.map((code) => `<b>{{ ${code} }}</b>`).join('');
  return { name, kind: 'html', source: `<div>${'<i id="a"/>'.repeat(5)}${shown}</div>` };
}

test('every operator gives what JavaScript gives, on every pair of operands', (t) => {
  const binary = words('+ - * / % & | ^ << >> >>> == != === !== < <= > >= && || ??').flatMap((operator) =>
    operands.map((left) =>
      stringified(
        `${left} ${operator}`,
        operands.map((right) => `${left} ${operator} ${right}`),
      ),
    ),
  );
  const unary = words('+ - ~ ! typeof void').map((operator) =>
    stringified(
      operator,
      operands.map((operand) => `${operator} ${operand}`),
    ),
  );
  // JavaScript leaves the last digit of any other power to the engine.
  const powers = stringified('**', words(`2**10 '2'**-2 (-7)**3 (-7)**2.5 0**0 1**(1/0) (-1)**(0/0) (0/0)**0`));
  assertConforms(t, [...binary, ...unary, powers], selectSets('v3'));
});
