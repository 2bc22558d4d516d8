// Writes a program in a language of C's family. It has the names, expressions, literals and statements.
// A dialect is a subclass, which has the types, the resources, the built-ins and the entry point.
#pragma once

#include "diag/diagnostics.h"
#include "text/namer.h"
#include "text/output.h"
#include "text/plan.h"
#include "text/translation.h"

namespace umber::text {

// From the loosest binding to the tightest.
enum class Precedence : u8 {
  Any,
  Conditional,
  LogicalOr,
  LogicalAnd,
  BitOr,
  BitXor,
  BitAnd,
  Equality,
  Relational,
  Shift,
  Additive,
  Multiplicative,
  Unary,
  Postfix
};

// The parts of the code, in order. Each may use what those before it declare.
enum class Section : u8 { Header, Types, Constants, Globals, Helpers, Functions };

// The differences between dialects that need no code.
struct Traits {
  const ReservedWords* reserved;
  const char* floatSuffix = "";
  const char* halfSuffix = "h";
  const char* constantQualifier = "const ";
  const char* derivativeLoopAttribute = "";  // Goes before a loop that takes a derivative.
  const char* discard = "discard";
  // An array or a struct can be made in any expression, and not only in an initializer.
  bool hasAggregateExpressions = true;
  // A switch may hold a `continue`, and may have a single body.
  bool hasSoundSwitch = true;
  // What a `for` declares goes out of scope with the loop.
  bool scopesLoopVariable = true;
  // A variable may be declared without a value, though the compiler cannot prove that it gets one in time.
  bool allowsUnsetVariables = true;
  // Signed overflow is defined.
  bool wrapsSignedIntegers = true;
};

// What a `$` in a pattern stands for.
struct Piece {
  enum class Kind : u8 { Value, Type, Number, Text };

  Piece() = default;
  Piece(ir::Value value) : kind(Kind::Value), number(index(value)) {}
  Piece(TypeId type) : kind(Kind::Type), number(index(type)) {}
  Piece(u32 value) : kind(Kind::Number), number(value) {}
  Piece(Str string) : kind(Kind::Text), number(static_cast<u32>(string.size())), text(string.data()) {}
  Piece(const char* string) : Piece(Str(string)) {}

  Kind kind = Kind::Number;
  u32 number = 0;
  const char* text = nullptr;
};

class Writer : protected InliningRules {
 public:
  // Meaningless if it reports an error.
  const Translation& run();

 protected:
  using Instruction = ir::Instruction;
  using Op = ir::Op;
  using Space = ir::Space;
  using Value = ir::Value;

  Writer(const ir::Program& program, const Options& options, const Traits& traits, Diagnostics& diagnostics);
  ~Writer() = default;

  // What a dialect gives. Those that return a Precedence write an expression that binds so tightly.

  // Declares and names the variables and the stage variables, and lists the bindings.
  virtual void declareGlobals() = 0;
  // Comes last, when all that the code needs is known.
  virtual void writeHeader() = 0;
  // The name of a type that is not a struct or an atomic. It is asked for once.
  virtual Str spellType(TypeId type) = 0;
  virtual void writeDeclarator(TypeId type, Str name);
  virtual void declareStruct(TypeId type, Str name);
  // `contents` is a Scalar, or a Composite that is no Copy. Returns the expression that stands for it.
  virtual Str declareConstant(Str name, Value contents);
  virtual Precedence writeZero(TypeId type) = 0;
  // Writes a whole signature, and leaves the line open.
  virtual void writeSignature(const ir::Function& function);
  virtual void writeParameter(const ir::Local& parameter) = 0;
  // Writes whole lines for a Return that gives a function its result.
  virtual void writeReturn(Value value);
  // Writes the signature, the opening brace by `openBlock`, and what must run first.
  virtual void beginEntryPoint() = 0;
  // Writes whole lines for a Return of the entry point. `isLast` if nothing follows it.
  virtual void leaveEntryPoint(bool isLast) = 0;
  // Every instruction but those of control flow comes here. A dialect passes on what it spells as C does.
  virtual Precedence writeOperation(Instruction instruction);
  // Writes whole lines for an instruction that is not inlined and not control flow.
  virtual void writeStatement(Instruction instruction);
  // Whether `a = a op b` may become `a op= b`.
  virtual bool hasCompoundAssignment(Instruction operation) const;
  // Writes the step from an array, a matrix or a vector to one of its elements.
  virtual void writeIndex(TypeId container, Piece position);

