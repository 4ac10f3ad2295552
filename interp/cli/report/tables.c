#include "report/tables.h"

#include "report/phrases.h"

const Table TABLES[] = {
    {"Decided games", PARLOR_DECIDED_TEAM_WINS, PARLOR_DECIDED_FIRST_MOVER_WINS, "share", "games"},
    {"Games that ended", PARLOR_ENDED_DRAWS, PARLOR_ENDED_DRAWS, "share", "games"},
    {"Altered the moves", PARLOR_ALTERED_MOVES, PARLOR_ALTERED_MOVES, "in games", "games"},
    {"Altered a result", PARLOR_ALTERED_RESULTS, PARLOR_ALTERED_RESULTS, "in games", "games"},
    {"Measures", PARLOR_OWN_MEASURE, PARLOR_OWN_MEASURE, "mean", NULL},
    {"Ladder", PARLOR_DOUBLING, PARLOR_OVER_RANDOM, "score", "wins"},
    {"A doubling's worth", PARLOR_ELO, PARLOR_ELO, "Elo", NULL},
    {"Excitement", PARLOR_LEAD_CHANGES, PARLOR_SETTLED, "mean", NULL},
    {0},
};

/* Whether it says anything that the table of results, or the answers, do not. */
static bool is_telling(const Summary *run, const parlor_measure *measure) {
    if (measure->topic == PARLOR_ALTERED_MOVES || measure->topic == PARLOR_ALTERED_RESULTS)
        return measure->count > 0;
    if (measure->topic > PARLOR_ENDED_DRAWS) return true;
    bool happened = measure->count || (measure->base && measure->base->count);
    return leaves_out_games(run, measure) &&
           (measure->topic == PARLOR_ENDED_DRAWS ? happened : measure->estimate.games > 0);
}

bool table_has(const Table *table, const Summary *run, const parlor_measure *measure, bool compared) {
    if (measure->topic < table->first || measure->topic > table->last || !is_telling(run, measure))
        return false;
    if (compared) return measure->base != NULL;
    bool is_result = measure->topic <= PARLOR_ENDED_DRAWS;
    return !measure->base && !measure->team && !(is_result && run->index > 0);
}

bool table_is_shown(const Table *table, const Summary *run, bool compared) {
    FOR_EACH_MEASURE (measure, run)
        if (table_has(table, run, measure, compared)) return true;
    return false;
}
