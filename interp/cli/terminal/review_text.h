/* A game's review in a terminal: a line of bars for each team, and the sentences. */
#pragma once

#include "terminal/stream.h"

/* `review` is from review_as_json. */
void show_review(const Stream *out, const json_t *review);