  // writer.cpp

  // In a pattern, `$` writes the next piece and `$0` a piece by its position. With `@` for `$`, a value
  // is parenthesized unless a `.` could follow it. Returns Postfix, as most patterns are calls.
  template <class... Pieces>
  Precedence print(const char* pattern, Pieces... pieces) {
    const Piece list[] = {pieces..., Piece()};
    return printList(pattern, list, TypeId::Error);
  }
  // Its pieces are the instruction's values. `$T` is its type, and `$B`, `$I`, `$U` and `$F` are that type
  // with bool, i32, u32 and f32 components.
  Precedence spell(const char* pattern, Instruction instruction);
  Precedence printList(const char* pattern, const Piece* pieces, TypeId subject);

  // Starts a line at the current depth, which comes from the current place in the source.
  void beginLine();
  template <class... Pieces>
  void printLine(const char* pattern, Pieces... pieces) {
    beginLine();
    print(pattern, pieces...);
    out_.add('\n');
  }
  // Ends the line with a brace. What is declared from here on goes out of scope at `closeBlock`.
  u32 openBlock();
  void closeBlock(u32 scope, Str rest = "\n");

  // While it lives, what is written goes to the end of a section, even in the middle of an expression.
  class Diversion {
   public:
    Diversion(Writer& writer, Section section, Span source = Span::nowhere());
    Diversion(const Diversion&) = delete;
    ~Diversion();

   private:
    Writer& writer_;
    Section section_;
    u32 start_;
    u32 firstMark_;
    u32 depth_;
    u32 scope_;
    Span source_;
  };

  // The name of the helper function with this key, which is empty until the caller names and writes it.
  // `kind` is an Op, or a number of the dialect's from kOpCount on.
  Str& helperName(u32 kind, TypeId type, Value subject = Value::None);
  // A name such as "base_vec3f" for a helper of that type.
  Str newHelperName(Str base, TypeId type);
  // A helper for `op` on `type`, written on first use. In `definition`, `$0` is the name, `$1` is `extra`,
  // and the letters are as in `spell`.
  Str helper(Op op, TypeId type, Str base, const char* definition, Piece extra = {});
  Precedence callHelper(Instruction instruction, Str base, const char* definition, Piece extra = {});

  // Reports what the target cannot express at the instruction or the declaration being written, once.
  void unsupported(Str message);
  // Where the author declared a variable, a function, a constant or a stage variable.
  Span sourceOf(Value value) const;
  Str authorsName(Value value) const;
  // Where the host wants a resource, if the options move it.
  const BindingRemap* remapOf(const ir::Variable& variable) const;
  Binding& addBinding(const ir::Variable& variable, Str name);

  // types.cpp

  const Str& typeName(TypeId type);
  const Slice<const Str>& memberNames(TypeId type);
  // Such as "[2][3]" for an array of arrays, and nothing for what is no array.
  void writeLengths(TypeId type);
  // WGSL's short spelling, such as "vec3f", for use in a name.
  Str typeSuffix(TypeId type);
  TypeId elementType(TypeId container) const { return program_.partType(container, 0); }
  u32 strideOf(TypeId container) const;
  // The struct's last member or the whole variable, whichever is runtime-sized, and where it starts.
  Member runtimeArrayOf(TypeId type) const;

  // expressions.cpp

  void writeValue(Value value, Precedence least = Precedence::Any);
  void writeValues(ir::Values values);
  Precedence writeCall(Str function, ir::Values arguments);
  Precedence writeBinary(Value left, Str symbol, Value right, Precedence precedence);
  Precedence writeNegation(Value condition);
  void writePlace(Value variable, ir::Values indices);
  // The bytes from a variable's start to a place in it, as a u32, in WGSL's layout.
  Precedence writeByteOffset(Value variable, ir::Values indices);
  // The scalar in every component of a vector that is inlined or a literal. Otherwise the value itself.
  Value unsplatted(Value value) const;
  // The instruction that makes a value, if the value is inlined and the instruction is an `op`.
  const ValueInfo* inlinedAs(Op op, Value value) const;
  TypeId typeOf(Value value) const { return info(value).type; }
  const ValueInfo& info(Value value) const { return plan_.values[value]; }
  void setName(Value value, Str name);
  const ir::Variable& variableOf(Value global) const { return program_.variables[info(global).position]; }

