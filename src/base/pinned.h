#pragma once

#include <new>
#include <utility>

#include "base/check.h"

namespace umber {

// Holds the state of a pass. In WebAssembly, which runs one job at a time, that is at a fixed address: its
// fields are then reached with no register, and no function needs to be handed it. So only one of each type
// may exist at a time.
template <class T>
class Pinned {
 public:
  template <class... Arguments>
  UMBER_INLINE explicit Pinned(Arguments&&... arguments) {
    UMBER_CHECK(!isTaken_);
    if constexpr (kChecked) isTaken_ = true;
    new (storage_) T(std::forward<Arguments>(arguments)...);
  }
  Pinned(const Pinned&) = delete;
  UMBER_INLINE ~Pinned() {
    if constexpr (kChecked) isTaken_ = false;
  }

  UMBER_INLINE T& operator*() { return *reinterpret_cast<T*>(storage_); }
  UMBER_INLINE T* operator->() { return &**this; }

 private:
#if defined(__wasm__)
  alignas(T) static inline char storage_[sizeof(T)];
#else
  alignas(T) char storage_[sizeof(T)];
#endif
  static inline thread_local bool isTaken_ = false;
};

}  // namespace umber
