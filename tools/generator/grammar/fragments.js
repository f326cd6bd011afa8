// Pieces of markup in any order, which reach the states of a tokenizer that no tidy grammar does.
import { words } from '../expander.js';

const pieces =
  words(`< < > > </ / /> = = " " ' \` {{ }} { } & &amp &lt; &#10; ; <!-- --> - <! <![ <![CDATA[ ]]> ] [ <? ?>
  <!DOCTYPE <a <a <a> </a> </a <b> </b> <p> </p> <div> </div> <br> </br> <Foo <pre> </pre> <textarea <textarea> </textarea>
  </textarea <title> </title> <script> </script> <style </style> <svg> </svg> <math> <mi> <foreignObject> <template
  <template> </template> <slot a b x é 😀 _ 1 . : @ # v- v-a v-pre v-if v-slot :a .b ="a" ='b' =c class is="vue:a"`);
const spaces = [' ', ' ', '\n', '\r\n', '\r', '\t', '\f', '\u00a0', '\v'];

/** @type {import('../expander.js').Grammar} */
export const fragments = {
  fragments: ({ random }) => {
    const pickPiece = () => random.pick(random.chance(0.2) ? spaces : pieces);
    return Array.from({ length: random.pick([2, 3, 4, 6, 8, 12, 16]) }, pickPiece).join('');
  },
};
