#include "text/namer.h"

#include <bit>

#include "base/check.h"
#include "text/output.h"

namespace umber::text {
namespace {

// WebGL allows 1,024 characters, and a path into a block joins several names.
constexpr u32 kLongestName = 120;

// Folds a word's bytes, four at a time, with `step`. Some are taken twice, and a short word is padded with
// zeros.
template <class Step>
UMBER_INLINE u32 fold(Str word, u32 stride, Step step) {
  const auto size = static_cast<u32>(word.size());
  const auto byteAt = [&](u32 at) { return u32{static_cast<u8>(word[at])}; };
  if (size < 4)
    return step(0, byteAt(0) | (size > 1 ? byteAt(1) << 8 : 0) | (size > 2 ? byteAt(2) << 16 : 0));
  u32 state = 0;
  for (u32 at = 0;; at += stride) {
    u32 bytes = 0;
    std::memcpy(&bytes, word.data() + min(at, size - 4), sizeof bytes);
    state = step(state, bytes);
    if (at + 4 >= size) return state;
  }
}

u32 hashOf(Str word) {
  return fold(word, 4, [](u32 hash, u32 bytes) { return std::rotl((hash ^ bytes) * 0x9e37'79b1, 15); });
}

u8 hashOfStart(Str word) { return static_cast<u8>(word[0] * 37 + word[1]); }

Str wordAt(const char* list) {
  size_t length = 0;
  while (list[length] != NameList::kTerminator) length++;
  return {list, length};
}

bool isPlain(Str name) {
  if (name.size() > kLongestName || (name[0] == '_' && name.size() > 1 && name[1] < '_' && name[1] > '9')) {
    return false;
  }
  // The steps overlap, so that each pair of bytes is in one.
  return fold(name, 3, [](u32 faults, u32 bytes) {
           const u32 others =
               (((bytes & 0x7f7f'7f7f) ^ 0x5f5f'5f5f) + 0x7f7f'7f7f) & 0x8080'8080;  // Than '_'.
           return faults | (bytes & 0x8080'8080) | (~(others | others >> 8) & 0x0080'8080);
         }) == 0;
}

// Each byte beyond ASCII becomes two hexadecimal digits, and each run of them starts with 'x'.
UMBER_COLD Str madePlain(Str name) {
  Output plain;
  u8 previous = '_';
  for (const char c : name) {
    const auto byte = static_cast<u8>(c);
    if (plain.size() + 3 > kLongestName) break;
    if (byte >= 0x80) {
      if (previous < 0x80) plain.add('x');
      plain.add("0123456789abcdef"[byte >> 4]).add("0123456789abcdef"[byte & 15]);
    } else if (byte != '_' || previous != '_') {
      if (plain.empty() && byte <= '9') plain.add('x');
      plain.add(c);
    }
    previous = byte;
  }
  return plain.str();
}

}  // namespace

UMBER_COLD ReservedWords::ReservedWords(NameList words, NameList prefixes)
    : words_(words.begin().at), prefixes_(prefixes.begin().at) {
  [[maybe_unused]] u32 count = 0;
  for (const char* at = words_; *at != '\0'; at += wordAt(at).size() + 1, count++) {
    UMBER_CHECK(count < kSlots / 2 && at - words_ < 0xffff);
    u32 slot = hashOf(wordAt(at));
    while (slots_[slot % kSlots] != 0) slot++;
    slots_[slot % kSlots] = static_cast<u16>(at - words_ + 1);
  }
  for (const Str prefix : prefixes) startsPrefix_[hashOfStart(prefix)] = true;
}

bool ReservedWords::has(Str word, u32 hash) const {
  for (u32 slot = hash; slots_[slot % kSlots] != 0; slot++) {
    if (wordAt(words_ + slots_[slot % kSlots] - 1) == word) return true;
  }
  return false;
}

bool ReservedWords::hasPrefixOf(Str word) const {
  if (word.size() < 2 || !startsPrefix_[hashOfStart(word)]) return false;
  for (const char* at = prefixes_; *at != '\0'; at++) {
    size_t length = 0;
    while (length < word.size() && at[length] == word[length]) length++;
    // A suffix would complete a prefix that lacks only its underscore.
    if (at[length] == NameList::kTerminator || (length == word.size() && at[length] == '_')) return true;
    while (*at != NameList::kTerminator) at++;
  }
  return false;
}

Str Namer::legalized(Str wanted) const {
  if (!isPlain(wanted)) wanted = madePlain(wanted);
  return reserved_.hasPrefixOf(wanted) ? join(wanted[0] == '_' ? "my" : "my_", wanted) : wanted;
}

u32 Namer::find(Str text) {
  const u32 hash = hashOf(text);
  u32& slot = index_.findSlot(hash, [&](u32 known) { return names_[known - 1].text == text; });
  if (slot == 0) {
    names_.push({text, 0, false, reserved_.has(text, hash)});
    slot = names_.size();
  }
  return slot - 1;
}

// A keyword `in` becomes `in_`, and a second `color` becomes `color_1`.
Namer::Claim Namer::claim(Str wanted) {
  wanted = legalized(wanted);
  const Str separator = wanted.back() == '_' ? "" : "_";
  u32 first = find(wanted);
  if (names_[first].isReserved) first = find(join(wanted, separator));
  Claim claim{first, first, names_[first].lastSuffix};
  while (names_[claim.name].isTaken || names_[claim.name].isReserved) {
    Output numbered;
    numbered.reserve(static_cast<u32>(wanted.size()) + 8);
    claim.name = find(numbered.add(wanted).add(separator).addNumber(++names_[first].lastSuffix).str());
  }
  names_[claim.name].isTaken = true;
  return claim;
}

void Namer::leaveScope(u32 scope) {
  while (locals_.size() > scope) {
    const Claim claim = locals_.pop();
    names_[claim.name].isTaken = false;
    names_[claim.wanted].lastSuffix = claim.suffixBefore;
  }
}

}  // namespace umber::text
