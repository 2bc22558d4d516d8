#include "ide/comments.h"

namespace umber::ide {
namespace {

Str withoutLeading(Str text, Str characters) {
  text.remove_prefix(min(text.find_first_not_of(characters), text.size()));
  return text;
}

void addCommentText(Text& text, Str source, const Comment& comment) {
  Str rest = comment.span.in(source);
  if (comment.isBlock && comment.isClosed) rest.remove_suffix(2);
  for (rest = withoutLeading(rest, comment.isBlock ? "/*" : "/!");;) {
    const size_t length = min(rest.find('\n'), rest.size());
    Str line = withoutLeading({rest.data(), length}, " \t");
    if (comment.isBlock) line = withoutLeading(line, "* ");
    line = {line.data(), line.find_last_not_of(" \t\r") + 1};
    if (text.size() != 0) text.add('\n');
    text.add(line);
    if (length == rest.size()) return;
    rest.remove_prefix(length + 1);
  }
}

Slice<const Comment> commentsAbove(const Tokens& tokens, const Token* first) {
  const Slice<const Comment> comments = tokens.commentsBefore(first);
  u32 start = comments.size();
  for (Span below = first->span; start > 0; below = comments[--start].span) {
    const Comment& comment = comments[start - 1];
    if (!areNeighbours(tokens, comment.span, below) || endsLineOf(tokens, first - 1, comment)) break;
  }
  return comments.from(start);
}

Slice<const Comment> commentBeside(const Tokens& tokens, const Token* last) {
  if (last[1].kind == Tok::Comma || last[1].kind == Tok::Semicolon) last++;
  const Slice<const Comment> comments = tokens.commentsBefore(last + 1);
  return comments.first(!comments.empty() && endsLineOf(tokens, last, comments[0]) ? 1 : 0);
}

}  // namespace

Str commentOn(const Document& document, DeclId decl) {
  const Tokens& tokens = document.tokens;
  const Span extent = document.extentOf(decl);
  Slice<const Comment> comments = commentsAbove(tokens, tokens.from(extent.start));
  if (comments.empty()) comments = commentBeside(tokens, tokens.before(extent.end));
  Text text;
  for (const Comment& comment : comments) addCommentText(text, tokens.source(), comment);
  return {text.str().data(), text.str().find_last_not_of('\n') + 1};
}

}  // namespace umber::ide
