// What wgpu accepts beyond WGSL. With the dialect 'wgpu', an error at one of these becomes a hole.
import type { Diagnostic } from '../../types.js';

/** Each is the whole of the text that the core points at. */
const WORDS = [
  // Directives, attributes, address spaces and built-in values.
  /wgpu_\w+|early_depth_test|push_constant|task_payload|view_index|barycentric\w*|draw_index|per_vertex/,
  /mesh|task|payload|per_primitive|coherent|volatile/,
  // Types, their literals and their formats.
  /binding_array|[iuf]64|[iu]16|[\d.][\w.]*l[iuf]|r64uint|coop_mat\w+|coop[A-Z]\w+/,
  /textureAtomic(?:Add|And|Or|Xor|Min|Max)|debugPrintf/,
  // Ray queries.
  /acceleration_structure|ray_query|vertex_return|Ray(?:Desc|Intersection)|rayQuery[A-Z]\w+/,
  /get(?:Committed|Candidate)HitVertexPositions|RAY_FLAG_\w+|RAY_QUERY_INTERSECTION_\w+/,
];

const WORD = RegExp(`^@?(?:${WORDS.map(({ source }) => source).join('|')})$`);
const ATTRIBUTE_ONLY = /^(?:mesh|task|payload|per_primitive|coherent|volatile)$/;
const UNKNOWN =
  /^(?:unknown-(?!member)|invalid-(?:literal|address-space|attribute|template)$|outdated-syntax)/;

export function isWgpuExtension({ code, message }: Diagnostic, text: string): boolean {
  // wgpu has subgroups and the primitive's index without a directive.
  if (code === 'extension-not-enabled') return /enable (?:subgroups|primitive_index)/.test(message);
  if (code === 'invalid-template') {
    // Atomic access to a storage texture, and atomic floats.
    if (text === 'atomic' || message.startsWith("'atomic' holds")) return true;
  }
  return (
    UNKNOWN.test(code) && WORD.test(text) && (code === 'unknown-attribute' || !ATTRIBUTE_ONLY.test(text))
  );
}
