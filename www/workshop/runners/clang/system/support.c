// Linked into every program. crates/c-recorder makes it call these hooks, and they call the page.
// None of them may use the stack: a function that calls nothing keeps its variables below its top.

#include <malloc.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) page_##name
#define HOOK(name) __attribute__((export_name("hook_" #name))) __queenstep_##name

enum { UNSET = 0xF7, SOME_CALLS = 40, MOST_CALLS = 3000, LINES_IN_A_HEARTBEAT = 100000 };
enum { LOWEST_ADDRESS = 64 << 10 };
enum Stop { DEPTH, STACK, MEMORY, DIVISION, POINTER, EXCEPTION, ABORT, FILES };

int FROM_PAGE(line)(int site);
int FROM_PAGE(hasRoom)(void);
void FROM_PAGE(enter)(char *frame, int site);
void FROM_PAGE(hold)(int local, int value);
void FROM_PAGE(leave)(int64_t result, int is_in_memory);
void FROM_PAGE(indexed)(char *base, int offset, int size, int site);
void FROM_PAGE(unset)(char *address, int site);
void FROM_PAGE(reached)(const void *start, size_t size, int is_written);
void FROM_PAGE(noValue)(int caller);
void FROM_PAGE(allocated)(void *block, size_t size);
void FROM_PAGE(opening)(void);
_Noreturn void FROM_PAGE(overrun)(int line, int column, int index, int slots);
_Noreturn void FROM_PAGE(stop)(enum Stop why);

extern char __stack_high;
static int site, recursing_site, depth, is_recording = 1, lines_left = 1;
static int callers[MOST_CALLS + 1];

int HOOK(site)(void) { return site; }

void HOOK(mark)(int here) { site = here; }

void HOOK(line)(int here) {
  site = here;
  if (--lines_left) return;
  is_recording = page_line(here);
  lines_left = is_recording ? 1 : LINES_IN_A_HEARTBEAT;
}

// The last call may be of some helper, so the line given is that of one further out.
static void too_deep(void) {
  site = recursing_site;
  page_stop(DEPTH);
}

// The stack is about to grow down to `low`. Gives that back.
char *HOOK(grow)(char *low, char *high, int here) {
  const char *room_for_the_library = (char *)LOWEST_ADDRESS;
  if (low > &__stack_high || low < room_for_the_library) {
    if (depth > SOME_CALLS) too_deep();
    site = here;
    page_stop(STACK);
  }
  if (low < high) __builtin_memset(low, UNSET, high - low);
  return low;
}

void HOOK(enter)(char *frame, int here) {
  if (++depth == SOME_CALLS) recursing_site = site;
  if (depth > MOST_CALLS || (is_recording && depth > SOME_CALLS && !page_hasRoom())) too_deep();
  if (is_recording) page_enter(frame, here);
  callers[depth] = site;
}

void HOOK(hold)(int local, int value) {
  if (is_recording) page_hold(local, value);
}

void HOOK(leave)(int64_t result, int is_in_memory) {
  if (is_recording) page_leave(result, is_in_memory);
  site = callers[depth--];
}

// Gives the sum.
char *HOOK(indexed)(char *base, int offset, int size, int here) {
  if (is_recording) page_indexed(base, offset, size, here);
  return base + offset;
}

void HOOK(unset)(char *address, int here) {
  if (is_recording) page_unset(address, here);
}

void __queenstep_no_value(void) { page_noValue(callers[depth]); }

// The checks that the compiler puts in.

struct Place { const char *file; int line, column; };
struct Type { uint16_t kind, details; char name[]; };
struct Subscript { struct Place place; struct Type *array, *index; };

_Noreturn void __ubsan_handle_out_of_bounds_abort(struct Subscript *it, intptr_t index) {
  int is_wide = it->index->details >> 1 > 5, slots = 0;
  const char *digit = it->array->name;
  while (*digit && *digit++ != '[') {}
  while (*digit >= '0' && *digit <= '9') slots = 10 * slots + *digit++ - '0';
  page_overrun(it->place.line, it->place.column, is_wide ? *(int *)index : index, *digit == ']' && slots ? slots : -1);
}

_Noreturn void __queenstep_overrun(int index, int slots) { page_overrun(0, 0, index, slots); }
_Noreturn void __ubsan_handle_divrem_overflow_abort(void *it, intptr_t a, intptr_t b) { page_stop(DIVISION); }
_Noreturn void __ubsan_handle_type_mismatch_v1_abort(void *it, intptr_t pointer) { page_stop(POINTER); }
_Noreturn void *__cxa_allocate_exception(size_t size) { page_stop(EXCEPTION); }
_Noreturn void __cxa_throw(void *thrown, void *type, void *destructor) { page_stop(EXCEPTION); }
_Noreturn void __cxa_rethrow(void) { page_stop(EXCEPTION); }
_Noreturn void __wrap_abort(void) { page_stop(ABORT); }

// The functions that checks.h renames. They are weak, since a program may have its own.

#define CHECKED(name) __attribute__((weak)) __queenstep_##name

void __queenstep_writes(const void *start, size_t size) {
  if (is_recording && size) page_reached(start, size, 1);
}

