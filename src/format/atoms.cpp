#include "format/atoms.h"

#include "base/limits.h"
#include "base/utf8.h"
#include "format/spacing.h"
#include "syntax/lex/unicode.h"

namespace umber::formatting {
namespace {

// The selectors of a case end with a colon or a brace.
constexpr TokSet kEndsList = kClosers | TokSet(Tok::Colon, Tok::LeftBrace);

Tok closerKindOf(Tok opener) {
  switch (opener) {
    case Tok::LeftParen: return Tok::RightParen;
    case Tok::LeftBracket: return Tok::RightBracket;
    case Tok::LeftBrace: return Tok::RightBrace;
    case Tok::TemplateStart: return Tok::TemplateEnd;
    default: return Tok::End;
  }
}

Remark::Kind kindOfComment(Str text) {
  constexpr Str kSwitch = "umber-format ";
  text.remove_prefix(min(text.find_first_not_of("/* \t"), text.size()));
  if (!text.starts_with(kSwitch)) return Remark::Kind::Comment;
  text.remove_prefix(kSwitch.size());
  if (text.starts_with("off")) return Remark::Kind::Off;
  return text.starts_with("on") ? Remark::Kind::On : Remark::Kind::Comment;
}

// The R of `matCxR`, with or without a suffix, or 0.
u8 matrixRowsOf(Str name) {
  const bool isMatrix = name.starts_with("mat") && name.size() >= 6 && name.size() <= 7 && name[4] == 'x';
  return isMatrix && name[5] >= '2' && name[5] <= '4' ? static_cast<u8>(name[5] - '0') : 0;
}

class AtomBuilder {
 public:
  AtomBuilder(Str source, const Tokens& tokens, Slice<const Aside> asides)
      : tokens_(tokens), asides_(asides), atoms_{source} {}

  Atoms run() {
    atoms_.list.reserve(tokens_.size() + 2);
    atoms_.list.push({});
    for (const Token* token = tokens_.begin(); token <= tokens_.end() && atoms_.isBalanced; token++) {
      readRemarks(token);
      if (isTrailingComma(token)) continue;
      if (isMinusOfNegation(token)) {
        add({.kind = Tok::Minus, .op = token->op, .span = {token->span.start, token->span.start + 1}});
        add({.kind = Tok::Minus, .op = token->op, .span = {token->span.start + 1, token->span.end}});
      } else {
        add(*token);
      }
    }
    atoms_.isBalanced &= open_.empty();
    return atoms_;
  }

 private:
  struct Bracket {
    u32 opener;
    bool hasRows;
    bool isInTemplate;  // A template list is never wrapped, so nothing in it can keep its rows.
  };

  // The remarks of the atom to come.
  Slice<Remark> pendingRemarks() { return atoms_.remarks.slice().from(atoms_.list.back().remarksEnd); }

  // Since what was read last. A comma that is left out does not count as that.
  u8 breaksUpTo(u32 offset) const {
    return static_cast<u8>(min(lineBreaksIn(Span{readUpTo_, offset}.in(atoms_.source)), 2U));
  }

  void addRemark(Span span, Remark::Kind kind) {
    atoms_.remarks.push({span, kind, breaksUpTo(span.start), false});
    readUpTo_ = span.end;
  }

  void readAsidesBefore(u32 offset) {
    for (; !asides_.empty() && asides_[0].span.start < offset; asides_ = asides_.from(1)) {
      addRemark(asides_[0].span, asides_[0].isDirective ? Remark::Kind::Directive : Remark::Kind::Condition);
    }
  }

  void readRemarks(const Token* token) {
    if (token->span.start - token[-1].span.end < 2 && asides_.empty()) return;
    for (const Comment& comment : tokens_.commentsBefore(token)) {
      readAsidesBefore(comment.span.start);
      addRemark(comment.span, kindOfComment(comment.span.in(atoms_.source)));
    }
    readAsidesBefore(token->span.start);
  }

  // Whether a comma would be right after the last atom depends on text that the formatter cannot see or
  // change.
  bool isEndOfListFixed() {
    for (const Remark& remark : pendingRemarks()) {
      if (remark.kind != Remark::Kind::Comment) return true;
    }
    return atoms_.list.back().isHole || !endsOperand(atoms_.list.back());
  }

  bool isTrailingComma(const Token* token) {
    if (token->kind != Tok::Comma || !kEndsList.has(token[1].kind) || isEndOfListFixed()) return false;
    if (!asides_.empty() && asides_[0].span.start < token[1].span.start) return false;
    for (const Comment& comment : tokens_.commentsBefore(token + 1)) {
      if (kindOfComment(comment.span.in(atoms_.source)) != Remark::Kind::Comment) return false;
    }
    return true;
  }

  // The `--` of `a--b`.
  bool isMinusOfNegation(const Token* token) const {
    const Atom& left = atoms_.list.back();
    return token->kind == Tok::MinusMinus && endsOperand(left) && !left.isHole && !token[1].isHole() &&
           !TokSet(Tok::Semicolon, Tok::RightParen).has(token[1].kind);
  }

