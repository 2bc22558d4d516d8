#include "translation.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  return umber::fuzz::checkTranslating({reinterpret_cast<const char*>(data), size}, umber::Target::Hlsl);
}
