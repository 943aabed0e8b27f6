// Swift's Glibc module leaves out getopt_long, and Swift 6 refuses the globals that it answers through.
#pragma once

#include <fcntl.h>
#include <getopt.h>
#include <malloc.h>

typedef struct {
    int code;             // what getopt_long returned
    const char *argument; // optarg
    int culprit;          // optopt
    int index;            // optind
} searchable_option;

static inline void searchable_restart_options(void) { optind = 0; }

static inline searchable_option searchable_next_option(int argc, char *const *argv, const char *letters,
                                                       const struct option *table) {
    int code = getopt_long(argc, argv, letters, table, 0);
    return (searchable_option){code, optarg, optopt, optind};
}

// It leaves out pipe2 as well.
int pipe2(int ends[2], int flags);

static inline int searchable_pipe(int ends[2]) { return pipe2(ends, O_CLOEXEC); }

// And mallopt. Left alone, malloc raises this threshold, and then keeps large blocks that were freed.
static inline void searchable_give_back_large_blocks(void) { mallopt(M_MMAP_THRESHOLD, 128 << 10); }

// The environment is another such global.
extern char **environ;

static inline char **searchable_environment(void) { return environ; }
