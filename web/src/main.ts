// Puts the page together. Edits go to the workspace, the worker analyses its text, and each analysis goes
// to the editor and to the pane in view.

import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './styles/index.css';
import { watchSource } from './compiler/analysis.ts';
import { Drawer } from './editor/drawer.ts';
import { type EditorHost, SourceEditor } from './editor/source-editor.ts';
import { SpirvPane } from './panes/output/output.ts';
import { PipelinePane } from './panes/pipeline/pipeline.ts';
import { PreviewPane } from './panes/preview/preview.ts';
import { ReflectionPane } from './panes/reflection/reflection.ts';
import { wireCommands } from './shell/commands.ts';
import { acceptDrops, openFirst } from './shell/documents.ts';
import { Layout } from './shell/layout.ts';
import { wireTheme } from './shell/theme.ts';
import { Workspace } from './state/workspace.ts';
import { byId, fill } from './ui/dom.ts';
import { messageOf, toast } from './ui/widgets.ts';

const MAX_MARKED = 500;

wireTheme(byId('theme'));
addEventListener('unhandledrejection', ({ reason }) => toast(messageOf(reason), 'problem'));

const saved = byId('saved');
const workspace = new Workspace((succeeded) => {
  const text = succeeded ? 'Saved' : 'Not saved';
  if (!succeeded && saved.textContent !== text) {
    toast("The draft cannot be saved: this browser's storage is full or switched off.", 'problem');
  }
  fill(saved, text);
});
workspace.subscribe(({ opened }) => opened && fill(saved, workspace.draftId !== null && 'Saved'));
addEventListener('pagehide', () => workspace.flush());
document.addEventListener('visibilitychange', () => workspace.flush());

const host: EditorHost = {
  bringForward: () => layout.choose('code'),
  showReferences: (references) => drawer.showReferences(references),
};
const editor = new SourceEditor(byId('editor'), workspace, host);
const drawer = new Drawer(workspace, editor);
const layout = new Layout(workspace, {
  preview: new PreviewPane(byId('preview'), workspace),
  spirv: new SpirvPane(byId('spirv'), workspace, editor),
  reflection: new ReflectionPane(byId('reflection'), editor),
  pipeline: new PipelinePane(byId('pipeline'), workspace, editor),
});

watchSource(workspace, (analysis) => {
  editor.showDiagnostics(analysis.diagnostics.slice(0, MAX_MARKED));
  drawer.showAnalysis(analysis);
  layout.showAnalysis(analysis);
});
wireCommands(workspace, editor, host, layout);
acceptDrops(workspace);
void openFirst(workspace);
