// Types are equal when their names are. `leaves` counts the scalars in a value.

const scalar = (name) => ({ name, scalar: name, lanes: 1, leaves: 1 });

export const I32 = scalar('i32');
export const U32 = scalar('u32');
export const BOOL = scalar('bool');

/** A scalar for one lane, and otherwise a vector. */
export function lanesOf(name, lanes) {
  if (lanes === 1) return scalar(name);
  return {
    name: `vec${lanes}<${name}>`,
    scalar: name,
    lanes,
    leaves: lanes,
    element: scalar(name),
    count: lanes,
  };
}

export const arrayOf = (element, count) => ({
  name: `array<${element.name}, ${count}>`,
  leaves: element.leaves * count,
  element,
  count,
});

export const structOf = (name, members) => ({
  name,
  leaves: members.reduce((sum, member) => sum + member.type.leaves, 0),
  members,
});

export const isInteger = (type) => type.scalar === 'i32' || type.scalar === 'u32';

export function partsOf(type) {
  if (type.members) return type.members.map((member) => member.type);
  return Array(type.count ?? 0).fill(type.element);
}

/** Whether a value of `type` is or holds a `wanted`. Vector components count only where no address is needed. */
export function holds(type, wanted, needsAddress) {
  if (type.name === wanted.name) return true;
  if (needsAddress && type.scalar) return false;
  return partsOf(type).some((part) => holds(part, wanted, needsAddress));
}

/** An expression of type u32 for each scalar in `value`. */
export function leavesOf(value, type) {
  if (type.members) return type.members.flatMap((member) => leavesOf(`${value}.${member.name}`, member.type));
  if (type.count) return partsOf(type).flatMap((part, index) => leavesOf(`${value}[${index}]`, part));
  return [`u32(${value})`];
}
