// Enough of Emscripten's header for clang-tidy to read crossing.cpp.
#pragma once

#define EMSCRIPTEN_KEEPALIVE
