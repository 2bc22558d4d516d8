// Checks a bind group against its layout, and explains each fault in the shader's own names.
import type { BindGroupLayoutEntry, PipelineDiagnostic } from '../pipeline/descriptor-types.js';
import type { Capabilities } from './capabilities.js';
import type { Pipeline, Variable } from './pipeline.js';
import { type Mismatch, mismatchesOf } from './resource-rules.js';
import type { Resource } from './resources.js';

/** What the guard knows of a `GPUBindGroupLayout`. */
export interface GroupLayout {
  entries: BindGroupLayoutEntry[];
  /** The pipeline that it came from or was last used in, which gives its entries their names. */
  user?: { pipeline: Pipeline; group: number };
}

export interface GroupEntry {
  binding: number;
  resource: Resource | undefined;
}

const NOWHERE = { offset: 0, length: 0, line: 0, column: 0 };
const MAX_MEMBERS_SHOWN = 32;

function error(
  code: string,
  field: string,
  message: string,
  variable?: Variable,
  note?: string,
): PipelineDiagnostic {
  const notes = note ? [{ ...NOWHERE, stage: null, message: note }] : [];
  const place = { ...(variable?.span ?? NOWHERE), stage: variable?.stage ?? null };
  return { severity: 'error', code, message, ...place, field, notes, fixes: [] };
}

function nameOf(binding: number, variable: Variable | undefined): string {
  return variable
    ? `'${variable.name}' at @group(${variable.group}) @binding(${binding})`
    : `binding ${binding}`;
}

export function checkBindGroup(
  layout: GroupLayout,
  entries: GroupEntry[],
  device: Capabilities,
): PipelineDiagnostic[] {
  const { pipeline, group } = layout.user ?? {};
  const variableAt = (binding: number) =>
    pipeline?.variables.find((variable) => variable.group === group && variable.binding === binding);
  const errors: PipelineDiagnostic[] = [];
  const seen = new Set<number>();
  entries.forEach(({ binding, resource }, i) => {
    const slot = layout.entries.find((entry) => Math.trunc(entry.binding) === binding);
    if (seen.has(binding)) {
      const message = `${nameOf(binding, variableAt(binding))} has more than one entry`;
      errors.push(error('invalid-descriptor', `entries[${i}].binding`, message, variableAt(binding)));
    } else if (!slot) {
      errors.push(explainExtra(`entries[${i}].binding`, binding, variableAt(binding), pipeline));
    } else if (resource) {
      for (const mismatch of mismatchesOf(slot, resource, device)) {
        errors.push(
          explainMismatch(`entries[${i}].resource`, binding, variableAt(binding), resource, mismatch),
        );
      }
    }
    seen.add(binding);
  });
  for (const binding of layout.entries.map((entry) => Math.trunc(entry.binding))) {
    if (seen.has(binding)) continue;
    const message = `${nameOf(binding, variableAt(binding))} is in the layout, but has no entry`;
    errors.push(error('missing-binding', 'entries', message, variableAt(binding)));
  }
  return errors;
}

function explainExtra(
  field: string,
  binding: number,
  variable?: Variable,
  pipeline?: Pipeline,
): PipelineDiagnostic {
  const message = `${nameOf(binding, variable)} is not in the layout`;
  if (!pipeline?.isAutomatic) return error('binding-mismatch', field, message, variable);
  if (!variable) return error('binding-mismatch', field, `${message}: the shader declares nothing there`);
  const users = pipeline.entryPointNames.map((name) => `'${name}'`).join(' or ');
  const use = `_ = ${variable.addressSpace === 'handle' ? '' : '&'}${variable.name};`;
  const note = `remove the entry, or keep the variable by writing '${use}' in ${users}`;
  return error(
    'binding-mismatch',
    field,
    `${message}: 'auto' dropped it, as it is not used by ${users}`,
    variable,
    note,
  );
}

export function explainMismatch(
  field: string,
  binding: number,
  variable: Variable | undefined,
  { kind, label }: Resource,
  { code = 'binding-mismatch', needs, given, isShort }: Mismatch,
): PipelineDiagnostic {
  const message = `${nameOf(binding, variable)} needs ${needs}, but the ${kind}${label && ` '${label}'`} ${given}`;
  return error(
    code,
    field,
    message,
    variable,
    isShort && variable ? describeLayout(variable.type, variable.types) : undefined,
  );
}

/** The bytes of the variable's struct, or of its array's: each member, and each stretch of padding. */
function describeLayout(name: string, types: Variable['types']): string | undefined {
  const type = types[name];
  if (type?.kind === 'array') {
    const struct = describeLayout(type.element, types);
    return `each element of '${name}' takes ${type.stride} bytes${struct ? `, and ${struct}` : ''}`;
  }
  if (type?.kind !== 'struct') return undefined;
  const width = `${type.size}`.length;
  const row = (from: number, to: number, what: string) =>
    `${`${from}`.padStart(width)}..${`${to}`.padEnd(width)}  ${what}`;
  const rows = type.members.slice(0, MAX_MEMBERS_SHOWN).flatMap((member, i) => {
    const [end, next] = [member.offset + member.size, type.members[i + 1]?.offset ?? type.size];
    return [
      row(member.offset, end, `${member.name}: ${member.type}`),
      ...(end < next ? [row(end, next, '(padding)')] : []),
    ];
  });
  if (type.members.length > MAX_MEMBERS_SHOWN) rows.push('…');
  return [`'${name}' is laid out in ${type.size} bytes:`, ...rows].join('\n');
}
