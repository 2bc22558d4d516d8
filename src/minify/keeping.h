// Which declarations something outside the shader can name.
#pragma once

#include "minify/minify.h"

namespace umber::minifying {

class Keeping {
 public:
  Keeping(const Module& module, Slice<const Str> names);

  // It stays, under its own name, whether or not the shader uses it.
  bool keeps(DeclId decl) const { return decls_[decl]; }
  bool keepsName(Symbol name) const { return symbols_[name]; }
  // Whether `vec4f` and its kind mean what WGSL declares wherever they are written.
  bool allowsRespellingTypes() const { return !hidesPredeclared_; }
  // Without an entry point, it is a piece that other text will be joined to.
  bool isLibrary() const { return isLibrary_; }

 private:
  Column<DeclId, bool> decls_;
  Column<Symbol, bool> symbols_;
  bool isLibrary_;
  bool hidesPredeclared_ = false;
};

}  // namespace umber::minifying
