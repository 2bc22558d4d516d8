// Functions and calls. After its own parameters, a function takes each of the module's variables that it or
// its callees use, under the same name.
#include "msl/msl_writer.h"

namespace umber::msl {

u32 MslWriter::addCarrier(Carrier carrier) {
  carriers_.push(carrier);
  return carriers_.size();
}

Slice<bool> MslWriter::carriedBy(Value function) const {
  return {isCarried_.data() + info(function).position * carriers_.size(), carriers_.size()};
}

void MslWriter::findCarried() {
  isCarried_ = makeSlice<bool>(plan_.functions.size() * carriers_.size());
  for (const u32 position : plan_.order) {
    const text::FunctionPlan& function = plan_.functions[position];
    if (function.function->entryPoint) continue;
    const Slice<bool> carried = carriedBy(function.function->id);
    for (const Value callee : function.callees) {
      const Slice<bool> needed = carriedBy(callee);
      for (u32 i = 0; i < carried.size(); i++) carried[i] |= needed[i];
    }
    for (const Instruction instruction : program_.body(*function.function)) {
      const Op op = instruction.op();
      if (!ir::accessesPlace(op) && !ir::isTextureOp(op) && op != Op::Call) continue;
      for (const Value operand : instruction.values()) {
        if (info(operand).role != text::Role::Global) continue;
        const u32 carrier = op == Op::ArrayLength ? sizesCarrier_ : carrierOf_[info(operand).position];
        if (carrier != 0) carried[carrier - 1] = true;
      }
    }
  }
}

void MslWriter::writeSignature(const ir::Function& function) {
  Writer::writeSignature(function);
  out_.truncate(out_.size() - 1);
  const Slice<bool> carried = carriedBy(function.id);
  bool isFirst = function.parameters.empty();
  for (u32 i = 0; i < carried.size(); i++) {
    if (!carried[i]) continue;
    print(isFirst ? "$ $" : ", $ $", carriers_[i].type, carriers_[i].name);
    isFirst = false;
  }
  out_.add(')');
}

void MslWriter::writeParameter(const ir::Local& parameter) {
  const bool isReference = parameter.space == Space::Function || parameter.space == Space::Private;
  print(isReference ? "thread $& $" : "$ $", parameter.type, info(parameter.id).name);
}

Precedence MslWriter::writeUserCall(Instruction instruction) {
  const ir::CallOperands call = ir::CallOperands::of(instruction);
  out_.add(info(call.function).name).add('(');
  writeValues(call.arguments);
  const Slice<bool> carried = carriedBy(call.function);
  bool isFirst = call.arguments.empty();
  for (u32 i = 0; i < carried.size(); i++) {
    if (!carried[i]) continue;
    out_.add(isFirst ? "" : ", ").add(carriers_[i].name);
    isFirst = false;
  }
  return print(")");
}

}  // namespace umber::msl