void *CHECKED(memset)(void *to, int byte, size_t size) {
  __queenstep_writes(to, size);
  return memset(to, byte, size);
}

static void *copy(void *to, const void *from, size_t size) {
  __queenstep_writes(to, size);
  if (is_recording && size) page_reached(from, size, 0);
  return memmove(to, from, size);
}

void *CHECKED(memcpy)(void *to, const void *from, size_t size) { return copy(to, from, size); }
void *CHECKED(memmove)(void *to, const void *from, size_t size) { return copy(to, from, size); }
char *CHECKED(strcpy)(char *to, const char *from) { return copy(to, from, strlen(from) + 1); }

char *CHECKED(strncpy)(char *to, const char *from, size_t size) {
  __queenstep_writes(to, size);
  return strncpy(to, from, size);
}

char *CHECKED(strcat)(char *to, const char *from) {
  __queenstep_writes(to, strlen(to) + strlen(from) + 1);
  return strcat(to, from);
}

// Every kind of printf and scanf ends in one of these two.

int __real_vfprintf(FILE *, const char *, va_list), __real_vfscanf(FILE *, const char *, va_list);

// From the text of a format to the letter of the next conversion that takes an argument, or NULL.
static const char *next_conversion(const char *it) {
  while ((it = strchr(it, '%')) && it[1]) {
    if (it[1] != '%' && it[1] != '*') return it + 1 + strspn(it + 1, "0123456789-+ #.*hlLjzt");
    it += 2;
  }
  return NULL;
}

// Windows writes `%lld` as `%I64d`.
static const char *standard(const char *format, char *copy) {
  strcpy(copy, format);
  for (char *it = copy; (it = (char *)next_conversion(it));) {
    if (strncmp(it, "I64", 3)) continue;
    memmove(it + 2, it + 3, strlen(it + 2));
    memcpy(it, "ll", 2);
  }
  return copy;
}

int __wrap_vfprintf(FILE *stream, const char *format, va_list values) {
  char copy[strlen(format) + 1];
  return __real_vfprintf(stream, standard(format, copy), values);
}

// `scanf("%d", n)` takes a small number for an address. A PC crashes there, but WebAssembly doesn't.
int __wrap_vfscanf(FILE *stream, const char *format, va_list places) {
  va_list rest;
  va_copy(rest, places);
  for (const char *it = format; (it = next_conversion(it));)
    if (va_arg(rest, uintptr_t) < LOWEST_ADDRESS) page_stop(POINTER);
  va_end(rest);
  char copy[strlen(format) + 1];
  return __real_vfscanf(stream, standard(format, copy), places);
}

// A size follows each place for text, and is dropped. Here a va_list is an array of the arguments.
int __queenstep_scanf_s(FILE *stream, const char *text, const char *format, ...) {
  void *places[strlen(format) + 1], **place = places;
  va_list given;
  va_start(given, format);
  for (const char *it = format; (it = next_conversion(it));) {
    *place++ = va_arg(given, void *);
    if (strchr("cs[", *it)) va_arg(given, size_t);
  }
  va_end(given);
  return stream ? vfscanf(stream, format, (va_list)places) : vsscanf(text, format, (va_list)places);
}

// There are no files. Left to fail quietly, a right program would go on with no input.
FILE *__wrap_fopen(const char *name, const char *mode) { return page_opening(), NULL; }
FILE *__wrap_freopen(const char *name, const char *mode, FILE *stream) { page_stop(FILES); }

// The page must know each block's size to show it as an array.

void *__real_malloc(size_t), *__real_calloc(size_t, size_t), *__real_realloc(void *, size_t);
void __real_free(void *);

// All but the bytes that are already set are filled, so that none is zero by luck.
static void *noted(char *block, size_t size, size_t already_set) {
  if (size && !block) page_stop(MEMORY);
  if (is_recording) page_allocated(block, size);
  size_t room = malloc_usable_size(block);
  if (room > already_set) memset(block + already_set, UNSET, room - already_set);
  return block;
}

void *__wrap_malloc(size_t size) { return noted(__real_malloc(size), size, 0); }
void *__wrap_calloc(size_t count, size_t size) { return noted(__real_calloc(count, size), count * size, count * size); }

void *__wrap_realloc(void *old, size_t size) {
  size_t kept = malloc_usable_size(old);
  if (is_recording) page_allocated(old, 0);
  return noted(__real_realloc(old, size), size, kept);
}

void __wrap_free(void *block) {
  if (is_recording) page_allocated(block, 0);
  __real_free(block);
}

// What WASI lacks.

__attribute__((weak)) int system(const char *command) { return 0; }

__attribute__((weak)) char *gets(char *line) {
  int length = 0, next;
  while ((next = getchar()) != '\n' && next != EOF) line[length++] = next;
  line[length] = 0;
  return length || next != EOF ? line : NULL;
}

static long long microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static long long began;
__attribute__((constructor(101))) static void start_clock(void) { began = microseconds(); }
__attribute__((weak)) clock_t clock(void) { return microseconds() - began; }

// So that each print belongs to the step that made it, and none is lost in a crash.
__attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
