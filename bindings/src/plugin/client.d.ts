// `umber-wgsl/client`: the types of the imports that the plugin provides. A pattern can have only one `*`,
// so an import with parameters names its form last, as in `./a.wgsl?variant=fast&spirv`.

declare module '*.wgsl' {
  const source: string;
  export default source;
}
declare module '*.wesl' {
  export { default } from '*.wgsl';
}
declare module '*&text' {
  export { default } from '*.wgsl';
}

declare module '*.wgsl?spirv' {
  const spirv: Uint32Array<ArrayBuffer>;
  export default spirv;
}
declare module '*.wesl?spirv' {
  export { default } from '*.wgsl?spirv';
}
declare module '*&spirv' {
  export { default } from '*.wgsl?spirv';
}

declare module '*.wgsl?reflect' {
  const reflection: import('umber-wgsl').Reflection;
  export default reflection;
}
declare module '*.wesl?reflect' {
  export { default } from '*.wgsl?reflect';
}
declare module '*&reflect' {
  export { default } from '*.wgsl?reflect';
}

declare module '*.wgsl?glsl' {
  /** By the entry point's name. */
  const translations: Record<string, import('umber-wgsl/translate').Translation>;
  export default translations;
}
declare module '*.wesl?glsl' {
  export { default } from '*.wgsl?glsl';
}
declare module '*&glsl' {
  export { default } from '*.wgsl?glsl';
}
declare module '*.wgsl?hlsl' {
  export { default } from '*.wgsl?glsl';
}
declare module '*.wesl?hlsl' {
  export { default } from '*.wgsl?glsl';
}
declare module '*&hlsl' {
  export { default } from '*.wgsl?glsl';
}
declare module '*.wgsl?msl' {
  export { default } from '*.wgsl?glsl';
}
declare module '*.wesl?msl' {
  export { default } from '*.wgsl?glsl';
}
declare module '*&msl' {
  export { default } from '*.wgsl?glsl';
}
