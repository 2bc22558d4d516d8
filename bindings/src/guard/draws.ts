// A layout with no `minBindingSize` takes a buffer of any size, and WebGPU compares it with the shader's needs only
// at a draw or a dispatch. So does this.
import { explainMismatch, type GroupEntry } from './bind-group.js';
import type { Pipeline } from './pipeline.js';
import type { Fault, Reporter } from './reporter.js';
import { sizeMismatch } from './resource-rules.js';
import { afterwards, type Shadows } from './shadows.js';
import type { DrawMethod } from './types.js';

const DRAW_METHODS: DrawMethod[] = [
  'draw',
  'drawIndexed',
  'drawIndirect',
  'drawIndexedIndirect',
  'dispatchWorkgroups',
  'dispatchWorkgroupsIndirect',
];

export interface Bound {
  pipelines: WeakMap<object, Pipeline>;
  /** Only those in which the guard found no fault. */
  bindGroups: WeakMap<object, GroupEntry[]>;
}

export function watchDraws(device: object, shadows: Shadows, bound: Bound, reporter: Reporter): void {
  const watchPass = afterwards((pass) => {
    let pipeline: Pipeline | undefined;
    const groups: (GroupEntry[] | undefined)[] = [];
    shadows.interceptForLife(pass, 'setPipeline', ([object], proceed) => {
      pipeline = bound.pipelines.get(object as object);
      return proceed();
    });
    shadows.interceptForLife(pass, 'setBindGroup', ([index, object], proceed) => {
      groups[Number(index)] = bound.bindGroups.get(object as object);
      return proceed();
    });
    for (const method of DRAW_METHODS) {
      shadows.interceptForLife(pass, method, (_, proceed) =>
        reporter.handle(
          pipeline && !pipeline.isAutomatic ? faultOf(method, pipeline, groups) : undefined,
          proceed,
        ),
      );
    }
  });
  const watchEncoder = afterwards((encoder) => {
    shadows.interceptForLife(encoder, 'beginComputePass', watchPass);
    shadows.interceptForLife(encoder, 'beginRenderPass', watchPass);
  });
  shadows.intercept(device, 'createCommandEncoder', watchEncoder);
  shadows.intercept(device, 'createRenderBundleEncoder', watchPass);
}

function faultOf(
  method: DrawMethod,
  pipeline: Pipeline,
  groups: (GroupEntry[] | undefined)[],
): Fault | undefined {
  for (const variable of pipeline.variables) {
    const { group, binding, layout, type, types } = variable;
    // Implementations differ on the size that a `buffer` needs, and a draw cannot be tried out.
    if (!layout?.buffer || types[type]?.kind === 'buffer') continue;
    const resource = groups[group]?.find((entry) => entry.binding === binding)?.resource;
    const mismatch = resource?.kind === 'buffer' && sizeMismatch(layout.buffer.minBindingSize, resource);
    if (!mismatch) continue;
    const diagnostics = [explainMismatch(`setBindGroup(${group})`, binding, variable, resource, mismatch)];
    const { label, shaders } = pipeline;
    return { method, label, diagnostics, shaders, isCertain: true, isRefused: async () => true };
  }
  return undefined;
}
