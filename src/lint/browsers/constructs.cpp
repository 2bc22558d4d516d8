// Finds the construct behind each Gap.
#include "lint/browsers/support.h"

namespace umber::lint {
namespace {

bool is16BitNormalized(TexelFormat format) {
  using enum TexelFormat;
  return EnumSet<TexelFormat, u64>(R16Unorm, R16Snorm, Rg16Unorm, Rg16Snorm, Rgba16Unorm, Rgba16Snorm)
      .has(format);
}

// Of Gap::ConstantCall. These four also cannot be called with only abstract arguments.
constexpr Builtin kNeverAbstract[] = {Builtin::Determinant, Builtin::Mix, Builtin::Smoothstep,
                                      Builtin::Transpose};
constexpr Builtin kNeverConstant[] = {Builtin::Bitcast,      Builtin::ExtractBits, Builtin::InsertBits,
                                      Builtin::FaceForward,  Builtin::Reflect,     Builtin::Refract,
                                      Builtin::Frexp,        Builtin::Modf,        Builtin::Ldexp,
                                      Builtin::QuantizeToF16};

bool isAmong(Builtin builtin, Slice<const Builtin> list) {
  for (const Builtin each : list) {
    if (each == builtin) return true;
  }
  return false;
}

class ConstructFinder {
 public:
  explicit ConstructFinder(Linter& lint)
      : lint_(lint), module_(lint.module), tree_(lint.tree), needsConstant_(tree_.exprs.size()) {}

  void checkGlobal(GlobalId id) {
    const Global& global = tree_[id];
    const Decl& decl = tree_[global.decl];
    const Type& type = lint_.types[module_.infoOf(id).type];
    if (decl.kind == DeclKind::Var && type.textureKind == TextureKind::Storage &&
        is16BitNormalized(type.format)) {
      refuse(Gap::Normalized16BitStorage, tree_[decl.type].span,
             format("a storage texture of the format '{}'", kTexelFormatNames[type.format]),
             "use 'rgba16float', or pack the channels into an integer format");
    }
    if (decl.kind == DeclKind::ConstAssert) checkAssertion(decl);
    if (decl.kind == DeclKind::Function) checkFunction(global);
    checkExpressions(global);
  }

  void checkTokens() {
    for (const Token& token : tree_.tokens) {
      const Tok next = (&token)[1].kind;
      if (token.kind == Tok::MinusMinus && next != Tok::Semicolon && next != Tok::RightParen) {
        if (Diagnostic* finding =
                refuse(Gap::DoubleMinus, token.span, "'--' in an expression", "write '- -'")) {
          finding->replaceWith(token.span, "- -").safe();
        }
      }
    }
  }

 private:
  // Null if no chosen browser has the gap.
  Diagnostic* refuse(Gap gap, Span span, Str what, Str cure) {
    const BrowserSet browsers =
        browsersWhere(lint_, [&](const BrowserFacts& facts) { return facts.gaps.has(gap); });
    return browsers.empty() ? nullptr : &reportRefusal(lint_, browsers, span, what, cure);
  }

  void checkFunction(const Global& function) {
    for (const DeclId parameter : function.children) {
      const Type& type = lint_.types[module_.decls[parameter].type];
      if (type.kind != TypeKind::Pointer || isPerInvocation(type.space)) continue;
      refuse(Gap::SharedPointerParameter, tree_[tree_[parameter].type].span,
             format("a parameter that points into '{}'", kAddressSpaceNames[type.space]),
             "pass an index or a value, and use the variable by name");
    }
    if (module_.decls[function.decl].type != TypeId::Void) checkEnding(function.body);

    for (const StmtId id : function.stmts) {
      const Stmt& stmt = tree_[id];
      if (!stmt.attributes.empty()) {
        refuse(Gap::StatementFilter, stmt.attributes[0].span, "'@diagnostic' on a statement or a block",
               "put it before the function's 'fn'");
      }
      for (const ExprId selector : stmt.selectors) needsConstant_[selector] = true;
      if (stmt.kind != StmtKind::Declare) continue;
      const Decl& local = tree_[stmt.decl()];
      needsConstant_[local.initializer] =
          local.kind == DeclKind::Const || local.kind == DeclKind::ConstAssert;
      if (local.kind == DeclKind::ConstAssert) checkAssertion(local);
    }
  }

