/* Code for each size of board. A SPECIALISED function takes the number of words in a set as its last argument
 * and is always inlined, so a caller that passes a constant gets its loops unrolled. */
#ifndef PARLOR_BASE_SPECIALISE_H
#define PARLOR_BASE_SPECIALISE_H

/* Keeps a rare path out of the fast one that calls it. */
#define APART __attribute__((noinline))

/* A sanitizer takes minutes over so many copies of the same source, and learns nothing from them. */
#ifdef PARLOR_SANITIZED
#define SPECIALISED static inline
#else
#define SPECIALISED static inline __attribute__((always_inline))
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

#endif
