// The ways in which Umber's verdict may differ from Tint's. docs/conformance.md gives the reason for each.

const says = ({ message = '' }, pattern) => pattern.test(message);

/** Each is a name, and a test of { code, umber, tint }. */
export const KNOWN_DIFFERENCES = [
  ['Tint aborts', ({ tint }) => tint.verdict === 'crash'],
  [
    'A skipped operand is not constant',
    ({ code, umber }) =>
      (umber.code === 'not-constant' && /(?:&&|\|\|)[^;]*$/.test(code.slice(0, umber.offset))) ||
      (says(umber, /size is an override/) && /\bfalse\s*&&|\btrue\s*\|\|/.test(code)),
  ],
  [
    'A constant argument in a skipped operand',
    ({ code, tint }) =>
      /\bfalse\s*&&|\btrue\s*\|\|/.test(code) && says(tint, /argument of '\w+' must be a const-expression/),
  ],
  [
    'An exponent beyond 32 bits',
    ({ code }) => /ldexp/.test(code) && /= \(?-?\d{10,}(?:-1\))?; let r = ldexp/.test(code),
  ],
  [
    'Constant edges far apart',
    ({ code, umber, tint }) =>
      umber.verdict === 'valid' && /smoothstep/.test(code) && says(tint, /'\S+ - \S+' cannot be represented/),
  ],
  [
    'A view through an unsized parameter',
    ({ code, tint }) =>
      /ptr<\w+,\s*buffer\s*[,>]/.test(code) && says(tint, /minimum view size|invalid buffer size/),
  ],
  ['A long hexadecimal significand', ({ tint }) => says(tint, /mantissa is too large for hex float/)],
  [
    'A hexadecimal float that a double cannot hold',
    ({ umber }) => says(umber, /'0x(?:[\w.]{14,}p\S+|\S+p-\d{4,})[fh]' cannot be represented exactly/i),
  ],
  ['An override-expression in dead code', ({ umber, tint }) => umber.hasDeadCode && tint.verdict === 'valid'],
  [
    'A subgroup size that no device has',
    ({ umber, tint }) => tint.verdict === 'valid' && says(umber, /no device has subgroups/),
  ],
  [
    'A shift of a swizzle',
    ({ umber, tint }) => umber.verdict === 'valid' && says(tint, /bit width of the lhs, which is 0/),
  ],
];

export function explainDifference(difference) {
  return KNOWN_DIFFERENCES.find(([, applies]) => applies(difference))?.[0];
}
