#include "ide/labels.h"
#include "lang/signature.h"
#include "lang/type_forms.h"

namespace umber::ide {
namespace {

// What the checker made of a call. It may be nothing, if the parser gave up on it.
struct CheckedCall {
  Vec<TypeId> arguments;  // Error where the type is not known.
  OverloadId overload = OverloadId::None;
};

CheckedCall findCheckedCall(const Module& module, ExprId callee) {
  CheckedCall call;
  for (const ExprId id : module.tree.exprs.ids()) {
    if (module.tree[id].kind != ExprKind::Call || module.tree[id].left() != callee) continue;
    for (const ExprId argument : module.tree[id].arguments()) {
      call.arguments.push(module.exprs[argument].type);
    }
    const bool isResolved = module.exprs[id].category != Category::Error;
    if (isResolved && module.isCall(id, CallKind::Builtin)) call.overload = module.overloadOf(id);
  }
  return call;
}

// Keeps the first of the signatures that fit the most arguments and have room for the cursor's.
class Ranking {
 public:
  explicit Ranking(SignatureHelp& help) : help_(help) {}

  void consider(u32 signature, u32 fittingArguments) {
    const bool hasRoom = help_.activeParameter < help_.signatures[signature].parameters.size();
    const u32 score = 2 * fittingArguments + (hasRoom ? 1 : 0);
    if (score <= best_) return;
    best_ = score;
    help_.activeSignature = signature;
  }

 private:
  SignatureHelp& help_;
  u32 best_ = 0;
};

void helpWithBuiltin(const Module& module, Builtin builtin, const CheckedCall& call, SignatureHelp& help) {
  help.signatures = usagesOf(builtin);
  Ranking ranking(help);
  for (u32 i = 0; i < help.signatures.size(); i++) {
    const OverloadId overload = overloadAt(builtin, i);
    const Signature& signature = signatureOf(overload);
    Matcher matcher(module.types, signature);
    u32 fitting = overload == call.overload && help.activeParameter < signature.parameterCount ? 1 : 0;
    for (u32 k = 0; k < min<u32>(call.arguments.size(), signature.parameterCount); k++) {
      if (call.arguments[k] != TypeId::Error && matcher.accept(k, call.arguments[k]).empty()) fitting++;
    }
    ranking.consider(i, fitting);
  }
}

Usage& addConstructor(SignatureHelp& help, Str name) {
  Usage& usage = help.signatures.push({});
  usage.label.format("{}(", name);
  return usage;
}

// One signature for each way to cut the components into runs, and then the splat.
void helpWithVector(const Module& module, Str name, u32 width, Str scalar, const CheckedCall& call,
                    SignatureHelp& help) {
  Ranking ranking(help);
  for (u32 joints = 0; joints < 1U << (width - 1); joints++) {
    Usage& usage = addConstructor(help, name);
    u32 fitting = 0;
    for (u32 first = 0, last = 0; last < width; last++) {
      if ((joints >> last & 1) != 0) continue;
      const u32 size = last + 1 - first;
      const u32 position = usage.parameters.size();
      if (position < call.arguments.size() && module.types[call.arguments[position]].rows == size) fitting++;
      const Str type = size == 1 ? scalar : format("vec{}<{}>", size, scalar);
      addParameter(usage, format("{}: {}", Str(&"xyzw"[first], size), type));
      first = last + 1;
    }
    ranking.consider(joints, fitting);
  }
  addParameter(addConstructor(help, name), format("all: {}", scalar));
}

void helpWithMatrix(const Module& module, Str name, const Type& shape, Str scalar, const CheckedCall& call,
                    SignatureHelp& help) {
  Usage& byColumn = addConstructor(help, name);
  for (u32 column = 0; column < shape.columns; column++) {
    addParameter(byColumn, format("column{}: vec{}<{}>", column, shape.rows, scalar));
  }
  Usage& byComponent = addConstructor(help, name);
  for (u32 lane = 0; lane < shape.laneCount(); lane++) {
    addParameter(byComponent, format("c{}r{}: {}", lane / shape.rows, lane % shape.rows, scalar));
  }
  if (!call.arguments.empty() && module.types[call.arguments[0]].kind == TypeKind::Scalar) {
    help.activeSignature = 1;
  }
}

// A type of the shape that a generator such as `vec3` or `mat2x4` makes, or Error.
TypeId exampleOfGenerator(Symbol symbol) {
  if (!kTypeNames.has(symbol)) return TypeId::Error;
  const TypeForm& form = formOf(kTypeNames.valueOf(symbol));
  return form.hasLanes() ? form.of(Scalar::F32) : TypeId::Error;
}

void helpWithConstructor(const Document& document, const Occurrence& callee, const CheckedCall& call,
                         SignatureHelp& help) {
  const Module& module = document.module;
  const Str name = callee.span.in(module.source);
  const ExprInfo& info = module.exprs[callee.expr];
  const bool isKnown = info.category == Category::Type;
  const TypeId id = isKnown ? info.type : exampleOfGenerator(callee.name);
  const Type& type = module.types[id];
  const Str scalar = isKnown ? kScalarNames[type.scalar] : "T";
  if (exists(module.declarationOf(id))) {
    help.signatures.push(usageOf(module, module.declarationOf(id)));
    return;
  }
  if (type.kind == TypeKind::Vector) {
    helpWithVector(module, name, type.rows, scalar, call, help);
  } else if (type.kind == TypeKind::Matrix) {
    helpWithMatrix(module, name, type, scalar, call, help);
  } else if (type.kind == TypeKind::Scalar) {
    addParameter(addConstructor(help, name), "e: T");
    help.signatures.back().constraints = "T is any scalar type";
  } else if (type.kind == TypeKind::Array ||
             (callee.name == kTypeNames.symbolOf(TypeName::Array) && !exists(callee.decl))) {
    addParameter(addConstructor(help, name),
                 format("...elements: {}", isKnown ? module.types.name(type.element) : "T"));
    help.activeParameter = 0;
  }
  for (Usage& usage : help.signatures) usage.label.add(')');
}

// The innermost that is a call's, or else one of kind End.
Bracket callAround(const Token* last) {
  Bracket bracket = innermostBracket(last);
  while (bracket.kind != Tok::End && bracket.kind != Tok::LeftBrace) {
    const bool isDeclaration = TokSet{Tok::Fn, Tok::At}.has(previous(bracket.head)->kind);
    if (bracket.kind == Tok::LeftParen && bracket.head->kind == Tok::Identifier && !isDeclaration)
      return bracket;
    bracket = innermostBracket(previous(bracket.opener));
  }
  return {};
}

}  // namespace

SignatureHelp signatureHelp(const Document& document, u32 offset) {
  const Module& module = document.module;
  const Bracket call = callAround(document.tokens.before(offset));
  if (call.kind == Tok::End) return {};

  SignatureHelp help{.activeParameter = call.commas};
  const Occurrence callee = document.occurrenceOf(call.head);
  const DeclKind kind = module.tree[callee.decl].kind;
  if (exists(callee.decl) && (kind == DeclKind::Function || kind == DeclKind::Struct)) {
    help.signatures.push(usageOf(module, module.decls[callee.decl].global));
  } else if (!exists(callee.decl) && kBuiltinFunctions.has(callee.name)) {
    helpWithBuiltin(module, kBuiltinFunctions.valueOf(callee.name), findCheckedCall(module, callee.expr),
                    help);
  } else if (!exists(callee.decl) || kind == DeclKind::Alias) {
    helpWithConstructor(document, callee, findCheckedCall(module, callee.expr), help);
  }
  return help;
}

}  // namespace umber::ide
