// The header, the module's variables, and the slots by which a host finds its resources.
#include "base/sort.h"
#include "msl/msl_writer.h"

namespace umber {

text::Translation writeMsl(const ir::Program& program, const text::Options& options, const MslOptions& msl,
                           Diagnostics& diagnostics) {
  return msl::MslWriter(program, options, msl, diagnostics).run();
}

namespace msl {
namespace {

// By Table.
constexpr NameList kTableNames = UMBER_NAMES("buffer", "texture", "sampler");
constexpr u32 kSlotCounts[] = {31, 128, 16};

// More variables of one address space become one struct, so that no list of parameters grows without bound.
constexpr u32 kMostLooseVariables = 6;

text::Traits traits() {
  return {.reserved = &reservedWords(),
          .floatSuffix = "f",
          .constantQualifier = "constant ",
          .discard = "discard_fragment()",
          .wrapsSignedIntegers = false};
}

}  // namespace

MslWriter::MslWriter(const ir::Program& program, const text::Options& options, const MslOptions& msl,
                     Diagnostics& diagnostics)
    : Writer(program, options, traits(), diagnostics),
      msl_(msl),
      layouts_(types_.size()),
      layoutNamer_(reservedWords()),
      carrierOf_(makeSlice<u32>(program.variables.size())),
      sizeOf_(makeSlice<Str>(program.variables.size())) {}

void MslWriter::declareGlobals() {
  result_.entryPoint = namer_.global(entryPoint_.name);
  Vec<const ir::Variable*> resources;
  for (const ir::Variable& variable : program_.variables) {
    if (exists(info(variable.id).alias)) continue;
    const Str wanted = info(variable.id).name;
    setName(variable.id, namer_.global(wanted.empty() ? "index" : wanted));
    if (ir::isResource(variable.space) || variable.space == Space::Immediate) resources.push(&variable);
  }
  stableSort(resources.slice(), [](const ir::Variable* a, const ir::Variable* b) {
    const auto orderOf = [](const ir::Variable* variable) {
      return variable->space == Space::Immediate ? ~u64{0} : pairKey(variable->group, variable->binding);
    };
    return orderOf(a) < orderOf(b);
  });
  declareResources(resources.slice());
  declareSizes(resources.slice());
  workgroupType_ = declareOwnVariables(Space::Workgroup, "workgroup");
  privateType_ = declareOwnVariables(Space::Private, "privates");
  inputType_ = declareStageStruct(Space::Input);
  outputType_ = declareStageStruct(Space::Output);
  findCarried();
}

// Those that the options place come first, and the rest fill the gaps.
void MslWriter::declareResources(Slice<const ir::Variable*> resources) {
  source_ = sourceOf(program_.functions[0].id);
  if (plan_.has(Op::ArrayLength) && msl_.sizesSlot != text::kNone) takeSlot(Table::Buffer, msl_.sizesSlot);
  for (const ir::Variable* variable : resources) {
    source_ = sourceOf(variable->id);
    if (wantedSlot(*variable) != text::kNone) takeSlot(tableOf(*variable), wantedSlot(*variable));
  }
  for (const ir::Variable* variable : resources) {
    source_ = sourceOf(variable->id);
    const Table table = tableOf(*variable);
    const u32 slot = wantedSlot(*variable) != text::kNone ? wantedSlot(*variable) : takeFreeSlot(table);
    const Str name = info(variable->id).name;
    const Type& type = types_[variable->type];
    carrierOf_[info(variable->id).position] = addResource(table, slot, name, parameterTypeOf(*variable));
    if (variable->space == Space::Immediate) {
      result_.added.push({text::AddedKind::Immediates, name, {}, slot, text::kNone, 0, type.size});
      continue;
    }
    text::Binding& binding = addBinding(*variable, name);
    binding.slot = slot;
    if (variable->space == Space::Uniform && type.kind != TypeKind::Buffer) binding.size = type.size;
  }
}

// A Metal buffer has no length, so the host gives the size of each whose length the code needs.
void MslWriter::declareSizes(Slice<const ir::Variable*> resources) {
  if (!plan_.has(Op::ArrayLength)) return;
  for (const text::Step& step : plan_.steps) {
    if (step.instruction.op() != Op::ArrayLength) continue;
    const text::ValueInfo& buffer = info(ir::PlaceOperands::of(step.instruction).variable);
    sizeOf_[buffer.position] = buffer.name;
  }
  const u32 slot = msl_.sizesSlot != text::kNone ? msl_.sizesSlot : takeFreeSlot(Table::Buffer);
  const Str type = namer_.global("BufferSizes");
  const Str name = namer_.global("sizes");
  sizesCarrier_ = addResource(Table::Buffer, slot, name, text::join("constant ", type, "&"));

  const Diversion diversion(*this, Section::Globals);
  print("struct $", type);
  const u32 scope = openBlock();
  u32 offset = 0;
  for (const ir::Variable* variable : resources) {
    Str& size = sizeOf_[info(variable->id).position];
    if (size.empty()) continue;
    printLine("uint $;", size);
    size = text::join(name, ".", size);
    const text::BindingPoint point{variable->group, variable->binding};
    result_.added.push({text::AddedKind::BufferSize, size, point, slot, text::kNone, offset, ir::kWordBytes});
    offset += ir::kWordBytes;
  }
  closeBlock(scope, ";\n");
}

// The variables of a space that the entry point declares. Returns the name of their struct, if they have one.
Str MslWriter::declareOwnVariables(Space space, Str groupName) {
  Vec<const ir::Variable*> variables;
  for (const ir::Variable& variable : program_.variables) {
    if (variable.space == space && !exists(info(variable.id).alias)) variables.push(&variable);
  }
  if (variables.size() <= kMostLooseVariables) {
    for (const ir::Variable* variable : variables) {
      const text::ValueInfo& known = info(variable->id);
      carrierOf_[known.position] = addCarrier({known.name, parameterTypeOf(*variable)});
    }
    return {};
  }

  const bool isPrivate = space == Space::Private;
  const Str type = namer_.global(isPrivate ? "Privates" : "Workgroup");
  const Str name = namer_.global(groupName);
  const u32 carrier = addCarrier({name, text::join(isPrivate ? "thread " : "threadgroup ", type, "&")});
  const Diversion diversion(*this, Section::Globals);
  print("struct $", type);
  const u32 scope = openBlock();
  for (const ir::Variable* variable : variables) {
    const text::ValueInfo& known = info(variable->id);
    source_ = sourceOf(variable->id);
    printLine("$ $;", variable->type, known.name);
    carrierOf_[known.position] = carrier;
    setName(variable->id, text::join(name, ".", known.name));
  }
  closeBlock(scope, ";\n");
  return type;
}

MslWriter::Table MslWriter::tableOf(const ir::Variable& variable) const {
  if (variable.space != Space::Handle) return Table::Buffer;
  return types_[variable.type].kind == TypeKind::Sampler ? Table::Sampler : Table::Texture;
}

u32 MslWriter::wantedSlot(const ir::Variable& variable) const {
  if (variable.space == Space::Immediate) return msl_.immediatesSlot;
  const BindingRemap* remap = remapOf(variable);
  // The greatest number is as far out of range as the one below it, and must not pass for kNone.
  return remap ? min(remap->toBinding, text::kNone - 1) : text::kNone;
}

void MslWriter::takeSlot(Table table, u32 slot) {
  if (slot >= kSlotCounts[index(table)]) {
    unsupported(format("Metal gives a shader {} {} slots, counted from 0: use fewer, or a lower one",
                       kSlotCounts[index(table)], kTableNames[table]));
  } else if (isSlotTaken_[index(table)][slot]) {
    unsupported(format("two resources have '{}({})': move one of them", kTableNames[table], slot));
  } else {
    isSlotTaken_[index(table)][slot] = true;
  }
}

u32 MslWriter::takeFreeSlot(Table table) {
  u32 slot = 0;
  while (slot < kSlotCounts[index(table)] && isSlotTaken_[index(table)][slot]) slot++;
  takeSlot(table, slot);
  return slot;
}

// After an error the code is not wanted, and the resources may be any number.
u32 MslWriter::addResource(Table table, u32 slot, Str name, Str type) {
  return diagnostics_.hasErrors() ? 0 : addCarrier({name, type, format("{}({})", kTableNames[table], slot)});
}

void MslWriter::writeHeader() {
  result_.profile =
      format("{}metal{}.{}", msl_.version < 30 ? "macos-" : "", msl_.version / 10, msl_.version % 10);
  print("// xcrun metal -std=$", result_.profile);
  for (const Str flag : result_.flags) print(" $", flag);
  out_.add("\n#include <metal_stdlib>\nusing namespace metal;\n");
}

}  // namespace msl
}  // namespace umber
