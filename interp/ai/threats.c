#include "ai/threats.h"

/* Wins on more spots than this are not tied to a goal, and trying them all would cost more than it finds. */
enum { MOST_WINNING_SPOTS = 8 };

static bool has_won(const Position *pos, int side) {
    return pos->over && pos->winners >> side & 1;
}

void threats_note(Threats *threats, const Searcher *searcher, int ply, const Move *move) {
    int side = searcher_at(searcher, ply)->turn, end = move_end(move);
    if (!has_won(searcher_at(searcher, ply + 1), side) || end == NO_SPOT) return;
    WinningMoves *wins = &threats->sides[side];
    wins->rules[move->first.rule] = true;
    wins->spot_count += !set_has(wins->spots, end);
    set_add(wins->spots, end);
}

/* Play might never put a hook this question out of turn, so its failure there is no fault. Returns false. */
static bool answer_fault(Searcher *searcher, int ply, int side) {
    Report *faults = &searcher->game->faults;
    if (side == searcher_at(searcher, ply)->turn || faults->out_of_memory) return searcher_fail(searcher);
    parlor_report_clear(faults);
    return false;
}

/* Leaves the moves in the next ply's list, and returns whether there are any. */
static bool find_moves(Searcher *searcher, int ply, int side, const MoveFilter *filter) {
    Game *game = searcher->game;
    Position *pos = searcher->stack[ply].pos;
    /* A priority, or chance's move, could rule out a move that the rules give. */
    if (pos->over || ply == MAX_PLY - 1 || searcher->failed || game->priorities[pos->phase].count ||
        game->chances[pos->phase].count)
        return false;
    MoveList *list = &searcher->stack[ply + 1].list;
    uint8_t turn = pos->turn;
    list->count = 0;
    pos->turn = (uint8_t)side;
    game_enter(game);
    generate_moves(game, pos, game->moves[pos->phase], filter, list);
    pos->turn = turn;
    return game_leave(game) ? list->count > 0 : answer_fault(searcher, ply, side);
}

bool threats_can_move(Searcher *searcher, int ply, int side, MoveFilter filter) {
    filter.one_is_enough = true;
    return find_moves(searcher, ply, side, &filter);
}

bool threats_can_win(const Threats *threats, Searcher *searcher, int ply, int side) {
    const WinningMoves *wins = &threats->sides[side];
    if (!wins->spot_count || wins->spot_count > MOST_WINNING_SPOTS ||
        !find_moves(searcher, ply, side, &(MoveFilter){.onto = wins->spots, .rules = wins->rules}))
        return false;
    Scratch *next = &searcher->stack[ply + 1];
    for (int i = 0; i < next->list.count && searcher_copy_down(searcher, ply); i++) {
        next->pos->turn = (uint8_t)side;
        if (!game_play(searcher->game, next->pos, &next->list.moves[i]))
            return answer_fault(searcher, ply, side);
        if (has_won(next->pos, side)) return true;
    }
    return false;
}
