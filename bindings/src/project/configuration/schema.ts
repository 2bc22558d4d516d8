// The JSON Schema of the configuration. The package ships it, and `read.ts` holds a file to it.
import { browserNames, lintRules, lintSeverities } from '../../editor/lint-rules.js';
import { DIALECTS } from './types.js';

/** The part of JSON Schema that is used here. */
export interface Schema {
  description?: string;
  type?: JsonType | JsonType[];
  enum?: readonly (string | number)[];
  anyOf?: Schema[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  pattern?: string;
  /** VS Code's keyword for what `pattern` asks. */
  patternErrorMessage?: string;
  items?: Schema;
  minItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema | false;
}

export type JsonType = 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean' | 'null';

const listOf = (items: Schema): Schema => ({ type: 'array', items });
const mapOf = (values: Schema): Schema => ({ type: 'object', additionalProperties: values });
const record = (properties: Record<string, Schema>): Schema => ({
  type: 'object',
  properties,
  additionalProperties: false,
});
const described = (description: string, schema: Schema): Schema => ({ description, ...schema });
const matching = (pattern: string, patternErrorMessage: string): Schema => ({
  type: 'string',
  pattern,
  patternErrorMessage,
});

const text: Schema = { type: 'string', minLength: 1 };
const name = matching('^[^\\s!-/:-@\\[-^`{-~0-9][^\\s!-/:-@\\[-^`{-~]*$', 'a name, such as SHADOWS');
const defines: Schema = { ...mapOf({ type: ['boolean', 'number', 'string'] }), propertyNames: name };

export const SCHEMA = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'umber.config.json',
  ...record({
    $schema: text,
    include: described('Globs for the files to look for shaders in. Default: all.', listOf(text)),
    ignore: described('Globs for files to leave out, besides those that Git ignores.', listOf(text)),
    dialects: described(
      'The extensions of WGSL that files may use. Default: all but wgpu.',
      listOf({ enum: DIALECTS }),
    ),
    groups: described(
      'Each list holds the files that the host joins into one shader, in order.',
      listOf({ ...listOf(text), minItems: 1 }),
    ),
    statements: described('Globs for files of statements that the host puts into a function.', listOf(text)),
    placeholders: described(
      'The forms of text that the host replaces, with NAME standing for any name.',
      listOf(matching('^(\\S+NAME\\S*|NAME\\S+)$', 'a form that holds NAME and more, such as {NAME}')),
    ),
    external: described(
      'For each glob, the names that the host declares and the extensions that it enables.',
      mapOf(listOf({ anyOf: [name, matching('^enable \\w+$', "a directive, such as 'enable f16'")] })),
    ),
    includePaths: described('Folders in which #include and #import look for files.', listOf(text)),
    includeOnce: described('Whether a shader takes in each included file only once.', { type: 'boolean' }),
    packages: described('For each package, the folder of its modules, or null if only the host has them.', {
      ...mapOf({ type: ['string', 'null'] }),
      propertyNames: text,
    }),
    defines: described('Values for conditions and placeholders. False means not defined.', defines),
    variants: described(
      'Named sets of defines. Each is checked in full: what it does not define is off.',
      mapOf({
        ...record({
          files: described('Globs for the shaders that have this variant. Default: all.', listOf(text)),
          defines,
        }),
        required: ['defines'],
      }),
    ),
    device: described(
      'The device that the shaders must suit. With it, entry points are checked against its limits.',
      record({
        featureLevel: { enum: ['core', 'compatibility'] },
        features: described('Such as shader-f16. Default: all.', listOf(text)),
        languageFeatures: described("WGSL's language extensions. Default: all.", listOf(text)),
        limits: described("Those that differ from WebGPU's defaults.", {
          ...mapOf({ type: 'integer', minimum: 0 }),
          propertyNames: matching('^(max|min)[A-Z]', 'the name of a limit, such as maxBindGroups'),
        }),
      }),
    ),
    lint: record({
      rules: described(
        'The severity of each rule.',
        record(Object.fromEntries(Object.keys(lintRules).map((rule) => [rule, { enum: lintSeverities }]))),
      ),
      browsers: described('Warn of what these browsers refuse.', listOf({ enum: browserNames })),
    }),
    format: record({
      indent: described('A number of spaces, or "tab".', {
        anyOf: [{ type: 'integer', minimum: 1, maximum: 16 }, { enum: ['tab'] }],
      }),
      width: described('The longest line. Default: 100.', { type: 'integer', minimum: 20, maximum: 1000 }),
    }),
  }),
};
