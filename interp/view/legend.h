/* Says what the symbols on a drawn board mean. */
#ifndef PARLOR_VIEW_LEGEND_H
#define PARLOR_VIEW_LEGEND_H

#include "view/flow.h"
#include "view/symbols.h"

/* With `as_list`, each entry has a line to itself. */
void write_legend(const Symbols *symbols, Flow *flow, bool as_list);

#endif
