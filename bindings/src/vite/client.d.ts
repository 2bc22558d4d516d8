// `umber-wgsl/client`: the types of the imports that the plugin provides.

declare module '*.wgsl' {
  const source: string;
  export default source;
}

declare module '*.wgsl?spirv' {
  const spirv: Uint32Array<ArrayBuffer>;
  export default spirv;
}

declare module '*.wgsl?reflect' {
  const reflection: import('umber-wgsl').Reflection;
  export default reflection;
}
