// The compiler's output as read-only text, with each piece tied to its line of WGSL.

import type { Language } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { lineMarks, markLines, markText } from '../../code/line-marks.ts';
import { reading } from '../../code/setup.ts';
import type { Listing } from '../../compiler/listings.ts';

export class ListingView {
  private readonly view: EditorView;
  private listing: Listing | undefined;
  private label = '';

  /** `onPick` gets the line of WGSL for the piece at the cursor, or 0. */
  constructor(
    parent: HTMLElement,
    private readonly onPick: (sourceLine: number) => void,
  ) {
    this.view = new EditorView({ parent });
  }

  /** A listing with the same label is a new version of the last, and keeps its scrolling. */
  show(listing: Listing, label: string, language: Language): void {
    const { view } = this;
    const isSameText = listing.text === this.listing?.text;
    this.listing = listing;
    if (label !== this.label) {
      this.label = label;
      view.setState(
        EditorState.create({ doc: listing.text, extensions: this.extensions(language, !!listing.columns) }),
      );
      view.scrollDOM.scrollTo(0, 0);
      return;
    }
    if (isSameText) return;
    const { scrollTop } = view.scrollDOM;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: listing.text } });
    view.scrollDOM.scrollTop = scrollTop;
  }

  /** Marks what came from a line of WGSL; nothing for 0. */
  mark(sourceLine: number, scroll?: 'center'): void {
    if (!this.listing) return;
    const { sourceLines, columns, text } = this.listing;
    const pieces: number[] = [];
    sourceLines.forEach((line, index) => {
      if (line === sourceLine && line > 0) pieces.push(index);
    });
    if (columns)
      markText(
        this.view,
        pieces.map((index) => [columns[index] ?? 0, columns[index + 1] ?? text.length]),
        scroll,
      );
    else
      markLines(
        this.view,
        pieces.map((index) => index + 1),
        scroll,
      );
  }

  private sourceLineAt({ doc, selection }: EditorState): number {
    const { head } = selection.main;
    const piece =
      this.listing?.columns?.findLastIndex((column) => column <= head) ?? doc.lineAt(head).number - 1;
    return this.listing?.sourceLines[piece] ?? 0;
  }

  private extensions(language: Language, isOneLine: boolean): Extension {
    // The gutter is as wide as the label of a line past the end.
    const formatNumber = (line: number, { doc }: EditorState): string =>
      line > doc.lines ? '9999' : `${this.listing?.sourceLines[line - 1] || ''}`;
    return [
      reading(this.label, language),
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ inputmode: 'none' }),
      lineMarks,
      isOneLine ? EditorView.lineWrapping : lineNumbers({ formatNumber }),
      EditorView.updateListener.of(
        ({ selectionSet, state }) => selectionSet && this.onPick(this.sourceLineAt(state)),
      ),
    ];
  }
}
