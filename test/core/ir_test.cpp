// The verifier, on programs that are built by hand.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "ir/builder.h"
#include "ir/verify.h"

namespace umber::ir {
namespace {

using testing::StartsWith;

constexpr TypeId kVec2F = vectorType(Scalar::F32, 2);

// One function, with a local vector.
struct Sample {
  Arena arena;
  ArenaScope scope{arena};
  SymbolTable symbols;
  TypeTable types{symbols};
  Builder build{types, 64};
  Program& program = build.program;
  Value function = build.newValue();
  Local local{build.newValue(), kVec2F, Space::Function};
  Value one = build.number(kF32, 1);
  Value yes = build.scalar(kBool, 1);

  void store(TypeId type, Value value, Value position) {
    *build.access(Op::Store, type, Value::None, {&value, 1}, local.id, Space::Function, 1) = index(position);
  }
  Value sum() { return build.add(Op::Add, kF32, one, one); }
  void marks(std::initializer_list<Op> ops) {
    for (const Op op : ops) build.mark(op, op == Op::If || op == Op::While ? yes : Value::None);
  }
};

std::string faultOf(void (*fill)(Sample&)) {
  Sample sample;
  fill(sample);
  sample.build.mark(Op::Return);
  sample.program.functions.push(
      {sample.function, TypeId::Void, {}, {&sample.local, 1}, 0, sample.program.code.size()});
  return std::string(verify(sample.program));
}

#define EXPECT_FAULT(fault, ...) EXPECT_THAT(faultOf([](Sample& s) { __VA_ARGS__; }), StartsWith(fault))

TEST(Verify, AcceptsASoundProgram) {
  const auto fill = [](Sample& s) {
    s.marks({Op::Loop, Op::While});
    const Value sum = s.sum();
    s.marks({Op::If, Op::Continue, Op::Else, Op::Break, Op::EndIf, Op::Continuing});
    s.store(kF32, sum, s.build.unsignedInt(1));
    s.marks({Op::EndLoop, Op::If});
    s.build.add(Op::EndIf, kF32, s.sum(), s.one);
  };
  EXPECT_EQ(faultOf(fill), "");
}

TEST(Verify, RejectsOperandsOfAnotherShape) {
  EXPECT_FAULT("Add has the wrong number", s.build.add(Op::Add, kF32, s.one));
  EXPECT_FAULT("Load has the wrong number", s.build.mark(Op::Load));
  EXPECT_FAULT("Negate names no value", s.build.add(Op::Negate, kF32, Value{999}));
  EXPECT_FAULT("Negate takes a variable", s.build.add(Op::Negate, kVec2F, s.local.id));
  EXPECT_FAULT("Call names no function", s.build.add(Op::Call, kF32, s.one));
}

TEST(Verify, RejectsWrongTypes) {
  EXPECT_FAULT("Add has an operand of the wrong type", s.build.add(Op::Add, kF32, s.one, s.yes));
  EXPECT_FAULT("If has an operand of the wrong type", s.build.mark(Op::If, s.one));
  EXPECT_FAULT("Return has the wrong type", s.build.mark(Op::Return, s.one));
  EXPECT_FAULT("Construct has the wrong number of parts", s.build.add(Op::Construct, kVec2F, s.one));
  EXPECT_FAULT("Extract goes beyond", s.build.extract(kF32, s.build.zero(kVec2F), 2));
  EXPECT_FAULT("Store has an operand of the wrong type", s.store(kF32, s.one, s.one));
  EXPECT_FAULT("Store has the wrong type", s.store(kBool, s.yes, s.build.unsignedInt(0)));
}

TEST(Verify, RejectsValuesOutOfScope) {
  EXPECT_FAULT("Negate uses a value that is not in scope", s.build.add(Op::Negate, kF32, s.build.newValue()));
  EXPECT_FAULT("Negate uses a value that is not in scope", {
    s.marks({Op::If});
    const Value sum = s.sum();
    s.marks({Op::Else});
    s.build.add(Op::Negate, kF32, sum);
  });
  EXPECT_FAULT("EndIf uses a value that is not in scope", {
    s.marks({Op::If});
    s.build.add(Op::EndIf, kF32, s.one, s.sum());
  });
  EXPECT_FAULT("Load assigns a value again",
               s.build.access(Op::Load, kVec2F, s.one, {}, s.local.id, Space::Function, 0));
}

TEST(Verify, RejectsBrokenNesting) {
  EXPECT_FAULT("Else is outside", s.marks({Op::Loop, Op::Else}));
  EXPECT_FAULT("While is outside", s.marks({Op::Loop, Op::If, Op::While}));
  EXPECT_FAULT("Break has nowhere", s.marks({Op::If, Op::Break}));
  EXPECT_FAULT("Continue has nowhere", s.marks({Op::Loop, Op::Continuing, Op::Continue}));
  EXPECT_FAULT("Return follows a jump", s.marks({Op::Kill}));
  EXPECT_FAULT("Return ends the function", s.marks({Op::If}));
  EXPECT_FAULT("EndSwitch lacks a case", {
    s.build.switchOn(s.build.unsignedInt(0), 2, 0, {});
    s.marks({Op::Case, Op::EndSwitch});
  });
}

}  // namespace
}  // namespace umber::ir
