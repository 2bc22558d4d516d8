const LINE_WIDTH = 64;

/** Plain data as JSON or as JavaScript, with each part that fits on one line left on one line. */
export function literal(value: unknown, syntax: 'json' | 'js', indent = ''): string {
  if (typeof value === 'string' && syntax === 'js') return `'${value}'`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const parts = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(
      ([key, item]) =>
        (isList ? '' : `${syntax === 'js' ? key : `"${key}"`}: `) + literal(item, syntax, inner),
    );
  const [open, close] = isList ? ['[', ']'] : ['{', '}'];
  const space = isList || parts.length === 0 ? '' : ' ';
  const line = `${open}${space}${parts.join(', ')}${space}${close}`;
  if (!line.includes('\n') && indent.length + line.length <= LINE_WIDTH) return line;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}
