// All that reads JavaScript and HTML. It is most of the tools' size, and many projects need none of it.
export { parse } from '@babel/parser';
export { scriptShaders, scriptTemplates } from './script-shaders.js';
