// The tokens as the formatter sees them: each with the comments and the spacing before it, and with running
// totals, so that whether any stretch fits on a line is one subtraction. Trailing commas are left out.
#pragma once

#include "format/dialects.h"

namespace umber::formatting {

// A comment or an aside.
struct Remark {
  enum class Kind : u8 { Comment, Condition, Directive, Off, On };

  Span span;
  Kind kind;
  u8 breaksBefore;  // 2 stands for one or more blank lines.
  bool trails;      // It belongs to the line of the atom before it.
};

struct Atom {
  Span span;
  Tok kind;
  Builtin op;
  bool isHole : 1;
  bool isBinary : 1;
  bool isSpaced : 1;     // From what precedes it, when they share a line.
  bool isGlued : 1;      // To a hole, with which it may be one operator.
  bool startedLine : 1;  // In the source.
  bool mustBreak : 1;    // A remark or a hole needs a line break before it.
  // Of an opening parenthesis:
  bool opensList : 1;       // It takes commas.
  bool opensAggregate : 1;  // The elements of an array or a matrix.
  bool keepsRows : 1;       // The author's line breaks between its items stay.
  // Of a closer: whether a comma may be put before it.
  bool allowsComma : 1;
  u8 matrixRows;    // Of the parenthesis of a matrix.
  u8 breaksBefore;  // Since the last remark.
  u16 depth;        // Of the brackets around it, within its statement.
  u32 closer;       // Of an opener; otherwise the atom itself.
  u32 remarksEnd;
  u32 totalWidth;   // Up to its end, were everything on one line.
  u32 totalBreaks;  // Of those up to it that cannot be joined.
};

// Atoms from `start` up to, but not including, `stop`.
struct Stretch {
  u32 start;
  u32 stop;
};

// Brackets nested deeper than this are not wrapped, which bounds the indentation and the recursion.
inline constexpr u32 kDeepestWrap = 24;

struct Atoms {
  Str source;
  Vec<Atom> list;  // An End, the atoms, and an End that has the last remarks.
  Vec<Remark> remarks;
  bool isBalanced = true;  // If not, nothing else is meaningful.

  const Atom& operator[](u32 at) const { return list[at]; }
  u32 end() const { return list.size() - 1; }
  // The next atom in the same brackets.
  u32 after(u32 at) const { return list[at].closer + 1; }
  Slice<const Remark> remarksBefore(u32 at) const {
    return remarks.slice().first(list[at].remarksEnd).from(list[at - 1].remarksEnd);
  }
  // With the space before it.
  u32 widthOf(Stretch s) const { return list[s.stop - 1].totalWidth - list[s.start - 1].totalWidth; }
  bool canJoin(Stretch s) const { return list[s.stop - 1].totalBreaks == list[s.start].totalBreaks; }
  // The first of these kinds that is in no further brackets, or `s.stop`.
  u32 find(TokSet kinds, Stretch s) const {
    u32 at = s.start;
    while (at < s.stop && !kinds.has(list[at].kind)) at = after(at);
    return at;
  }
};

inline constexpr TokSet kClosers{Tok::RightParen, Tok::RightBracket, Tok::RightBrace, Tok::TemplateEnd};
// No comment is about one of these.
inline constexpr TokSet kFollowers = kClosers | TokSet(Tok::Comma, Tok::Semicolon, Tok::End);

u32 columnsOf(Str text);

// `tokens` are those of the masked text.
Atoms makeAtoms(Str source, const Tokens& tokens, Slice<const Aside> asides);

}  // namespace umber::formatting
