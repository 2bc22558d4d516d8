// An id is an `enum class : u32` whose zero value means "none".
#pragma once

#include "base/vec.h"

namespace umber {

template <class Id>
constexpr bool exists(Id id) {
  return index(id) != 0;
}

// The ids from `start` up to, but not including, `stop`.
template <class Id>
struct IdRange {
  Id start{};
  Id stop{};

  struct Iterator {
    u32 at;
    Id operator*() const { return static_cast<Id>(at); }
    void operator++() { at++; }
    bool operator!=(Iterator other) const { return at < other.at; }
  };

  Iterator begin() const { return {index(start)}; }
  Iterator end() const { return {index(stop)}; }
  u32 size() const { return index(stop) - index(start); }
  bool empty() const { return start == stop; }
  Id operator[](u32 i) const {
    UMBER_CHECK(i < size());
    return static_cast<Id>(index(start) + i);
  }
  bool contains(Id id) const { return start <= id && id < stop; }
  void dropFirst() { start = static_cast<Id>(index(start) + 1); }
};

// A growing table that hands out ids. Its owner adds the element for "none" first.
template <class Id, class T>
class IdVec {
 public:
  UMBER_INLINE Id add(T element) {
    const Id id = nextId();
    elements_.push(element);
    return id;
  }
  // Spares a large element one copy. It must not be in this table, which may move.
  UMBER_INLINE Id addCopy(const T& element) {
    const Id id = nextId();
    *elements_.extend(1) = element;
    return id;
  }

  // The caller has made room for it.
  UMBER_INLINE Id addReserved(T element) {
    const Id id = nextId();
    elements_.pushReserved(element);
    return id;
  }

  T& operator[](Id id) { return elements_[index(id)]; }
  const T& operator[](Id id) const { return elements_[index(id)]; }
  Id nextId() const { return static_cast<Id>(elements_.size()); }
  u32 size() const { return elements_.size(); }
  // Every id but "none".
  IdRange<Id> ids() const { return {Id{1}, nextId()}; }
  Vec<T>& elements() { return elements_; }
  const Vec<T>& elements() const { return elements_; }

 private:
  Vec<T> elements_;
};

// A column beside an IdVec that has stopped growing. Every byte starts as zero.
template <class Id, class T>
class Column {
 public:
  Column() = default;
  explicit Column(u32 size) : elements_(makeSlice<T>(size)) {}

  T& operator[](Id id) { return elements_[index(id)]; }
  const T& operator[](Id id) const { return elements_[index(id)]; }

  Column copy() const {
    Column result;
    result.elements_ = copySlice(elements_);
    return result;
  }

 private:
  Slice<T> elements_;
};

}  // namespace umber
