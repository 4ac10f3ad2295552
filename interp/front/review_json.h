/* A review as JSON, with the sentences that both the terminal and the page show. */
#pragma once

#include "json.h"
#include "review.h"

/* `match` is the one that was reviewed. */
json_t *review_as_json(const Review *review, const parlor_match *match);