  void add(const Token& token) {
    const Atom& left = atoms_.list.back();
    const u32 at = atoms_.list.size();
    Atom atom{.span = token.span, .kind = token.kind, .op = token.op, .isHole = token.isHole()};
    atom.isBinary =
        TokSet(Tok::Operator, Tok::Minus, Tok::Star, Tok::Amp).has(atom.kind) && endsOperand(left);
    atom.isSpaced = needsSpace(left, atom);
    atom.isGlued = !atom.isSpaced && mayFuse(left, atom);
    atom.breaksBefore = breaksUpTo(atom.span.start);
    atom.startedLine = atom.breaksBefore != 0;
    // A hole may end in a line comment, or hold directives.
    atom.mustBreak = atom.startedLine && (atom.isHole || left.isHole);
    atom.closer = at;
    atom.remarksEnd = atoms_.remarks.size();
    const u32 remarksWidth = atom.remarksEnd == left.remarksEnd ? 0 : placeRemarks(atom);
    atom.totalWidth = left.totalWidth + remarksWidth + atom.isSpaced + columnsOf(atom.span.in(atoms_.source));
    atom.totalBreaks = left.totalBreaks + atom.mustBreak;
    if (kClosers.has(atom.kind)) close(atom, at);
    if (!open_.empty()) joinBracket(atom, left);
    if (closerKindOf(atom.kind) != Tok::End) open(atom, at);
    readUpTo_ = atom.span.end;
    atoms_.list.push(atom);
  }

  // Decides which line each remark belongs to. Returns the width of those that go with the atom.
  u32 placeRemarks(Atom& atom) {
    const Slice<Remark> remarks = pendingRemarks();
    bool followsBreak = atoms_.list.size() == 1;
    for (u32 i = 0; i < remarks.size(); i++) {
      Remark& remark = remarks[i];
      followsBreak |= remark.breaksBefore != 0;
      remark.trails = !followsBreak;
      const bool spansLines = lineBreaksIn(remark.span.in(atoms_.source)) != 0;
      atom.startedLine |= remark.breaksBefore != 0 || spansLines;
      atom.mustBreak |=
          remark.kind == Remark::Kind::Directive || (i > 0 && remark.breaksBefore != 0) || spansLines;
    }
    atom.mustBreak |= atom.breaksBefore != 0 || (atom.startedLine && atoms_.list.back().isHole);

    // Those on a line with both atoms lead the second.
    const bool isBroken = followsBreak || atom.breaksBefore != 0;
    u32 width = 0;
    for (Remark& remark : remarks) {
      if (!isBroken && !kFollowers.has(atom.kind)) remark.trails = false;
      width += 1 + columnsOf(remark.span.in(atoms_.source));
    }
    return atom.mustBreak ? 0 : width;
  }

  void open(Atom& opener, u32 at) {
    if (opener.kind == Tok::LeftParen && endsCallee(atoms_[at - 1])) {
      opener.opensList = true;
      const Str callee =
          atoms_[atoms_[at - 1].kind == Tok::TemplateEnd ? lastClosed_ - 1 : at - 1].span.in(atoms_.source);
      opener.matrixRows = matrixRowsOf(callee);
      opener.opensAggregate = callee == "array" || opener.matrixRows != 0;
    }
    const bool isInTemplate =
        opener.kind == Tok::TemplateStart || (!open_.empty() && open_.back().isInTemplate);
    open_.push({at, false, isInTemplate});
    atoms_.isBalanced &= open_.size() <= limits::kStatementDepth + limits::kExpressionDepth;
  }

  void joinBracket(Atom& atom, const Atom& left) {
    Bracket& bracket = open_.back();
    const Atom& opener = atoms_[bracket.opener];
    atom.depth = opener.kind == Tok::LeftBrace ? 0 : static_cast<u16>(opener.depth + 1);
    bracket.hasRows |= left.kind == Tok::Comma && atom.startedLine && !kClosers.has(atom.kind);
  }

  void close(Atom& closer, u32 at) {
    atoms_.isBalanced = !open_.empty() && closerKindOf(atoms_[open_.back().opener].kind) == closer.kind;
    if (!atoms_.isBalanced) return;
    const Bracket bracket = open_.pop();
    Atom& opener = atoms_.list[lastClosed_ = bracket.opener];
    opener.closer = at;
    opener.keepsRows = opener.opensList && bracket.hasRows && !bracket.isInTemplate &&
                       opener.depth < kDeepestWrap &&
                       (opener.opensAggregate || atoms_[bracket.opener + 1].startedLine);
    closer.totalBreaks += opener.keepsRows;
    closer.allowsComma = !isEndOfListFixed();
  }

  const Tokens& tokens_;
  Slice<const Aside> asides_;  // Those not read yet.
  Atoms atoms_;
  Vec<Bracket> open_;
  u32 lastClosed_ = 0;  // The opener of the latest brackets to end.
  u32 readUpTo_ = 0;
};

}  // namespace

u32 columnsOf(Str text) {
  u32 columns = 0;
  for (const char byte : text) columns += !isUtf8Continuation(byte);
  return columns;
}

Atoms makeAtoms(Str source, const Tokens& tokens, Slice<const Aside> asides) {
  return AtomBuilder(source, tokens, asides).run();
}

}  // namespace umber::formatting
