/* A page has no thread on which to learn, so it runs `parlor learn` in another Worker. */
#pragma once

#include "tables/registry.h"

/* Call it between requests. It starts a lesson once the computer has had to play rules that it has not
 * learned, and has the tables look for their knowledge again when that ends. */
void learn_in_background(Registry *registry);
