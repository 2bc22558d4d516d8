// Umber, and naga as a witness for the stand-in. Each turns a case's entry point into a shader for `judge`, or
// into `{ refusal }`. With `buffers: [{ group, binding, bytes }]`, the shader has a job that binds them in order.
import { reflect } from '../../dist/index.js';
import { translate } from '../../dist/translate.js';
import { entryPointsOf } from './rules.js';

const UNBOUND = 99;

const isAt = (point) => (other) => other.group === point.group && other.binding === point.binding;

function sizesBuffer(slot, sizes) {
  return { slot, bytes: Buffer.from(Uint32Array.from(sizes).buffer) };
}

export function withUmber({ code, buffers, workgroups = [1, 1, 1], entryPoint, constants, options }) {
  const output = translate(code, { target: 'msl', version: '2.4', entryPoint, constants, ...options });
  if (!output.ok) return { refusal: output.diagnostics.find(({ severity }) => severity === 'error').message };
  if (!buffers) return output;
  const bound = buffers.map((buffer) => ({
    ...buffer,
    slot: output.bindings.find(isAt(buffer))?.slot ?? UNBOUND,
  }));
  const sized = output.added.filter(({ kind }) => kind === 'buffer-size');
  const sizes = [];
  for (const added of sized) sizes[added.offset / 4] = buffers.find(isAt(added)).bytes.length;
  if (sized.length > 0) bound.push(sizesBuffer(sized[0].slot, sizes));
  const job = { workgroupSize: output.workgroupSize, workgroups, buffers: bound, failsWeakExchanges: true };
  return { ...output, job };
}

/** naga-wasm takes no bindings, and gives a resource a placeholder or no attribute. */
function numberResources(code) {
  return code.replace(/^(\[\[.*\]\] )?(vertex|fragment|kernel) [^{]*/gm, (header) => {
    const counts = { buffer: 0, texture: 0, sampler: 0, threadgroup: 0 };
    return header.replaceAll(' [[user(fake0)]]', '').replace(/^[ ,] (\S+) [^[\n]*$/gm, (parameter, type) => {
      const kind =
        type.match(/sampler|threadgroup/)?.[0] ?? (/texture|depth/.test(type) ? 'texture' : 'buffer');
      return `${parameter} [[${kind}(${counts[kind]++})]]`;
    });
  });
}

export async function loadNaga() {
  const naga = await import('naga-wasm');
  // It adds `_` or a number to a name that is reserved or taken.
  const named = (items, name) =>
    items.find((item) => item.name === name) ??
    items.find((item) => new RegExp(`^${name}_\\d*$`).test(item.name));

  return ({ code: source, buffers, workgroups, entryPoint, constants }) => {
    let code;
    try {
      code = numberResources(
        naga.translate({ from: 'wgsl', source, to: 'msl', options: { langVersion: [2, 4] } }),
      );
    } catch (error) {
      return { refusal: error.message };
    }
    // It leaves out a comma that Clang 21 needs.
    code = code.replace(/(\[\[color\(\d\)) index/g, '$1, index');
    if (!buffers) return entryPointsOf(code).length > 0 ? { code } : { refusal: 'it wrote no entry point' };

    const kernel = named(entryPointsOf(code), entryPoint);
    if (!kernel) return { refusal: 'it wrote no such entry point' };
    const { entryPoints } = reflect(source, { constants }).reflection;
    const { bindings, workgroupSize } = entryPoints.find(({ name }) => name === entryPoint);
    const slotOf = (name) => Number(named(kernel.parameters, name)?.attributes[0][1] ?? UNBOUND);
    const bound = buffers.map((buffer) => ({ ...buffer, slot: slotOf(bindings.find(isAt(buffer))?.name) }));
    // A size is named after its variable's place among those of the module.
    const variables = [...source.matchAll(/\bvar\s*<\s*(?!function)[^>]*>\s*(\w+)/g)].map(([, name]) => name);
    const sizes = [...code.matchAll(/^ {4}uint size(\d+);/gm)].map(([, place]) => {
      const binding = bindings.find(({ name }) => name === variables[place]);
      return (binding && buffers.find(isAt(binding))?.bytes.length) ?? 0;
    });
    bound.push(sizesBuffer(slotOf('_buffer_sizes'), sizes));
    return { code, entryPoint: kernel.name, job: { workgroupSize, workgroups, buffers: bound } };
  };
}
