// Puts shaders in one unit of C++, each in a namespace, with a function that the runner calls.
import { entryPointsOf } from './rules.js';

function argumentFor({ type, attributes: [[attribute, slot]] }, sharedMemory) {
  const pointer = type.replace(/&$/, '*');
  const dereference = type.endsWith('&') ? '*' : '';
  if (attribute === 'buffer') return `${dereference}(${pointer})host::hostBuffer(${slot})`;
  if (attribute === 'threadgroup') return sharedMemory(type.slice(0, -1));
  const axes = type.endsWith('3') ? [0, 1, 2] : [0];
  return `${type}(${axes.map((axis) => `host::hostBuiltin(host::${attribute}, ${axis})`).join(', ')})`;
}

function adapt({ code, entryPoint, job }, number) {
  let variables = 0;
  const sharedMemory = (type) => `*(${type}*)host::hostShared(${variables++}, sizeof(${type}))`;
  const entryPoints = entryPointsOf(code);
  let text = code;
  // Only a kernel's variables become references, so Clang refuses a `threadgroup` one anywhere else.
  for (const { start, end } of entryPoints.filter(({ stage }) => stage === 'kernel').reverse()) {
    const body = text
      .slice(start, end)
      .replace(
        /^ +(threadgroup .*) (\w+);$/gm,
        (_, type, name) => `${type}& ${name} = ${sharedMemory(type)};`,
      );
    text = text.slice(0, start) + body + text.slice(end);
  }
  text = text.replace(/^#include <(metal_stdlib|simd\/simd\.h)>$/gm, '');
  text = text.replace(/ ([?:]) /g, ' $1 host::Branch() <<= ');
  if (!job) return text;
  const { parameters } = entryPoints.find(({ name }) => name === entryPoint);
  const list = parameters.map((parameter) => argumentFor(parameter, sharedMemory));
  return `${text}\nextern "C" void invoke_${number}() { ${entryPoint}(${list.join(', ')}); }\n`;
}

/** A shader that is alone has no namespace, and so its names clash with the library's as they do in Metal. */
export function unitOf(shaders) {
  const parts = shaders.map((shader, number) => `#line 1 "shader_${number}"\n${adapt(shader, number)}`);
  return parts.length === 1
    ? parts[0]
    : parts.map((part, i) => `namespace unit_${i} {\n${part}\n}\n`).join('');
}
