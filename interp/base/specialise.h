/* Code for each size of board. A SPECIALISED function takes the number of words in a set as its last argument
 * and is always inlined, so a caller that passes a constant gets its loops unrolled. */
#pragma once

#include <limits.h> /* for __GLIBC__ */

/* Keeps a rare path out of the fast one that calls it. */
#define NOINLINE __attribute__((noinline))

/* A sanitizer takes minutes over so many copies of the same source, and learns nothing from them. */
#ifdef PARLOR_SANITIZED
#define SPECIALISED static inline
#else
#define SPECIALISED static inline __attribute__((always_inline))
#endif

/* Not every x86-64 processor has POPCNT, so a hot function that counts spots is compiled with it and without,
 * and glibc's loader picks one. The same goes for AVX2. Such a function must be static, for clang. A
 * sanitizer is not ready so early. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__POPCNT__) && !defined(PARLOR_SANITIZED) &&       \
    __has_attribute(target_clones)
#define COUNTS_SPOTS __attribute__((target_clones("popcnt", "default")))
#define USES_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define COUNTS_SPOTS
#define USES_VECTORS
#endif

/* Calls a SPECIALISED function, whose last argument is the number of words, in its form for this board. */
#define FOR_SIZE(words, function, ...)                                                                       \
    ((words) == 1   ? function(__VA_ARGS__, 1)                                                               \
     : (words) == 2 ? function(__VA_ARGS__, 2)                                                               \
     : (words) == 3 ? function(__VA_ARGS__, 3)                                                               \
     : (words) == 4 ? function(__VA_ARGS__, 4)                                                               \
     : (words) == 5 ? function(__VA_ARGS__, 5)                                                               \
     : (words) == 6 ? function(__VA_ARGS__, 6)                                                               \
                    : function(__VA_ARGS__, words))
