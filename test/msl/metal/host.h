// What the runner gives to the shaders that it loads.
#pragma once

namespace host {

// Of the invocation that is running.
enum Builtin {
  thread_position_in_threadgroup,
  thread_index_in_threadgroup,
  thread_position_in_grid,
  threadgroup_position_in_grid,
  threadgroups_per_grid,
  kBuiltinCount
};

extern "C" {
unsigned hostBuiltin(Builtin builtin, unsigned axis);
void* hostBuffer(unsigned slot);
// The memory of one of the workgroup's variables, which starts as junk.
void* hostShared(unsigned variable, unsigned size);
void hostBarrier();
bool hostFailsWeakExchange();
}

}  // namespace host