  // constants.cpp

  // The Scalar or the Composite behind a constant that the author named. Otherwise the value itself.
  Value contentsOf(Value value) const;
  Precedence writeLiteral(TypeId type, u32 bits);
  // Spells out a constant, even one that is large or has a name.
  Precedence writeContents(Value constant);
  // Writes the parts of a constant, with commas, over as many lines as they need.
  void writeParts(ir::Values parts);

  // polyfills.cpp

  // A call of a helper for ExtractBits, InsertBits, or the Remainder of floats.
  Precedence writeCommonPolyfill(Instruction instruction);

  // statements.cpp

  // Names a result or a local variable, and declares it unless it is hoisted. Leaves the line open.
  void writeDefinedName(Value value);

  const ir::Program& program_;
  const TypeTable& types_;
  const ir::EntryPoint& entryPoint_;
  const Options& options_;
  Diagnostics& diagnostics_;
  Plan plan_;
  Namer namer_;
  Output out_;
  Translation result_;
  Span source_ = Span::nowhere();  // Of the statement or the declaration being written.

 private:
  static constexpr u32 kSectionCount = index(Section::Functions) + 1;
  static constexpr u32 kNoStep = ~0U;
  // Deeper lines line up, so that the text cannot grow with the square of the nesting.
  static constexpr u32 kDeepestIndent = 32;

  // The text from `offset` on comes from `source`.
  struct Mark {
    u32 offset;
    Span source;
  };
  struct SectionText {
    Output text;
    Vec<Mark> marks;
  };
  struct TypeNames {
    Str name;
    Slice<const Str> members;
  };

  // writer.cpp
  void writeFunction(const FunctionPlan& function);
  void writePiece(const Piece& piece, Precedence least);
  // Past the limit the text means nothing, and writing stops.
  bool isFull() const { return out_.size() + divertedBytes_ > limits::kTextBytes; }
  void assemble();
  void mapLines(const SectionText& section);
  const ir::DebugName* declarationOf(Value value) const;
  Span currentPlace() const;

  // expressions.cpp
  Precedence writeUnparenthesized(Value value);
  Precedence writeOperator(Instruction instruction);
  Precedence writeShortCircuit(Instruction end);
  Precedence writePick(Instruction instruction);
  Precedence writeStore(Instruction instruction);
  bool writeCompoundAssignment(Instruction store);

  // wrapping.cpp
  bool mustWrap(Instruction instruction) const;
  Precedence writeWrapped(Instruction instruction);
  Precedence writeUnsignedOperation(Instruction instruction);
  void writeUnsigned(Value value, Precedence least);

  // constants.cpp
  Precedence writeConstant(Value constant);
  Str nameOfConstant(Value constant);
  Precedence writeScalar(Value scalar);
  void writeFloat(double value);

  // statements.cpp
  // Returns whether the last statement is a jump.
  bool writeSteps(u32 first, u32 end);
  u32 writeStep(u32 at);
  void noteSources(u32 first, u32 end);
  void writeDefinition(Instruction instruction);
  u32 writeIf(u32 at);
  u32 writeLoop(u32 at, u32 initializer);
  bool isForLoop(u32 loop) const;
  u32 loopInitializedBy(u32 store) const;
  void writeLoopHeader(u32 condition, u32 initializer, u32 continuing);
  void writeContinuing(u32 continuing);
  void writeBreakIf(Value condition, bool isNegated);
  u32 writeSwitch(u32 at);
  u32 writeCases(u32 at);
  void writeContinue();

  const Traits traits_;
  SectionText sections_[kSectionCount];
  Vec<Mark> marks_;  // In `out_`.
  u32 divertedBytes_ = 0;
  u32 depth_ = 0;
  u32 step_ = kNoStep;  // Whose operation is being written.
  const FunctionPlan* function_ = nullptr;
  Str continueFlag_;  // Set instead of `continue` within the current switch, if it needs one.
  bool isInInitializer_ = false;

  Column<TypeId, TypeNames> typeNames_;
  Namer memberNamer_;
  IntMap helperPositions_;
  Vec<Str*> helpers_;
  IntMap remaps_;
  Vec<Str> reported_;
};

}  // namespace umber::text
