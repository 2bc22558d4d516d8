// Runs compute shaders that were compiled with the stand-in: runner LIBRARY JOBS
//
// A job is words: the shader's number, its flags, its workgroup's size, the numbers of workgroups, and the
// number of buffers. Each buffer is its slot, its size and its bytes. Each job gets a process of its own, and
// one line of output: "ok" and the buffers in hexadecimal, or "fail" and why.
#define _XOPEN_SOURCE 700
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#include "metal/host.h"

namespace {

constexpr unsigned kSlots = 32;
constexpr unsigned kMostInvocations = 1024;
constexpr unsigned kMostVariables = 1024;
constexpr size_t kStackBytes = 1 << 20;
constexpr size_t kGuardBytes = 1 << 16;
constexpr unsigned char kJunk = 0xcd;
constexpr int kSeconds = 30;

enum Flag : unsigned { kHasBarriers = 1, kFailsWeakExchanges = 2 };

struct Job {
  unsigned shader, flags, size[3], workgroups[3], bufferCount;
};
struct Buffer {
  unsigned slot, size;
  unsigned char* bytes;
};
struct Invocation {
  unsigned builtins[host::kBuiltinCount][3];
  ucontext_t context;
  bool isDone;
};

Job job;
Buffer buffers[kSlots];
void* shared[kMostVariables];
Invocation invocations[kMostInvocations];
Invocation* running;
ucontext_t scheduler;
void (*shader)();

size_t roundUp(size_t multiple, size_t size) { return (size + multiple - 1) / multiple * multiple; }

// Memory that ends, to within its alignment, at pages that may not be touched.
unsigned char* guarded(size_t size) {
  const size_t usable = roundUp(kGuardBytes, size);
  auto* start = static_cast<unsigned char*>(
      mmap(nullptr, usable + kGuardBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  mprotect(start + usable, kGuardBytes, PROT_NONE);
  return start + usable - roundUp(16, size);
}

void place(Invocation& invocation, unsigned index, unsigned workgroup) {
  invocation.builtins[host::thread_index_in_threadgroup][0] = index;
  for (unsigned axis = 0; axis < 3; index /= job.size[axis], workgroup /= job.workgroups[axis], axis++) {
    const unsigned local = index % job.size[axis];
    const unsigned group = workgroup % job.workgroups[axis];
    invocation.builtins[host::thread_position_in_threadgroup][axis] = local;
    invocation.builtins[host::threadgroup_position_in_grid][axis] = group;
    invocation.builtins[host::thread_position_in_grid][axis] = group * job.size[axis] + local;
    invocation.builtins[host::threadgroups_per_grid][axis] = job.workgroups[axis];
  }
}

void runToEnd() {
  shader();
  running->isDone = true;
}

// With barriers each invocation has a stack, and they take turns from one barrier to the next.
void runWorkgroup(unsigned workgroup) {
  const unsigned count = job.size[0] * job.size[1] * job.size[2];
  memset(static_cast<void*>(shared), 0, sizeof shared);
  for (unsigned i = 0; i < count; i++) {
    running = &invocations[i];
    place(*running, i, workgroup);
    running->isDone = false;
    if ((job.flags & kHasBarriers) == 0) {
      runToEnd();
      continue;
    }
    static unsigned char* const stacks = guarded(count * kStackBytes);
    getcontext(&running->context);
    running->context.uc_stack.ss_sp = stacks + i * kStackBytes;
    running->context.uc_stack.ss_size = kStackBytes;
    running->context.uc_link = &scheduler;
    makecontext(&running->context, runToEnd, 0);
  }
  for (bool isBusy = true; isBusy;) {
    isBusy = false;
    for (running = invocations; running != invocations + count; running++) {
      if (!running->isDone) swapcontext(&scheduler, &running->context);
      isBusy |= !running->isDone;
    }
  }
}

void runJob(void* library) {
  char name[32];
  snprintf(name, sizeof name, "invoke_%u", job.shader);
  shader = reinterpret_cast<void (*)()>(dlsym(library, name));
  // The processor's time, so that a busy machine fails nothing.
  const itimerval limit = {{}, {kSeconds, 0}};
  setitimer(ITIMER_VIRTUAL, &limit, nullptr);
  for (unsigned i = 0; i < job.workgroups[0] * job.workgroups[1] * job.workgroups[2]; i++) runWorkgroup(i);

  for (const Buffer* buffer = buffers; buffer != buffers + job.bufferCount; buffer++) {
    for (size_t at = buffer->size; at < roundUp(16, buffer->size); at++) {
      if (buffer->bytes[at] != kJunk) raise(SIGSEGV);
    }
  }
  printf("ok");
  for (const Buffer* buffer = buffers; buffer != buffers + job.bufferCount; buffer++) {
    putchar(' ');
    for (size_t at = 0; at < buffer->size; at++) printf("%02x", buffer->bytes[at]);
  }
  putchar('\n');
}

const char* causeOf(int status) {
  if (!WIFSIGNALED(status)) return "it needs what the stand-in only declares";
  if (WTERMSIG(status) == SIGVTALRM) return "it does not end";
  const bool isTrap = WTERMSIG(status) == SIGILL || WTERMSIG(status) == SIGTRAP;
  return isTrap ? "undefined behaviour" : "an access out of bounds";
}

}  // namespace

unsigned host::hostBuiltin(Builtin builtin, unsigned axis) { return running->builtins[builtin][axis]; }

void* host::hostBuffer(unsigned slot) {
  for (unsigned i = 0; i < job.bufferCount; i++) {
    if (buffers[i].slot == slot) return buffers[i].bytes;
  }
  return nullptr;
}

void* host::hostShared(unsigned variable, unsigned size) {
  if (!shared[variable]) shared[variable] = memset(aligned_alloc(16, roundUp(16, size)), kJunk, size);
  return shared[variable];
}

void host::hostBarrier() { swapcontext(&running->context, &scheduler); }

bool host::hostFailsWeakExchange() {
  static unsigned calls = 0;
  return (job.flags & kFailsWeakExchanges) != 0 && calls++ % 2 == 0;
}

int main(int, char** arguments) {
  void* library = dlopen(arguments[1], RTLD_LAZY);
  FILE* jobs = fopen(arguments[2], "rb");
  if (!library || !jobs) return fprintf(stderr, "%s\n", library ? "no jobs" : dlerror()), 1;
  while (fread(&job, sizeof job, 1, jobs) == 1) {
    for (Buffer* buffer = buffers; buffer != buffers + job.bufferCount; buffer++) {
      if (fread(buffer, sizeof(unsigned), 2, jobs) != 2) return 1;
      buffer->bytes = guarded(buffer->size);
      memset(buffer->bytes, kJunk, roundUp(16, buffer->size));
      if (fread(buffer->bytes, 1, buffer->size, jobs) != buffer->size) return 1;
    }
    if (fork() == 0) {
      runJob(library);
      fflush(stdout);
      _exit(0);
    }
    int status = 0;
    wait(&status);
    if (status != 0) printf("fail %s\n", causeOf(status));
    fflush(stdout);
  }
  return 0;
}
