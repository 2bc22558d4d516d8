// The JavaScript that an application needs in order to use a shader.

import { type EntryPoint, pipelineLayout, type Reflection, vertexBufferLayout } from 'umber-wgsl';
import { literal } from '../../code/literal.ts';
import { messageOf } from '../../ui/widgets.ts';

function layoutStatements(entryPoints: EntryPoint[]): string[] {
  const { bindGroupLayouts, immediateSize } = pipelineLayout(entryPoints);
  const groups = bindGroupLayouts.map((_, index) => `group${index}`);
  const immediates = immediateSize > 0 ? `, immediateSize: ${immediateSize}` : '';
  return [
    ...bindGroupLayouts.map(
      (group, index) => `const ${groups[index]} = device.createBindGroupLayout(${literal(group, 'js')});`,
    ),
    `const layout = device.createPipelineLayout({ bindGroupLayouts: [${groups.join(', ')}]${immediates} });`,
  ];
}

export function layoutCode({ entryPoints, types }: Reflection, structs: string[]): string {
  const statements: string[] = [];
  try {
    statements.push(...layoutStatements(entryPoints));
  } catch (error) {
    statements.push(`// ${messageOf(error)}`);
  }
  for (const entryPoint of entryPoints.filter(({ stage }) => stage === 'vertex')) {
    const buffer = vertexBufferLayout(entryPoint);
    if (buffer.attributes.length > 0)
      statements.push(`const ${entryPoint.name}Buffer = ${literal(buffer, 'js')};`);
  }
  for (const name of structs) {
    const type = types[name];
    if (type?.kind !== 'struct') continue;
    const offsets = Object.fromEntries(type.members.map((member) => [member.name, member.offset]));
    statements.push(`const ${name}Bytes = ${literal({ size: type.size, offsets }, 'js')};`);
  }
  return statements.join('\n\n');
}
