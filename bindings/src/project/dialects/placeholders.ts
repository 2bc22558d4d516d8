// Text that the host replaces, such as `{FORMAT}`, and the tags of template engines such as Handlebars.
import { HOLE, type Range } from '../mapped-text.js';
import type { Directive } from './directives.js';
import { negated } from './expressions.js';

/** Its one group is the name. A form such as `{{NAME}}` cannot be WGSL, and so may hold any expression. */
export function placeholderPattern(form: string): RegExp {
  const [opener = '', closer = ''] = form.split('NAME');
  const [before, after] = [opener, closer].map((part) => part.replace(/\W/g, '\\$&'));
  const isWide = opener.length > 1 && closer.endsWith('}');
  const name = isWide
    ? '(?!\\s*\\})([^;{}]{1,500}?)'
    : '(?!(?:break|continue|discard|return)\\b)([A-Za-z_]\\w*?)';
  // `#{A}` and `${A}` are forms of their own, and `a::{b}` is an import.
  const notAfter = opener === '{' ? '[#$]|::' : '[#$]';
  return RegExp(`(?<!${notAfter})${before}${name}${after || '(?!\\w)'}`, 'g');
}

/** Gives the code with a hole for each. */
export function findPlaceholders(
  whole: string,
  forms: readonly string[],
): { code: string; directives: Directive[] } {
  const directives: Directive[] = [];
  let code = whole;
  for (const form of forms) {
    code = code.replace(placeholderPattern(form), (found: string, inside: string, offset: number) => {
      const [name, range] = [inside.replace(/^[-~\s]+|[-~\s]+$/g, ''), { offset, length: found.length }];
      const isTemplate = form.startsWith('{{') || form.startsWith('{%');
      directives.push((isTemplate && readTag(name, found, range)) || { kind: 'value', name, ...range });
      return HOLE.padEnd(found.length);
    });
  }
  return { code, directives };
}

/** The conditions and includes that Handlebars, Jinja and their kin have in common. */
function readTag(tag: string, written: string, range: Range): Directive | undefined {
  if (/^(?:\/if|\/unless|endif)$/.test(tag)) return { kind: 'endif', ...range };
  if (tag === 'else') return { kind: 'else', ...range };
  const [, keyword, test] = /^#?(if|unless|elif|else if)\s+(.+)/.exec(tag) ?? [];
  if (keyword && test) {
    const name = { kind: 'name', name: test } as const;
    const condition = keyword === 'unless' ? negated(name) : name;
    return { kind: keyword.startsWith('el') ? 'elif' : 'if', condition, ...range };
  }
  const path = /^#?include\s+["'](.+)["']$/.exec(tag)?.[1];
  if (!path) return undefined;
  const pathAt = { offset: range.offset + written.indexOf(path), length: path.length };
  return { kind: 'include', path, pathAt, isOnce: false, ...range };
}
