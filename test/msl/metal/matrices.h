// Matrices are columns. Their products are templates, so that no operand is converted.
#pragma once

#include "functions.h"

namespace metal {

template <class T, int C, int R>
struct matrix {
  using Column = vec<T, R>;

  Column columns[C];

  matrix() = default;
  explicit matrix(T diagonal) {
    for (int c = 0; c < C; c++) columns[c] = Column(0);
    for (int c = 0; c < C && c < R; c++) columns[c][c] = diagonal;
  }
  template <class U>
  explicit matrix(matrix<U, C, R> other) {
    for (int c = 0; c < C; c++) columns[c] = Column(other[c]);
  }
  matrix(Column a, Column b) : columns{a, b} { static_assert(C == 2); }
  matrix(Column a, Column b, Column c) : columns{a, b, c} { static_assert(C == 3); }
  matrix(Column a, Column b, Column c, Column d) : columns{a, b, c, d} { static_assert(C == 4); }

  METAL_INDEXES(Column, columns, C)

  friend matrix operator+(matrix a, matrix b) {
    for (int c = 0; c < C; c++) a[c] += b[c];
    return a;
  }
  friend matrix operator-(matrix a, matrix b) { return a + b * T(-1); }
  friend matrix operator*(T scale, matrix m) { return m * scale; }
  friend matrix operator*(matrix m, T scale) {
    for (int c = 0; c < C; c++) m[c] *= scale;
    return m;
  }
};

template <class T, int C, int R>
vec<T, R> operator*(matrix<T, C, R> m, vec<T, C> v) {
  vec<T, R> sum = m[0] * v[0];
  for (int c = 1; c < C; c++) sum += m[c] * v[c];
  return sum;
}

template <class T, int C, int R>
vec<T, C> operator*(vec<T, R> v, matrix<T, C, R> m) {
  return transpose(m) * v;
}

template <class T, int C, int K, int R>
matrix<T, C, R> operator*(matrix<T, K, R> a, matrix<T, C, K> b) {
  matrix<T, C, R> product;
  for (int c = 0; c < C; c++) product[c] = a * b[c];
  return product;
}

template <class T, int C, int R>
matrix<T, R, C> transpose(matrix<T, C, R> m) {
  matrix<T, R, C> turned;
  for (int i = 0; i < C * R; i++) turned[i % R][i / R] = m[i / R][i % R];
  return turned;
}

template <class T, int N>
T determinant(matrix<T, N, N> m) {
  if constexpr (N == 2) {
    return m[0].x * m[1].y - m[1].x * m[0].y;
  } else {
    T sum = 0;
    for (int skipped = 0; skipped < N; skipped++) {
      matrix<T, N - 1, N - 1> minor;
      for (int c = 0; c < N - 1; c++) {
        for (int r = 0; r < N - 1; r++) minor[c][r] = m[c < skipped ? c : c + 1][r + 1];
      }
      sum += (skipped % 2 == 0 ? m[skipped].x : -m[skipped].x) * determinant(minor);
    }
    return sum;
  }
}

// clang-format off
#define METAL_ROWS(T, C) \
  using T##C##x2 = matrix<T, C, 2>; using T##C##x3 = matrix<T, C, 3>; using T##C##x4 = matrix<T, C, 4>;
METAL_ROWS(float, 2) METAL_ROWS(float, 3) METAL_ROWS(float, 4)
METAL_ROWS(half, 2) METAL_ROWS(half, 3) METAL_ROWS(half, 4)
// clang-format on

}  // namespace metal
