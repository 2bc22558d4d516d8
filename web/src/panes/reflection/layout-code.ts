// The JavaScript that an application needs in order to use a shader.

import { type EntryPoint, pipelineLayout, type Reflection, vertexBufferLayout } from 'umber-wgsl';
import { literal } from '../../code/literal.ts';
import { entryPointsOf } from '../../inputs/stages.ts';
import { messageOf } from '../../ui/widgets.ts';

const MAX_PIPELINES = 40;

export interface LayoutCode {
  script: string;
  /** Why each layout that the script lacks is missing. */
  problems: string[];
}

const feeds = (vertex: EntryPoint, fragment: EntryPoint): boolean =>
  fragment.inputs.every(
    ({ location, type }) =>
      location === undefined ||
      vertex.outputs.some((output) => output.location === location && output.type === type),
  );

/** Each compute stage, each vertex stage with each fragment stage that it can feed, and the stages left over. */
function pipelinesOf(reflection: Reflection): EntryPoint[][] {
  const [vertices, fragments] = [entryPointsOf(reflection, 'vertex'), entryPointsOf(reflection, 'fragment')];
  const pairs = vertices.flatMap((vertex) =>
    fragments.filter((fragment) => feeds(vertex, fragment)).map((fragment) => [vertex, fragment]),
  );
  const paired = new Set(pairs.flat());
  return [
    ...reflection.entryPoints
      .filter((entryPoint) => !paired.has(entryPoint))
      .map((entryPoint) => [entryPoint]),
    ...pairs,
  ];
}

/** The only pipeline has `layout` and `group0`. Each of several has its entry points' names before those. */
function layoutStatements(entryPoints: EntryPoint[], isOnly: boolean): string[] {
  const { bindGroupLayouts, immediateSize } = pipelineLayout(entryPoints);
  const prefix = entryPoints.map(({ name }) => name).join('_');
  const groups = bindGroupLayouts.map((_, index) => `${isOnly ? 'group' : `${prefix}Group`}${index}`);
  const immediates = immediateSize > 0 ? `, immediateSize: ${immediateSize}` : '';
  return [
    ...bindGroupLayouts.map(
      (group, index) => `const ${groups[index]} = device.createBindGroupLayout(${literal(group, 'js')});`,
    ),
    `const ${isOnly ? 'layout' : `${prefix}Layout`} = device.createPipelineLayout({ bindGroupLayouts: [${groups.join(', ')}]${immediates} });`,
  ];
}

export function layoutCode(reflection: Reflection, structs: string[]): LayoutCode {
  const { entryPoints, types } = reflection;
  const pipelines = pipelinesOf(reflection);
  const statements: string[] = [];
  const problems =
    pipelines.length > MAX_PIPELINES ? [`Only the first ${MAX_PIPELINES} pipelines have layouts here.`] : [];
  for (const stages of pipelines.slice(0, MAX_PIPELINES)) {
    try {
      statements.push(...layoutStatements(stages, pipelines.length === 1));
    } catch (error) {
      problems.push(`No layout fits ${stages.map(({ name }) => name).join(' with ')}: ${messageOf(error)}.`);
    }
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
  return { script: statements.join('\n\n'), problems };
}