  void checkAssertion(const Decl& assertion) {
    const Token* const opener = tree_.tokens.from(assertion.span.start) + 1;
    if (opener->kind != Tok::LeftParen || closerOf(opener)->span.end == assertion.span.end) return;
    const Span condition{opener->span.start, assertion.span.end};
    if (Diagnostic* finding =
            refuse(Gap::AssertionStartsWithParenthesis, condition,
                   "an assertion that only starts with a parenthesis", "put all of it in parentheses")) {
      finding->fix("add the parentheses", Span::at(condition.start), "(")
          .alsoEdit(Span::at(condition.end), ")")
          .safe();
    }
  }

  // Every way through a block must end in a jump, even after a statement that never finishes.
  void checkEnding(StmtId block) {
    StmtId last = StmtId::None;
    for (StmtId id = tree_[block].body; exists(id); id = tree_[id].next) {
      const Stmt& stmt = tree_[id];
      const bool isSilent = stmt.kind == StmtKind::Phony ||
                            (stmt.kind == StmtKind::Declare && tree_[stmt.decl()].kind != DeclKind::Var);
      if (!isSilent) last = id;
    }
    switch (tree_[last].kind) {
      case StmtKind::Return:
      case StmtKind::Break:
      case StmtKind::Continue:
      case StmtKind::Discard: return;
      case StmtKind::Block: return checkEnding(last);
      case StmtKind::If:
        for (; tree_[last].kind == StmtKind::If && exists(tree_[last].other); last = tree_[last].other) {
          checkEnding(tree_[last].body);
        }
        if (tree_[last].kind == StmtKind::Block) return checkEnding(last);
        break;
      case StmtKind::Switch:
        for (StmtId clause = tree_[tree_[last].body].body; exists(clause); clause = tree_[clause].next) {
          checkEnding(tree_[clause].body);
        }
        return;
      default: break;
    }
    const Span brace = tree_.tokens.before(tree_[block].span.end)->span;
    refuse(Gap::EndWithoutReturn, brace,
           "a function that has no 'return' at this end, though it is never reached", "add one");
  }

  void checkExpressions(const Global& global) {
    // Backwards, so that an expression comes before its parts. Those from `constantStart` on must be
    // constant.
    ExprId constantStart = global.exprs.stop;
    const Span body = tree_[global.body].span;
    for (u32 i = global.exprs.size(); i-- > 0;) {
      const ExprId id = global.exprs[i];
      const Expr& expr = tree_[id];
      const bool hasTemplateList = expr.kind == ExprKind::Name || expr.kind == ExprKind::Callee;
      if (needsConstant_[id] || hasTemplateList || !body.contains(expr.span.start)) {
        constantStart = min(constantStart, expr.first);
      }
      switch (expr.kind) {
        case ExprKind::Literal:
          if (expr.literal()->type == kF16 &&
              (module_.textOf(id).starts_with("0x") || module_.textOf(id).starts_with("0X"))) {
            refuse(Gap::HexadecimalHalf, expr.span, "a hexadecimal 'f16' literal", "write it in decimal");
          }
          break;
        case ExprKind::Name:
        case ExprKind::Callee:
          if (expr.name() == kTypeNames.symbolOf(TypeName::TextureExternal) &&
              !exists(module_.declNamedBy(id))) {
            refuse(Gap::ExternalTexture, expr.span, "'texture_external' on Linux",
                   "copy the frame to a 'texture_2d<f32>' with 'copyExternalImageToTexture'");
          }
          break;
        case ExprKind::Call:
          if (module_.isCall(id, CallKind::Builtin)) checkBuiltinCall(id, id >= constantStart);
          break;
        case ExprKind::Binary:
        case ExprKind::Index: checkLetOperand(id); break;
        default: break;
      }
    }
  }

