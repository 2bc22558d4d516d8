// Checks the text a moment after each edit, and remembers the last version that was valid.

import type { Diagnostic, Reflection, Requirement } from 'umber-wgsl';
import { isOn, onPreferences } from '../state/preferences.ts';
import type { Workspace } from '../state/workspace.ts';
import { coalesce } from '../ui/coalesce.ts';
import { compiler } from './client.ts';

export interface Shader {
  source: string;
  reflection: Reflection;
  requirements: Requirement[];
}

export interface Analysis {
  /** Changes when another shader is opened. */
  opening: number;
  /** The text that was checked. */
  source: string;
  ok: boolean;
  diagnostics: Diagnostic[];
  time: number;
  /** The current text if `ok`, or else the last valid one since this shader was opened. */
  shader: Shader | undefined;
}

const PAUSE_MS = 150;
const BROWSERS = ['chrome', 'firefox', 'safari'] as const;

export function watchSource(workspace: Workspace, publish: (analysis: Analysis) => void): void {
  let opening = 0;
  let shader: Shader | undefined;
  let timer: number | undefined;

  const analyze = coalesce(async () => {
    const { source } = workspace.state;
    const browsers = BROWSERS.filter(isOn);
    const { ok, diagnostics, reflection, requirements, time } = await compiler.check(
      source,
      isOn('lints'),
      browsers,
    );
    if (source !== workspace.state.source) return;
    if (reflection && source !== shader?.source) shader = { source, reflection, requirements };
    publish({ opening, source, ok, diagnostics, time, shader });
  });

  onPreferences(analyze);
  workspace.subscribe(({ opened, touches }) => {
    if (opened) {
      opening++;
      shader = undefined;
    }
    if (!touches('source')) return;
    clearTimeout(timer);
    timer = window.setTimeout(analyze, opened ? 0 : PAUSE_MS);
  });
}
