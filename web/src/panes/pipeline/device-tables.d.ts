/** web/device-tables.ts makes it. */
declare module 'virtual:device-tables' {
  /** Each feature, with all that it implies. */
  export const FEATURES: Record<string, string[]>;
  /** The defaults of the limits that bear on pipelines. */
  export const LIMITS: Record<string, { core: number; compatibility: number }>;
}