  void checkBuiltinCall(ExprId call, bool mustBeConstant) {
    const Builtin builtin = module_.builtinCalledBy(call);
    if (!infoOf(builtin).isConst) return;
    const Span span = tree_[call].span;
    const Scalar operand = lint_.typeOf(tree_[call].arguments()[0]).scalar;
    if (builtin == Builtin::Bitcast &&
        (operand == Scalar::F16) != (lint_.typeOf(call).scalar == Scalar::F16)) {
      refuse(Gap::ResizingBitcast, span, "a 'bitcast' between 'f16' and a 32-bit type",
             "use 'pack2x16float' or 'unpack2x16float'");
    } else if (builtin == Builtin::Frexp && operand == Scalar::F16) {
      refuse(Gap::HalfFrexp, span, "'frexp' of an 'f16'", "convert it to 'f32' first");
    } else if (module_.exprs[call].phase == Phase::Runtime) {
      // Nothing has to be evaluated.
    } else if (isAmong(builtin, kNeverAbstract) && isAbstract(operand)) {
      refuse(Gap::ConstantCall, span, format("'{}' of only abstract numbers", spelling(builtin)),
             "write out its value, or call it in a function with an 'f32' argument, such as '1f'");
    } else if (cannotEvaluate(builtin) && mustBeConstant) {
      refuse(Gap::ConstantCall, span, format("'{}' where a constant is needed", spelling(builtin)),
             "write out its value, or call it in a 'let'");
    }
  }

  static bool cannotEvaluate(Builtin builtin) {
    const bool isDot = builtin == Builtin::Dot4I8Packed || builtin == Builtin::Dot4U8Packed;
    return isAmong(builtin, kNeverAbstract) || isAmong(builtin, kNeverConstant) ||
           (infoOf(builtin).family == Family::Packing && !isDot);
  }

  void checkLetOperand(ExprId id) {
    using enum Builtin;
    const Expr& expr = tree_[id];
    const ExprId source = lint_.throughLets(expr.right());
    const Constant* const value = source == expr.right() ? nullptr : module_.values[source];
    if (!value || !isInteger(lint_.typeOf(source).scalar)) return;
    const Type& indexed = lint_.types[module_.accessedType(expr.left())];
    for (const Lane lane : value->lanes()) {
      const char* problem = nullptr;
      if (expr.kind == ExprKind::Index) {
        if (lane.i < 0 || (indexed.sizing == Sizing::Fixed && lane.i >= indexed.count))
          problem = "an index out of bounds";
      } else if (expr.op == Divide || expr.op == Remainder) {
        if (lane.i == 0) problem = "a divisor of zero";
      } else if (expr.op == ShiftLeft || expr.op == ShiftRight) {
        if (lane.i >= 32) problem = "a shift by 32 or more";
      }
      if (!problem) continue;
      refuse(Gap::ConstantLet, tree_[expr.right()].span, format("{}, even from a 'let'", problem),
             format("declare '{}' with 'var'", lint_.spell(expr.right())));
      return;
    }
  }

  Linter& lint_;
  const Module& module_;
  const Tree& tree_;
  Column<ExprId, bool> needsConstant_;  // Set for such roots within a function's body.
};

}  // namespace

void checkConstructs(Linter& lint) {
  if (browsersWhere(lint, [](const BrowserFacts& facts) { return !facts.gaps.empty(); }).empty()) return;
  ConstructFinder finder(lint);
  for (const GlobalId id : lint.tree.globals.ids()) {
    if (lint.isWhole(id)) finder.checkGlobal(id);
  }
  if (!lint.module.hasErrors) finder.checkTokens();
}

}  // namespace umber::lint
