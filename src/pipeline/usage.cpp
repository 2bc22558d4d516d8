#include "pipeline/usage.h"

#include "base/sort.h"

namespace umber {
namespace {

// Visits functions callee first. A use that involves a parameter stays with its function, and each call of
// that function repeats it for the call's arguments.
class UseTracer {
 public:
  UseTracer(const Module& module, Usage& usage, u64& steps) : module_(module), usage_(usage), steps_(steps) {}

  void visit(GlobalId function) {
    function_ = function;
    const u32 start = open_.size();
    steps_ += module_.tree[function].exprs.size();
    for (const ExprId id : module_.tree[function].exprs) {
      if (module_.tree[id].kind != ExprKind::Call || steps_ > limits::kAnalysisSteps) continue;
      const CallKind kind = module_.exprs[id].callKind;
      if (kind == CallKind::Builtin) visitBuiltinCall(id);
      if (kind == CallKind::Function) visitFunctionCall(id);
    }
    openRanges_[pairKey(index(function), 0)] = start;
    openRanges_[pairKey(index(function), 1)] = open_.size();
  }

 private:
  void visitBuiltinCall(ExprId call) {
    const ExprInfo& info = module_.exprs[call];
    const Builtin builtin = module_.builtinCalledBy(call);
    const Family family = infoOf(builtin).family;
    if (family == Family::Texture || family == Family::Derivative) usage_.builtinCalls.push(call);

    const Slice<const ExprId> arguments = module_.tree[call].arguments();
    ResourceUse use{.call = call};
    if (builtin == Builtin::BufferView || builtin == Builtin::BufferArrayView) {
      use.resource = module_.exprs[arguments[0]].root;
      use.viewBytes = module_.types.minimumSize(module_.types[info.type].element);
    }
    for (const ExprId argument : arguments) {
      const ExprInfo& operand = module_.exprs[argument];
      const TypeKind kind = module_.types[operand.type].kind;
      if (kind == TypeKind::Texture) use.resource = operand.root;
      if (kind == TypeKind::Sampler) use.sampler = operand.root;
    }
    if (exists(use.resource)) add(use);
  }

  void visitFunctionCall(ExprId call) {
    const GlobalId callee = module_.functionCalledBy(call);
    const u32 stop = openRanges_.get(pairKey(index(callee), 1));
    for (u32 i = openRanges_.get(pairKey(index(callee), 0)); i < stop; i++) {
      ResourceUse use = open_[i];
      use.resource = argumentFor(use.resource, call);
      use.sampler = argumentFor(use.sampler, call);
      add(use);
    }
  }

  DeclId argumentFor(DeclId root, ExprId call) const {
    const IdRange<DeclId> parameters = module_.tree[module_.functionCalledBy(call)].children;
    if (!parameters.contains(root)) return root;
    return module_.exprs[module_.tree[call].arguments()[index(root) - index(parameters.start)]].root;
  }

  void add(const ResourceUse& use) {
    constexpr u32 kCost = 16;  // A use takes memory as well as time.
    steps_ += kCost;
    const IdRange<DeclId> parameters = module_.tree[function_].children;
    const bool isOpen = parameters.contains(use.resource) || parameters.contains(use.sampler);
    Vec<ResourceUse>& uses = isOpen ? open_ : usage_.uses;
    u32& known = positions_[pairKey(index(use.resource), index(use.sampler))];
    if (known == 0) {
      uses.push(use);
      known = uses.size();
    }
    if (use.viewBytes > uses[known - 1].viewBytes) uses[known - 1] = use;
  }

