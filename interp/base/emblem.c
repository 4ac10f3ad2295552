#include "base/emblem.h"

#include <string.h>

const char *emblem_fault(const char *outline) {
    enum { LONGEST = 8000 };
    static const char ALLOWED[] = "MmLlHhVvCcSsQqTtAaZz0123456789eE.,+- ";
    if (strlen(outline) > LONGEST) return "this emblem is beyond the limit of 8000 characters; simplify it";
    if ((*outline == 'M' || *outline == 'm') && !outline[strspn(outline, ALLOWED)]) return NULL;
    return "an emblem is the `d` of an SVG path in a box of 100 by 100, such as `M50 10 L90 90 H10 Z`";
}
