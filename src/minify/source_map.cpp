#include "minify/source_map.h"

#include "diag/line_index.h"

namespace umber::minifying {
namespace {

// A field of a segment, which is written as its difference from the last such field.
class Field {
 public:
  void write(Text& text, u32 value) {
    constexpr Str kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    u32 rest = value >= last_ ? (value - last_) << 1 : (last_ - value) << 1 | 1;
    for (; rest >= 32; rest >>= 5) text.add(kBase64[32 | (rest & 31)]);
    text.add(kBase64[rest]);
    last_ = value;
  }

 private:
  u32 last_ = 0;
};

}  // namespace

void addSourceMap(const Module& module, const Draft& draft, Slice<const Placement> placements,
                  Minified& result) {
  LineIndex source(module.source);
  LineIndex code(result.code);
  Column<Symbol, u32> ordinals(module.symbols.size());
  Text mappings;
  Field codeColumn, file, line, column, name;
  for (const Placement placement : placements) {
    const Token& token = draft.token(placement.token);
    const Position from = source.positionOf(token.span.start);
    if (!mappings.empty()) mappings.add(',');
    codeColumn.write(mappings, code.positionOf(placement.offset).offset);
    file.write(mappings, 0);
    line.write(mappings, from.line - 1);
    column.write(mappings, from.column - 1);
    if (!exists(draft[draft[placement.token].name].decl)) continue;
    if (ordinals[token.symbol()] == 0) {
      result.mappedNames.push(module.symbols.text(token.symbol()));
      ordinals[token.symbol()] = result.mappedNames.size();
    }
    name.write(mappings, ordinals[token.symbol()] - 1);
  }
  result.mappings = mappings.str();
}

}  // namespace umber::minifying