  const Module& module_;
  Usage& usage_;
  u64& steps_;
  GlobalId function_{};
  Vec<ResourceUse> open_;
  IntMap openRanges_;  // Where each function's part of `open_` starts and stops.
  IntMap positions_;   // Of each pair in its list, from 1.
};

void describeTexture(const Type& type, LayoutEntry& entry) {
  entry.viewDimension = type.shape;
  switch (type.textureKind) {
    case TextureKind::External:
      entry.kind = BindingKind::ExternalTexture;
      entry.viewDimension = TextureShape::D2;
      return;
    case TextureKind::Storage:
      entry.kind = BindingKind::StorageTexture;
      entry.format = kTexelFormatNames[type.format];
      if (type.access == Access::Read) entry.type = BindingType::ReadOnly;
      if (type.access == Access::ReadWrite) entry.type = BindingType::ReadWrite;
      return;
    case TextureKind::Depth:
    case TextureKind::DepthMultisampled: entry.type = BindingType::Depth; break;
    case TextureKind::Sampled:
    case TextureKind::Multisampled:
      entry.type = BindingType::UnfilterableFloat;
      if (type.scalar == Scalar::I32) entry.type = BindingType::Sint;
      if (type.scalar == Scalar::U32) entry.type = BindingType::Uint;
      break;
  }
  entry.kind = BindingKind::Texture;
  entry.multisampled =
      type.textureKind == TextureKind::Multisampled || type.textureKind == TextureKind::DepthMultisampled;
}

// All that the declaration alone decides. #default-pipeline-layout
LayoutEntry declaredEntry(const Module& module, GlobalId variable, Stage stage) {
  const DeclInfo& info = module.infoOf(variable);
  const Type& type = module.types[info.type];
  LayoutEntry entry{module.globals[variable].group, module.globals[variable].binding, stage};
  if (type.kind == TypeKind::Texture) {
    describeTexture(type, entry);
  } else if (type.kind == TypeKind::Sampler) {
    entry.kind = BindingKind::Sampler;
    if (info.type == TypeId::ComparisonSampler) entry.type = BindingType::Comparison;
  } else {
    entry.kind = BindingKind::Buffer;
    if (info.space == AddressSpace::Storage) {
      entry.type = info.access == Access::Read ? BindingType::ReadOnlyStorage : BindingType::Storage;
    }
    if (type.kind != TypeKind::Buffer || type.sizing != Sizing::Runtime) entry.minBindingSize = type.size;
  }
  return entry;
}

// The specification makes every plain sampler "filtering", and so could never sample a depth or integer
// texture with a default layout. Dawn accepts those, and this layout is valid for them.
void applyUse(const ResourceUse& use, LayoutEntry& resource, LayoutEntry* sampler) {
  resource.minBindingSize = max<u64>(resource.minBindingSize, use.viewBytes);
  if (!sampler || resource.kind != BindingKind::Texture) return;
  if (resource.isFloatTexture()) {
    resource.type = BindingType::Float;
  } else if (sampler->type == BindingType::Filtering) {
    sampler->type = BindingType::NonFiltering;
  }
}

}  // namespace

UsageFinder::UsageFinder(const Module& module) : module_(module), globals_(module.tree.globals.size()) {
  for (u32 i = 0; i < module.order.size(); i++) globals_[module.order[i]].rank = i;
}

// In the module's order, and in a time that depends on what is reached alone.
Vec<GlobalId> UsageFinder::reachedBy(GlobalId entryPoint) {
  Vec<GlobalId> reached;
  reached.push(entryPoint);
  for (u32 i = 0; i < reached.size(); i++) {
    const Slice<const ExprId> uses = module_.globals[reached[i]].uses;
    steps_ += 1 + uses.size();
    for (const ExprId use : uses) {
      const GlobalId used = module_.globalNamedBy(use);
      if (globals_[used].reachedBy != entryPoint) reached.push(used);
      globals_[used].reachedBy = entryPoint;
    }
  }
  stableSort(reached.slice(), [this](GlobalId a, GlobalId b) { return globals_[a].rank < globals_[b].rank; });
  return reached;
}

Usage UsageFinder::find(GlobalId entryPoint) {
  Usage usage{reachedBy(entryPoint)};
  UseTracer tracer(module_, usage, steps_);
  for (const GlobalId id : usage.reached) {
    if (module_.declOf(id).kind == DeclKind::Function) tracer.visit(id);
  }

  stableSort(usage.reached.slice(), [](GlobalId a, GlobalId b) { return a < b; });
  IntMap positions;  // Of each variable in `bindings`, from 1.
  for (const GlobalId id : usage.reached) {
    if (isVariableIn(module_, id, AddressSpace::Immediate)) {
      usage.immediate = id;
      usage.immediateBytes = roundUp(4, module_.types[module_.infoOf(id).type].size);
    }
    if (!module_.globals[id].hasBinding) continue;
    usage.bindings.push({id, declaredEntry(module_, id, module_.function(entryPoint).stage)});
    positions[index(module_.tree[id].decl)] = usage.bindings.size();
  }

  const auto entryOf = [&](DeclId variable) {
    const u32 position = positions.get(index(variable));
    return position == 0 ? nullptr : &usage.bindings[position - 1].entry;
  };
  for (const ResourceUse& use : usage.uses) {
    // A workgroup buffer has no entry.
    if (LayoutEntry* resource = entryOf(use.resource)) applyUse(use, *resource, entryOf(use.sampler));
  }
  return usage;
}

bool isVariableIn(const Module& module, GlobalId id, AddressSpace space) {
  return module.declOf(id).kind == DeclKind::Var && module.infoOf(id).space == space;
}

u64 workgroupBytes(const Specialization& specialization, GlobalId variable) {
  return roundUp(16, specialization.sizeOf(specialization.module->infoOf(variable).type));
}

}  // namespace umber
