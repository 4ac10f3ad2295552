/* The work left for one position. Lua instructions and C generators draw on the same budget. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t left;          /* one unit is about one Lua instruction; negative once it has run out */
    int64_t library_spent; /* steps inside Lua's library, which have a limit of their own */
    int64_t hooks_spent;   /* the part of the work so far that hooks took, whose units are slower */
    int64_t recalled;      /* the part of that which was charged for remembered results, and not done */
    int64_t nanoseconds;   /* of processor time inside Lua, for the backstop */
} Budget;

static inline bool budget_spend(Budget *budget, int64_t work) {
    return (budget->left -= work) >= 0;
}
