/* What the compiler's inline checks call when they fail, for a compiler without the sanitizers' library.
   The reports have the library's form. It is compiled as C or as C++. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

struct place {
    const char *file;
    uint32_t line, column;
};

static void fail(void *data, const char *what) {
    const struct place *place = (const struct place *)data;
    fprintf(stderr, "\n%s:%u:%u: runtime error: %s\n", place->file, place->line, place->column, what);
    fflush(stderr);
    _Exit(1);
}

void __ubsan_handle_out_of_bounds(void *data, void *index) {
    char what[48];
    snprintf(what, sizeof what, "index %d out of bounds", (int)(intptr_t)index);
    fail(data, what);
}

void __ubsan_handle_missing_return(void *data) { fail(data, "execution reached the end of a value-returning function"); }

void __ubsan_handle_negate_overflow(void *data, void *value) {
    (void)value;
    fail(data, "signed integer overflow");
}

#define OVERFLOW(operation)                                                                                            \
    void __ubsan_handle_##operation##_overflow(void *data, void *left, void *right) {                                  \
        (void)left, (void)right;                                                                                       \
        fail(data, "signed integer overflow");                                                                         \
    }
OVERFLOW(add)
OVERFLOW(sub)
OVERFLOW(mul)
OVERFLOW(divrem)

#ifdef __cplusplus
}
#endif
