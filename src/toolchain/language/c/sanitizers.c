/* Sets the sanitizers up, and has a spinning program print its stack. It is compiled as C or as C++. */
#include <signal.h>
#include <stdlib.h>
#ifndef _WIN32
#include <sys/time.h>
#include <unistd.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

void __sanitizer_print_stack_trace(void);

/* Only the end of standard error is kept, so the report must be short. */
const char *__asan_default_options(void) {
    return "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:handle_sigill=1:print_legend=0:malloc_context_size=0";
}

#ifndef _WIN32
static void report_spin(int signal_number) {
    static const char mark[] = "\ngridstep: still running\n";
    if (write(2, mark, sizeof mark - 1) > 0) __sanitizer_print_stack_trace();
    _exit(signal_number);
}

__attribute__((constructor)) static void watch_for_spin(void) {
    struct itimerval half_a_second = {{0, 0}, {0, 500000}};
    if (!getenv("GRIDSTEP_SPIN")) return;
    signal(SIGVTALRM, report_spin);
    setitimer(ITIMER_VIRTUAL, &half_a_second, NULL);
}
#endif

#ifdef __cplusplus
}
#endif
