// The writer's frame: sections, lines, patterns, helper functions and errors.
#include "text/writer.h"

#include "text/inlining.h"

namespace umber::text {

Writer::Writer(const ir::Program& program, const Options& options, const Traits& traits,
               Diagnostics& diagnostics)
    : program_(program),
      types_(*program.types),
      entryPoint_(*program.functions[0].entryPoint),
      options_(options),
      diagnostics_(diagnostics),
      plan_(program),
      namer_(*traits.reserved, program.names.size()),
      traits_(traits),
      typeNames_(types_.size()),
      memberNamer_(*traits.reserved) {
  for (u32 i = 0; i < options.bindings.size(); i++) {
    remaps_[pairKey(options.bindings[i].group, options.bindings[i].binding)] = i + 1;
  }
}

const Translation& Writer::run() {
  decideInlining(plan_, program_, *this);
  out_.reserve(program_.code.size() * 2 + 512);
  result_.stage = entryPoint_.stage;
  for (u32 axis = 0; axis < 3; axis++) result_.workgroupSize[axis] = entryPoint_.workgroupSize[axis];

  declareGlobals();
  for (const ir::Function& function : program_.functions.slice().from(1)) {
    setName(function.id, namer_.global(info(function.id).name));
  }
  for (const u32 function : plan_.order) {
    writeFunction(plan_.functions[function]);
    if (!isFull()) continue;
    diagnostics_.error(Code::LimitExceeded, source_, "the translation is longer than the limit of {} bytes",
                       limits::kTextBytes);
    return result_;
  }
  sections_[index(Section::Functions)] = {out_, marks_};
  out_ = {};
  marks_ = {};
  {
    const Diversion header(*this, Section::Header);
    writeHeader();
  }
  assemble();
  return result_;
}

void Writer::writeFunction(const FunctionPlan& planned) {
  const ir::Function& function = *planned.function;
  function_ = &planned;
  if (!out_.empty()) {
    source_ = Span::nowhere();
    beginLine();
    out_.add('\n');
  }
  // A function's first instruction gives its place.
  noteSources(planned.firstStep, planned.firstStep + 1);
  const Span source = source_;
  const u32 scope = namer_.enterScope();
  if (function.entryPoint) {
    beginEntryPoint();
  } else {
    beginLine();
    writeSignature(function);
    openBlock();
  }
  for (const Value value : planned.hoisted) {
    setName(value, namer_.local(info(value).name.empty() ? "tmp" : info(value).name));
    beginLine();
    writeDeclarator(typeOf(value), info(value).name);
    if (!traits_.allowsUnsetVariables) {
      out_.add(" = ");
      writeZero(typeOf(value));
    }
    out_.add(";\n");
  }
  writeSteps(planned.firstStep, planned.endStep);
  step_ = kNoStep;
  source_ = source;
  closeBlock(scope);
}

void Writer::writeSignature(const ir::Function& function) {
  print("$ $(", function.result, info(function.id).name);
  for (const ir::Local& parameter : function.parameters) {
    if (&parameter != function.parameters.begin()) out_.add(", ");
    // The type comes first, so that the parameter cannot take its name.
    typeName(parameter.type);
    const Str name = info(parameter.id).name;
    setName(parameter.id, namer_.local(name.empty() ? "index" : name));
    writeParameter(parameter);
  }
  out_.add(')');
}

Precedence Writer::spell(const char* pattern, Instruction instruction) {
  Piece pieces[4];
  const ir::Values values = instruction.values();
  for (u32 i = 0; i < values.size() && i < 4; i++) pieces[i] = values[i];
  return printList(pattern, pieces, instruction.type());
}

UMBER_NOINLINE Precedence Writer::printList(const char* pattern, const Piece* pieces, TypeId subject) {
  u32 next = 0;
  for (const char* at = pattern; *(at = out_.addUpToField(at)) != '\0'; at++) {
    const Precedence least = *at == '@' ? Precedence::Postfix : Precedence::Any;
    const char selector = at[1];
    if (selector >= '0' && selector <= '9') {
      writePiece(pieces[*++at - '0'], least);
    } else if (subject != TypeId::Error && selector >= 'A' && selector <= 'Z') {
      Scalar scalar = selector == 'B' ? Scalar::Bool : Scalar::F32;
      if (selector == 'I' || selector == 'U') scalar = selector == 'I' ? Scalar::I32 : Scalar::U32;
      out_.add(typeName(*++at == 'T' ? subject : withScalar(types_[subject], scalar)));
    } else {
      writePiece(pieces[next++], least);
    }
  }
  return Precedence::Postfix;
}

UMBER_HOT void Writer::writePiece(const Piece& piece, Precedence least) {
  switch (piece.kind) {
    case Piece::Kind::Value: writeValue(static_cast<Value>(piece.number), least); break;
    case Piece::Kind::Type: out_.add(typeName(static_cast<TypeId>(piece.number))); break;
    case Piece::Kind::Number: out_.addNumber(piece.number); break;
    case Piece::Kind::Text: out_.addOften({piece.text, piece.number}); break;
  }
}

UMBER_NOINLINE void Writer::beginLine() {
  if (options_.mapsLines) marks_.push({out_.size(), source_});
  out_.addSpaces(2 * min(depth_, kDeepestIndent));
}

UMBER_NOINLINE u32 Writer::openBlock() {
  out_.add(" {\n");
  depth_++;
  return namer_.enterScope();
}

UMBER_NOINLINE void Writer::closeBlock(u32 scope, Str rest) {
  namer_.leaveScope(scope);
  depth_--;
  beginLine();
  out_.add('}').add(rest);
}

// The text is written after whatever is under way, and then moved.
UMBER_NOINLINE Writer::Diversion::Diversion(Writer& writer, Section section, Span source)
    : writer_(writer),
      section_(section),
      start_(writer.out_.size()),
      firstMark_(writer.marks_.size()),
      depth_(writer.depth_),
      scope_(writer.namer_.enterScope()),
      source_(writer.source_) {
  writer.depth_ = 0;
  writer.source_ = source;
  writer.beginLine();
}

UMBER_NOINLINE Writer::Diversion::~Diversion() {
  SectionText& section = writer_.sections_[index(section_)];
  const Str text = writer_.out_.from(start_);
  section.text.reserve(1024);
  // A blank line sets off each declaration that has a body.
  const auto hasBody = [](Str code) {
    const size_t lastLine = code.rfind('\n', code.size() - 2);
    return lastLine != Str::npos && code[lastLine + 1] == '}';
  };
  if (!section.text.empty() && !text.empty() && (hasBody(text) || hasBody(section.text.str()))) {
    section.text.add('\n');
  }
  for (const Mark mark : writer_.marks_.slice().from(firstMark_)) {
    section.marks.push({mark.offset - start_ + section.text.size(), mark.source});
  }
  section.text.add(text);
  writer_.divertedBytes_ += static_cast<u32>(text.size());
  writer_.out_.truncate(start_);
  writer_.marks_.truncate(firstMark_);
  writer_.namer_.leaveScope(scope_);
  writer_.depth_ = depth_;
  writer_.source_ = source_;
}

void Writer::assemble() {
  u32 size = 0;
  for (const SectionText& section : sections_) size += section.text.size() + 1;
  Output code;
  code.reserve(size);
  for (const SectionText& section : sections_) {
    if (section.text.empty()) continue;
    if (!code.empty()) {
      code.add('\n');
      if (options_.mapsLines) result_.lines.push(Span::nowhere());
    }
    code.add(section.text.str());
    if (options_.mapsLines) mapLines(section);
  }
  result_.code = code.str();
}

UMBER_COLD void Writer::mapLines(const SectionText& section) {
  const Str text = section.text.str();
  u32 mark = 0;
  for (u32 start = 0; start < text.size(); start++) {
    while (mark + 1 < section.marks.size() && section.marks[mark + 1].offset <= start) mark++;
    result_.lines.push(text[start] == '\n' ? Span::nowhere() : section.marks[mark].source);
    while (text[start] != '\n') start++;
  }
}

UMBER_NOINLINE Str& Writer::helperName(u32 kind, TypeId type, Value subject) {
  u32& position = helperPositions_[pairKey(kind << 24 | index(type), index(subject))];
  if (position == 0) {
    helpers_.push(make<Str>());
    position = helpers_.size();
  }
  return *helpers_[position - 1];
}

UMBER_NOINLINE Str Writer::newHelperName(Str base, TypeId type) {
  return namer_.global(join(base, "_", typeSuffix(type)));
}

UMBER_NOINLINE Str Writer::helper(Op op, TypeId type, Str base, const char* definition, Piece extra) {
  Str& name = helperName(index(op), type);
  if (name.empty()) {
    name = newHelperName(base, type);
    const Diversion diversion(*this, Section::Helpers);
    const Piece pieces[] = {name, extra};
    printList(definition, pieces, type);
  }
  return name;
}

UMBER_NOINLINE Precedence Writer::callHelper(Instruction instruction, Str base, const char* definition,
                                             Piece extra) {
  return writeCall(helper(instruction.op(), instruction.type(), base, definition, extra),
                   instruction.values());
}

UMBER_COLD void Writer::unsupported(Str message) {
  for (const Str earlier : reported_) {
    if (earlier == message) return;
  }
  if (diagnostics_.isFull()) return;
  reported_.push(message);
  diagnostics_.report(Severity::Error, Code::UnsupportedByTarget, currentPlace(), message);
}

// A call of a built-in function that targets may lack has a Source of its own, just before it.
UMBER_COLD Span Writer::currentPlace() const {
  if (step_ == kNoStep) return source_;
  const Op op = plan_.steps[step_].instruction.op();
  const bool hasOwnSource =
      ir::isTextureOp(op) || ir::isSubgroupOp(op) || ir::isAtomic(op) || ir::isBarrier(op);
  for (u32 at = step_ + 1; at-- != 0;) {
    const Instruction instruction = plan_.steps[at].instruction;
    if (instruction.op() != Op::Source) continue;
    const ir::SourceOperands mark = ir::SourceOperands::of(instruction);
    if (mark.isStatement || hasOwnSource) return mark.span;
  }
  return source_;
}

const ir::DebugName* Writer::declarationOf(Value value) const {
  const u32 position = info(value).declaration;
  return position != 0 ? &program_.names[position - 1] : nullptr;
}

Span Writer::sourceOf(Value value) const {
  const ir::DebugName* declaration = declarationOf(value);
  return declaration ? declaration->span : Span::nowhere();
}

Str Writer::authorsName(Value value) const {
  const ir::DebugName* declaration = declarationOf(value);
  return declaration ? declaration->name : Str();
}

const BindingRemap* Writer::remapOf(const ir::Variable& variable) const {
  const u32 position = remaps_.get(pairKey(variable.group, variable.binding));
  return position != 0 ? &options_.bindings[position - 1] : nullptr;
}

Binding& Writer::addBinding(const ir::Variable& variable, Str name) {
  const Type& type = types_[variable.type];
  BindingKind kind =
      variable.space == Space::Uniform ? BindingKind::UniformBuffer : BindingKind::StorageBuffer;
  if (type.kind == TypeKind::Sampler) kind = BindingKind::Sampler;
  if (type.kind == TypeKind::Texture) {
    kind = type.textureKind == TextureKind::Storage ? BindingKind::StorageTexture : BindingKind::Texture;
  }
  return result_.bindings.push({kind, {variable.group, variable.binding}, authorsName(variable.id), name});
}

}  // namespace umber::text
