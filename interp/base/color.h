#ifndef PARLOR_BASE_COLOR_H
#define PARLOR_BASE_COLOR_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool given; /* false leaves the choice to the view */
    uint8_t red, green, blue;
} Color;

#endif
