/* Chooses a simultaneous move. A fixed choice could be exploited, so it draws one from a mixed strategy. */
#pragma once

#include "ai/secrets/sample_search.h"

void search_matrix(SampleSearch *search);
