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
