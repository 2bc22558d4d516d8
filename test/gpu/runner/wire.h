// The runner's protocol: frames of little-endian 32-bit words. `support/wire.js` is the other end.
#pragma once

#include <unistd.h>

#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace gpu {

using Bytes = std::span<const std::byte>;
using Words = std::span<const uint32_t>;

class Request {
 public:
  // False at the end of the input.
  bool receive(FILE* input) {
    uint32_t count = 0;
    if (fread(&count, 4, 1, input) != 1) return false;
    words_.resize(count);
    next_ = 0;
    return fread(words_.data(), 4, count, input) == count;
  }

  template <typename T = uint32_t>
  T word() {
    return static_cast<T>(take(1)[0]);
  }
  float real() { return std::bit_cast<float>(word()); }
  Words words() { return take(word() / 4); }
  Bytes bytes() {
    const size_t size = word();
    return std::as_bytes(take((size + 3) / 4)).first(size);
  }
  std::string text() {
    const Bytes data = bytes();
    return {reinterpret_cast<const char*>(data.data()), data.size()};
  }
  // A count, and then that many items.
  template <typename ReadItem>
  auto list(ReadItem readItem) {
    std::vector<decltype(readItem())> items;
    for (uint32_t left = word(); left > 0; --left) items.push_back(readItem());
    return items;
  }

 private:
  Words take(size_t count) {
    if (count > words_.size() - next_) throw std::runtime_error("the request ends too soon");
    next_ += count;
    return Words(words_).subspan(next_ - count, count);
  }

  std::vector<uint32_t> words_;
  size_t next_ = 0;
};

// A status word and a list of byte strings. After a failure the only string is the reason.
class Reply {
 public:
  static Reply failure(const std::string& reason) {
    Reply reply;
    reply.words_[0] = 1;
    reply.add(reason);
    return reply;
  }

  void add(const std::string& text) { add(std::as_bytes(std::span(text))); }
  void add(Bytes data) {
    words_.push_back(data.size());
    const size_t start = words_.size();
    words_.resize(start + (data.size() + 3) / 4);
    if (!data.empty()) memcpy(&words_[start], data.data(), data.size());
  }

  void send(FILE* output) const {
    const uint32_t count = words_.size();
    fwrite(&count, 4, 1, output);
    fwrite(words_.data(), 4, count, output);
    fflush(output);
  }

 private:
  std::vector<uint32_t> words_{0};
};

// Answers each request on standard input until it closes.
template <typename Answer>
void serve(Answer answer) {
  // Drivers and layers print to standard output, which must not reach the replies.
  FILE* const replies = fdopen(dup(STDOUT_FILENO), "wb");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  for (Request request; request.receive(stdin);) {
    try {
      answer(request).send(replies);
    } catch (const std::exception& error) {
      Reply::failure(error.what()).send(replies);
    }
  }
}

}  // namespace gpu
