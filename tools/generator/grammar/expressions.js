// JavaScript expressions. The names are those of the oracle's binding metadata, and the aliases that loops declare.
import { words } from '../expander.js';

/** @type {import('../expander.js').Grammar} */
export const expressions = {
  name: {
    usual: words('a b c d e n p q x y h list item item i row'),
    rare: words(`Math Date JSON Number Symbol Error console window Promise require undefined NaN Infinity arguments
      $event $slots $attrs $props _ctx _cache _c _private é 名前 𠮷 Foo async of get set let static yield await type as`),
    invalid: words('class if new delete enum 1a a-b #x \\u0061 a×b @a'),
  },
  property: { usual: words('id name length value a b'), rare: words('class default new $el _x é if constructor') },
  number: {
    usual: words('0 1 2 3 10 1.5'),
    rare: words('.5 5. 1e3 1e21 1e-7 0.1 0xff 0b11 0o17 1_000 10n 010 09 123456789012345678901234 4294967295'),
    invalid: words('1_ 1__0 0x 1e 1.5n 0b2 1.a'),
  },
  string: {
    usual: ["'s'", "''", "'a b'", "'on'", "'1'"],
    rare: [
      ...words(String.raw`"d" '\'' '\\' '\n' '\x41' '\u00e9' '\u{1F600}' '\0' '\101' '\ud800' '<b>' '&' '&amp;' 'é😀'`),
      ...words(`'a|b' 'a;b' 'a,b' ')' '}}' '{{' '/*' '//' '"' 'a.b' '$event'`),
      "'x  y'",
      "' in '",
      "'a\\\nb'",
      "'\u2028'",
    ],
    invalid: ["'open", "'\\u12'", "'\\xg'", "'a\nb'"],
  },
  regex: {
    usual: words(String.raw`/a/ /a|b/g /[/|]/ /\d+\//i /^(a)\1$/`),
    rare: words(String.raw`/(?<n>a)\k<n>/ /\p{L}/u /(?<=a)b/s /a{2,}?/ /=/ /'/ /[a-z]/dy /[\w--a]/v /{/ /\8/`),
    invalid: words(String.raw`/(/ /a/gg /a/x /[b-a]/ /+/ /a{2,1}/ /(?<n>a)(?<n>b)/ /\-/u /(?a)/ /a`),
  },
  literal: { usual: words('«number» «string» «string» true false null'), rare: words('«regex» this undefined `t`') },
  binaryOperator: {
    usual: words('+ + - * / === !== > < && ||'),
    rare: words('% ** == != <= >= << >> >>> & | ^ ?? in instanceof'),
  },
  assignmentOperator: { usual: words('= = +='), rare: words('-= *= /= %= **= <<= >>= >>>= &= |= ^= &&= ||= ??=') },
  gap: { usual: [' '], rare: ['', '  ', '\n', '\r\n  ', '\t', ' /* c */ ', ' // c\n', '\u00a0'] },

  path: {
    leaf: ['«name»'],
    usual: words('«path».«property» «path».«property» «path»[«expression»] «path»[0] «path»[«string»]'),
    rare: [
      ...words('«path»?.«property» «path»?.[«name»] this.«property» («path») «path»!.«property» «name»().«property»'),
      '«path» . «property»',
      '«path»\n.«property»',
      '«path»[ «name» ]',
    ],
  },
  argument: { usual: ['«expression»', '«name»', '$event'], rare: ['...«name»', '«function»'] },
  arguments: { usual: ['()', '(«argument»)', '(«argument», «argument»)'], rare: ['(«argument»,)', ' ( )'] },
  call: {
    usual: ['«name»«arguments»', '«path»«arguments»'],
    rare: ['«path»?.«arguments»', '«call».«property»«arguments»', 'new «name»«arguments?»', '(«function»)«arguments»'],
  },
  array: {
    usual: ['[]', '[«expression»]', '[«expression», «expression»]'],
    rare: ['[, «expression»,,]', '[...«expression», «name»]'],
  },
  key: {
    usual: words("a b active 'is-on' color"),
    rare: words('[«expression»] 1 class default __proto__ get async "q" 0x10 é'),
  },
  member: {
    usual: ['«key»: «expression»', '«key»: «expression»', '«name»'],
    rare: [
      '...«expression»',
      '«key»«parameters» «body»',
      'get «key»() «body»',
      'set «key»(«pattern») «body»',
      'async «key»() { await «name» }',
      '*«key»() { yield «name» }',
      'async *«key»() «body»',
    ],
    invalid: ['«name» = 1', '«key»', '«key»:', 'get a(b) {}', '__proto__: a, __proto__: b'],
  },
  object: {
    usual: ['{ «member» }', '{ «member», «member» }'],
    rare: ['{}', '{«member»,}', '{\n  «member»,\n  «member»\n}'],
  },
  operand: { leaf: ['«name»', '«literal»'], usual: ['«path»', '«call»', '(«expression»)'], rare: ['«expression»'] },
  assignment: {
    usual: ['«path» «assignmentOperator» «expression»', '«name» = «expression»', '«path»++', '--«name»'],
    rare: [
      '[«name», «path»] = «expression»',
      '[«name» = «operand», ...«name»] = «name»',
      '({ «name» } = «expression»)',
      '({ «key»: «path», «name» = «operand», ...«name» } = «name»)',
      '(«name») = «operand»',
      '«name» = «name» = «operand»',
    ],
    invalid: [
      '1 = a',
      'a() = 1',
      'a?.b = 1',
      'a + b = c',
      '[a + 1] = b',
      '({ a }) = b',
      '++a++',
      'a()++',
      '[...a, b] = c',
    ],
  },
  expression: {
    leaf: ['«name»', '«name»', '«name»', '«path»', '«literal»'],
    usual: [
      '«path»',
      '«call»',
      '«operand»«gap»«binaryOperator»«gap»«operand»',
      '«operand» «binaryOperator» «operand» «binaryOperator» «operand»',
      '«operand» ? «expression» : «expression»',
      '!«operand»',
      '«array»',
      '«object»',
      '`t ${«expression»}`',
      '«constant»',
    ],
    rare: [
      ...words('-«operand» +«operand» ~«operand» («expression») «assignment» «function» «class» «name»`a${«name»}b`'),
      ...words('«typed» «typed» «typed» import(«path».a) `${`${«name»}`}\\`\n` «name»?.5:1'),
      'typeof «operand»',
      'void «operand»',
      'delete «path»',
      '«operand», «operand»',
      '/* c */ «expression»',
      '«expression» // c',
    ],
    invalid: [
      ...words(
        '«name». («name» «name») [«name» {«name» `${a `\\u` a?.`t` import.meta new.target super.a <b/> ... () a..b',
      ),
      ...['«name» «name»', '«name» +', '«name» ? «name»', '«name»;', '«name»; «name»', 'a ?? b || c', '-a ** b', ' '],
      ...['await «name»', 'yield «name»', 'new a?.b()', 'a /* c', 'a |> b', '#x in a', '«statement»', 'a <!-- b'],
    ],
  },

  // What Vue 3 treats as constant, and runs when it turns static nodes into a string.
  primitive: {
    leaf: ['«number»', '«string»', '«string»', 'true', 'false', 'null'],
    usual: ['«primitive» «binaryOperator» «primitive»', '(«primitive»)', '«primitive» ? «primitive» : «primitive»'],
    rare: [
      ...words('!«primitive» -«primitive» +«primitive» ~«primitive» `a${«primitive»}`'),
      'typeof «primitive»',
      'void 0',
    ],
  },
  constant: {
    leaf: ['«primitive»'],
    usual: [
      '«primitive»',
      '[«constant», «constant»]',
      '{ «key»: «constant» }',
      '{ a: «constant», fontSize: «primitive» }',
    ],
    rare: ['[]', '{}', 'undefined', 'NaN', 'Math', 'Math.PI', '«regex»', '(() => 1)()', "'a'.length", '1 as number'],
  },
};
