// The parsers of JavaScript and HTML. They are most of the tools' size, and many projects need neither.
export { parse as parseScript } from '@babel/parser';
export { Parser as MarkupParser } from 'htmlparser2';
