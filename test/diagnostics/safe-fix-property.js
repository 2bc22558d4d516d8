// The promise of a safe fix: it loses no comment, and if it makes a faulty shader valid, that is the original again.
import { isDeepStrictEqual } from 'node:util';
import { applyFixes, compile, validate } from '../../dist/index.js';
import { commentsOf, describeFault, withCommentsNear, withFault } from './faults.js';

/** Faults that destroy what no tool can know, and leave text whose one reading is another shader. */
const EXCEPTIONS = {
  // `max(v.x, 0.0)` without its swizzle, or a misspelt `max4(v, 0.0)`, is `max(v, 0.0)`, which is common in GLSL and means a vector of zeros.
  'a vector beside a scalar': ({ kind, old }, fixes) =>
    (kind === 'misspelling' || /^\.[xyzwrgba]+$/.test(old)) && fixes.startsWith("write 'vec"),
  // `vec2f(id.xy)` that loses a letter is `vec2f(id.y)`, which is how GLSL splats an integer.
  'a swizzle cut to one component': ({ kind, old }, fixes) =>
    kind === 'misspelling' && /^[xyzwrgba]{2}$/.test(old) && /^write 'f32\(\w+\.[xyzwrgba]\)'$/.test(fixes),
  // `var i = 0.0` makes a float of the counter, and then `i++` does mean `i += 1`.
  'a float counter': ({ kind }, fixes) => kind === 'float literal' && /^use '[+-]= 1'/.test(fixes),
  // Both signs do where a texture function takes an integer, so `0u` that became `0.0` comes back as `0`.
  'the other integer type': ({ kind, old }, fixes) =>
    kind === 'float literal' && fixes === `write '${parseInt(old, 10)}'`,
  // Nothing that is left shows `@invariant`, or a location other than the first.
  'a lost attribute': ({ old }, fixes) =>
    /@invariant|@location\([1-9]|@interpolate\(flat, */.test(old) && /^add '.*@/.test(fixes),
  // `a + 1` without its `a` is `+1`, which is 1 in every language that has it.
  'a lost left operand': ({ kind }, fixes) => kind === 'lost token' && fixes === "remove '+'",
};

/**
 * @returns What became of the fault: 'unnoticed', 'no safe fix', 'still invalid', 'restored', the name of an
 *   exception, or else 'broken' with a `complaint`.
 */
export function tryFault(source, spirv, fault, randomBelow) {
  const plain = withFault(source, fault);
  const faulty = randomBelow(2) === 0 ? plain : withCommentsNear(plain, fault.index, randomBelow);
  const { ok, diagnostics } = validate(faulty);
  if (ok) return { outcome: 'unnoticed' };
  const fixed = applyFixes(faulty, diagnostics, { safeOnly: true });
  if (fixed === faulty) return { outcome: 'no safe fix' };

  const fixes = diagnostics.flatMap((each) => each.fixes.find(({ safe }) => safe)?.message ?? []).join('; ');
  const broken = (what) => ({
    outcome: 'broken',
    complaint: `${describeFault(source, fault)}: "${fixes}" ${what}`,
    fixes,
    fixed,
  });
  if (!isDeepStrictEqual(commentsOf(fixed).sort(), commentsOf(faulty).sort()))
    return broken('lost a comment');
  const result = compile(fixed);
  if (!result.ok) return { outcome: 'still invalid' };
  if (isDeepStrictEqual(result.spirv, spirv)) return { outcome: 'restored' };
  const exception = Object.keys(EXCEPTIONS).find((name) => EXCEPTIONS[name](fault, fixes));
  return exception ? { outcome: exception } : broken('gave other SPIR-V');
}
