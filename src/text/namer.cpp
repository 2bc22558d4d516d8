#include "text/namer.h"

#include "base/bytes.h"
#include "base/check.h"
#include "text/output.h"

namespace umber::text {
namespace {

// WebGL allows 1,024 characters, and a path into a block joins several names.
constexpr u32 kLongestName = 120;

// Up to kLanes bytes of a word from `at` on, and then zeros.
UMBER_INLINE Bytes chunkOf(Str word, u32 at) {
  return loadStartOf(word.data() + at, word.size() - at) & firstLanes(word.size() - at);
}

u32 hashOf(Str word) {
  u32 hash = 0;
  for (u32 at = 0; at < word.size(); at += kLanes)
    hash = static_cast<u32>(hashBytes(chunkOf(word, at), hash) >> 32);
  return std::rotl(hash, 16);
}

u8 hashOfStart(Str word) { return static_cast<u8>(word[0] * 37 + word[1]); }

bool isPlain(Str name) {
  if (name.size() > kLongestName || (name[0] == '_' && name.size() > 1 && name[1] < '_' && name[1] > '9')) {
    return false;
  }
  // The chunks overlap, so that each pair of bytes is in one.
  for (u32 at = 0; at < name.size(); at += kLanes - 1) {
    const Bytes chunk = chunkOf(name, at);
    const u32 underscores = laneBits(chunk == '_');
    if ((laneBits(chunk >= 0x80) | (underscores & underscores >> 1)) != 0) return false;
  }
  return true;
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
  for (const Str word : words) {
    UMBER_CHECK(++count < kSlots / 2 && words_.size() < 0xffff);
    u32 slot = hashOf(word);
    while (slots_[slot % kSlots] != 0) slot++;
    slots_[slot % kSlots] = static_cast<u16>(word.data() - words_.data() + 1);
  }
  for (const Str prefix : prefixes) startsPrefix_[hashOfStart(prefix)] = true;
}

bool ReservedWords::has(Str word, u32 hash) const {
  for (u32 slot = hash; slots_[slot % kSlots] != 0; slot++) {
    const u32 start = slots_[slot % kSlots] - 1;
    const size_t end = start + word.size();
    if (end < words_.size() && words_[end] == NameList::kTerminator &&
        Str(&words_[start], word.size()) == word)
      return true;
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

Namer::Namer(const ReservedWords& reserved, u32 authorsNames) : reserved_(reserved) {
  constexpr u32 kOwnNames = 32;
  names_.reserve(authorsNames + kOwnNames);
  locals_.reserve(kOwnNames);
  index_.reserve(authorsNames + kOwnNames);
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
    claim.name = find(Output().add(wanted).add(separator).addNumber(++names_[first].lastSuffix).str());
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
