/* The plain form of each movement: it tries one landing, and finds the way there or what is wrong. */
#include "game/game.h"

typedef struct {
    const Viewpoint *view;
    const Journey *journey;
    int to;
    Passable *passable;
    const void *context;
    Trace *trace;
} Tracer;

bool trace_passes_anything(const Viewpoint *view, const void *context, int spot) {
    (void)view, (void)context, (void)spot;
    return true;
}

static int first_blocker(const Tracer *tracer, const Spot *passed, int count) {
    for (int i = 0; i < count; i++)
        if (!tracer->passable(tracer->view, tracer->context, passed[i])) return passed[i];
    return NO_SPOT;
}

static void trace_ray(const Tracer *tracer, const Spot *ray) {
    const Journey *journey = tracer->journey;
    int steps = 1;
    while (ray[steps - 1] != NO_SPOT && ray[steps - 1] != journey->from && ray[steps - 1] != tracer->to)
        steps++;
    game_spend(tracer->view, 1 + steps / 8);
    if (ray[steps - 1] != tracer->to || tracer->to == journey->from) return;
    bool in_range = steps >= journey->least && steps <= journey->most;
    int blocker = in_range ? first_blocker(tracer, ray, steps - 1) : NO_SPOT;
    TraceResult result = !in_range            ? TRACE_WRONG_DISTANCE
                         : blocker == NO_SPOT ? TRACE_ARRIVES
                                              : TRACE_BLOCKED;
    Trace *trace = tracer->trace;
    if (result <= trace->result) return;
    trace->result = result;
    trace->steps = steps;
    trace->blocker = blocker;
    trace->beyond = ray[steps];
    memcpy(trace->passed, ray, (size_t)(steps - 1) * sizeof *ray);
}

static void trace_slide(const Tracer *tracer) {
    const Board *board = tracer->view->game->board;
    unsigned directions = tracer->journey->movement->directions[tracer->view->side];
    int first = board->first_ray[tracer->journey->from], end = board->first_ray[tracer->journey->from + 1];
    for (int i = first; i < end; i++)
        if (board->shape == BOARD_GRAPH || directions >> (i - first) & 1) trace_ray(tracer, board->rays[i]);
}

typedef struct {
    Tracer tracer;
    bool ghost; /* passes through everything, to find the route that is blocked */
    int length;
    Word visited[MAX_WORDS];
    uint16_t to_go[MAX_SPOTS]; /* at least this many steps remain from each spot */
} Search;

static bool may_cross(const Search *search, int spot) {
    return search->ghost || search->tracer.passable(search->tracer.view, search->tracer.context, spot);
}

static bool find_route(Search *search, int spot, int steps) {
    const Tracer *tracer = &search->tracer;
    Spot buffer[DIRECTION_COUNT];
    const Spot *next;
    int count = steps_from(tracer->view->game->board, spot,
                           tracer->journey->movement->directions[tracer->view->side], buffer, &next);
    bool found = false;
    set_add(search->visited, spot);
    for (int i = 0; i < count && !found && game_spend(tracer->view, 1); i++) {
        if (set_has(search->visited, next[i]) || steps + search->to_go[next[i]] > search->length) continue;
        tracer->trace->passed[steps - 1] = next[i];
        if (next[i] == tracer->to)
            found = steps == search->length;
        else
            found = may_cross(search, next[i]) && find_route(search, next[i], steps + 1);
    }
    set_remove(search->visited, spot);
    return found;
}

/* Steps to the landing over what may be crossed, in any direction. Returns the farthest. */
static int measure_to_go(Search *search) {
    const Board *board = search->tracer.view->game->board;
    Spot *queue = search->tracer.trace->passed;
    int tail = 0;
    for (int spot = 0; spot < board->size; spot++) search->to_go[spot] = UNREACHABLE;
    search->to_go[queue[tail++] = (Spot)search->tracer.to] = 0;
    for (int head = 0; head < tail; head++) {
        int spot = queue[head];
        if (head > 0 && !may_cross(search, spot)) continue;
        if (!search->ghost && search->to_go[spot] >= search->tracer.journey->most) break;
        for (int i = board->first_neighbour[spot]; i < board->first_neighbour[spot + 1]; i++)
            if (search->to_go[board->neighbours[i]] == UNREACHABLE)
                search->to_go[queue[tail++] = board->neighbours[i]] = (uint16_t)(search->to_go[spot] + 1);
    }
    game_spend(search->tracer.view, 1 + tail / 8);
    return tail;
}

static bool find_shortest_in_range(Search *search) {
    const Journey *journey = search->tracer.journey;
    int spots_in_reach = measure_to_go(search), shortest = search->to_go[journey->from];
    search->length = shortest > journey->least ? shortest : journey->least;
    for (; search->length <= journey->most && search->length < spots_in_reach; search->length++)
        if (find_route(search, journey->from, 1)) return true;
    return false;
}

static void trace_route(const Tracer *tracer) {
    Trace *trace = tracer->trace;
    int from = tracer->journey->from;
    Search search = {.tracer = *tracer};
    if (from == tracer->to) return;
    if (find_shortest_in_range(&search)) {
        trace->result = TRACE_ARRIVES;
        trace->steps = search.length;
        return;
    }
    if (!trace->explains) return;
    search.ghost = true;
    if (find_shortest_in_range(&search)) {
        trace->result = TRACE_BLOCKED;
        trace->steps = search.length;
        trace->blocker = first_blocker(tracer, trace->passed, search.length - 1);
    } else if (search.to_go[from] != UNREACHABLE) {
        trace->result = TRACE_WRONG_DISTANCE;
        trace->steps = search.to_go[from];
    }
}

static bool lands_directly(const Viewpoint *view, const Journey *journey, int to) {
    const Movement *movement = journey->movement;
    if (movement->type == MOVEMENT_FLY) return to != journey->from;
    if (movement->type == MOVEMENT_HOOK) {
        Word landings[MAX_WORDS];
        journey_ask_hook(view, journey, landings);
        return set_has(landings, to);
    }
    for (int i = 0; i < movement->offset_count; i++)
        if (leap_landing(view, journey->from, movement->offsets[i]) == to) return true;
    return false;
}

void journey_trace(const Viewpoint *view, const Journey *journey, int to, Passable *passable,
                   const void *context, Trace *trace) {
    Tracer tracer = {view, journey, to, passable, context, trace};
    trace->result = TRACE_NO_WAY;
    trace->steps = 1;
    trace->blocker = trace->beyond = NO_SPOT;
    if (journey->movement->type == MOVEMENT_SLIDE)
        trace_slide(&tracer);
    else if (journey->movement->type == MOVEMENT_ROUTE)
        trace_route(&tracer);
    else if (lands_directly(view, journey, to))
        trace->result = TRACE_ARRIVES;
}
