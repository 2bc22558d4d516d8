// Arrays, atomics and barriers. Invocations take turns on one thread, so an atomic is a plain access.
#pragma once

#include "functions.h"
#include "host.h"

namespace metal {

template <class T, ulong N>
struct array {
  T elements[N];

  METAL_INDEXES(T, elements, N)
};

enum memory_order { memory_order_relaxed };
enum class mem_flags { mem_none, mem_device, mem_threadgroup, mem_texture };

inline void threadgroup_barrier(mem_flags) { host::hostBarrier(); }

template <class T>
struct atomic {
  T hidden;
};
using atomic_int = atomic<int>;
using atomic_uint = atomic<uint>;
using atomic_ulong = atomic<ulong>;

// clang-format off
#define METAL_UPDATE(space, T, name, updated) \
  inline T atomic_##name##_explicit(space atomic<T>* place, T value, memory_order) { \
    const T old = place->hidden; \
    place->hidden = updated; \
    return old; \
  }
#define METAL_ATOMICS(T, space) \
  METAL_UPDATE(space, T, exchange, value) \
  METAL_UPDATE(space, T, fetch_add, uint(old) + value) METAL_UPDATE(space, T, fetch_sub, uint(old) - value) \
  METAL_UPDATE(space, T, fetch_max, max(old, value)) METAL_UPDATE(space, T, fetch_min, min(old, value)) \
  METAL_UPDATE(space, T, fetch_and, old & value) METAL_UPDATE(space, T, fetch_or, old | value) \
  METAL_UPDATE(space, T, fetch_xor, old ^ value) \
  inline T atomic_load_explicit(const space atomic<T>* place, memory_order) { return place->hidden; } \
  inline void atomic_store_explicit(space atomic<T>* place, T value, memory_order) { place->hidden = value; } \
  inline bool atomic_compare_exchange_weak_explicit(space atomic<T>* place, thread T* expected, T value, \
                                                    memory_order, memory_order) { \
    const bool succeeds = place->hidden == *expected && !host::hostFailsWeakExchange(); \
    *expected = place->hidden; \
    if (succeeds) place->hidden = value; \
    return succeeds; \
  }
METAL_INTEGERS(METAL_ATOMICS, device)
METAL_INTEGERS(METAL_ATOMICS, threadgroup)
// clang-format on

inline void atomic_min_explicit(device atomic_ulong* place, ulong value, memory_order) {
  if (value < place->hidden) place->hidden = value;
}
inline void atomic_max_explicit(device atomic_ulong* place, ulong value, memory_order) {
  if (value > place->hidden) place->hidden = value;
}

}  // namespace metal
