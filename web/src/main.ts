// Puts the page together. Edits go to the workspace, the worker analyses its text, and each analysis goes
// to the editor and to the pane in view.

import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './styles/index.css';
import { watchSource } from './compiler/analysis.ts';
import { Drawer } from './editor/drawer.ts';
import { type EditorHost, SourceEditor } from './editor/source-editor.ts';
import { OutputPane } from './panes/output/output.ts';
import { PipelinePane } from './panes/pipeline/pipeline.ts';
import { PreviewPane } from './panes/preview/preview.ts';
import { ReflectionPane } from './panes/reflection/reflection.ts';
import { wireCommands } from './shell/commands.ts';
import { acceptDrops, openFirst } from './shell/documents.ts';
import { Layout } from './shell/layout.ts';
import { saveOnLeaving, saveStatus } from './shell/save-status.ts';
import { wireTheme } from './shell/theme.ts';
import { Workspace } from './state/workspace.ts';
import { byId } from './ui/dom.ts';
import { clearProblem, toast } from './ui/toast.ts';
import { messageOf } from './ui/widgets.ts';

const MAX_MARKED = 500;

wireTheme(byId('theme'));
addEventListener('unhandledrejection', ({ reason }) => toast(messageOf(reason), 'problem'));

const workspace = new Workspace(saveStatus(byId('saved')));
workspace.subscribe(({ touches }) => touches('source') && clearProblem());
saveOnLeaving(workspace);

const host: EditorHost = {
  bringForward: () => layout.choose('code'),
  showReferences: (references) => drawer.showReferences(references),
};
const editor = new SourceEditor(byId('editor'), workspace, host);
const drawer = new Drawer(workspace, editor);
const preview = new PreviewPane(byId('preview'), workspace);
const layout = new Layout(workspace, {
  preview,
  spirv: new OutputPane(byId('spirv'), workspace, editor),
  reflection: new ReflectionPane(byId('reflection'), workspace, editor),
  pipeline: new PipelinePane(byId('pipeline'), workspace, editor),
});

watchSource(workspace, (analysis) => {
  editor.showDiagnostics(analysis.diagnostics.slice(0, MAX_MARKED));
  drawer.showAnalysis(analysis);
  layout.showAnalysis(analysis);
});
wireCommands(workspace, editor, host, layout);
acceptDrops(workspace, (file) => {
  layout.choose('preview');
  void preview.useImage(file);
});
void openFirst(workspace);
