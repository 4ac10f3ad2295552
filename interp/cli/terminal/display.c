#include "terminal/display.h"

#include <string.h>

#include "knowledge.h"

const char *without_owner(const parlor_match *match, int side, const char *text) {
    if (side < 0) return text;
    const char *name = parlor_match_side(match, side)->name;
    size_t length = strlen(name);
    if (strncmp(text, name, length) != 0 || text[length] != '\'') return text;
    const char *rest = text + length + 1 + (text[length + 1] == 's');
    return *rest == ' ' ? rest + 1 : text;
}

void show_past_moves(const Stream *out, const parlor_match *match, int first, int end) {
    enum { STORY_COLUMN = 30 };
    for (int ply = first; ply < end; ply++) {
        const parlor_past_move *move = parlor_match_past_move(match, ply);
        AUTO_FREE char *text = formatted("%s%s", move->text, move->failed ? " (failed)" : "");
        AUTO_FREE char *story = story_of(match, ply), *number = formatted("%4d. ", ply + 1);
        stream_print(out, TEXT_DIM, "%s", number);
        stream_print(out, move->failed ? TEXT_YELLOW : TEXT_CODE, "%s  ", text);
        stream_wrap(out, TEXT_PLAIN, string_width(number) + string_width(text) + 2,
                    smaller(STORY_COLUMN, out->columns / 3), story);
    }
}

void show_about(const Stream *out, const parlor_game_info *game) {
    const char *about = *game->about ? game->about : game->summary;
    if (!*about) return;
    fputc('\n', out->file);
    stream_say(out, TEXT_PLAIN, "%s", about);
}

void show_rules_for_players(const Stream *out, const parlor_match *match) {
    const parlor_game_info *game = parlor_match_game(match);
    stream_say(out, TEXT_BOLD, "%s", game->name);
    show_about(out, game);
    fputc('\n', out->file);
    const parlor_rule *rule;
    for (int i = 0; (rule = parlor_match_rule(match, i)); i++) {
        if (!rule->enabled) continue;
        AUTO_FREE char *text = formatted("%s%s%s%s", *rule->text ? rule->text : rule->name,
                                         *rule->source ? " (" : "", rule->source, *rule->source ? ")" : "");
        stream_print(out, TEXT_DIM, "- ");
        stream_wrap(out, TEXT_PLAIN, 2, 2, text);
    }
}

char *draw_position(const Stream *out, parlor_match *match, parlor_terminal terminal, parlor_report *report) {
    AUTO_FREE char *standings = standings_in_words(match);
    Buffer buffer;
    buffer_open(&buffer, out);
    if (*standings) stream_say(&buffer.stream, TEXT_PLAIN, "%s", standings);
    AUTO_FREE char *lines = buffer_close(&buffer);
    terminal.rows -= count_lines(lines);
    AUTO_FREE char *picture = parlor_match_draw(match, &terminal, report);
    return picture ? formatted("%s%s", picture, lines) : NULL;
}

parlor_terminal terminal_for(const Stream *out, int spare_rows) {
    return (parlor_terminal){.columns = out->columns,
                             .rows = out->rows - spare_rows,
                             .color = out->color,
                             .unicode = out->unicode};
}

bool show_board(const Stream *out, parlor_match *match, parlor_report *report) {
    enum { SPARE_ROWS = 4 };
    AUTO_FREE char *picture = draw_position(out, match, terminal_for(out, SPARE_ROWS), report);
    if (!picture) return false;
    fputs(picture, out->file);
    return true;
}

bool show_hint(const Stream *out, parlor_match *match, const Hint *hint, parlor_report *report) {
    json_auto_t *moves = hint_as_json(match, hint, report);
    if (!moves) return false;
    const json_t *move = json_array_get(moves, 0);
    const char *story = text_at(move, "story");
    stream_say(out, TEXT_PLAIN, "Try `%s`%s %s", text_at(move, "move"), *story ? ":" : ".", story);
    if (!hint->has_chances) return true;

    int side = parlor_match_state(match)->turn, widest = 0;
    FOR_EACH_ITEM (move, i, moves) widest = larger(widest, string_width(text_at(move, "move")));
    stream_say(out, TEXT_PLAIN, "The best move%s, with the chance for %s:", plural(hint->count),
               parlor_match_side(match, side)->name);
    FOR_EACH_ITEM (move, i, moves) {
        const char *text = text_at(move, "move");
        AUTO_FREE char *chance = formatted("%4d%%  ", as_percent(hint->moves[i].chances[side]));
        int column = string_width(chance) + widest + 2;
        stream_print(out, TEXT_PLAIN, "%s", chance);
        stream_print(out, TEXT_CODE, "%s%*s", text, widest + 2 - string_width(text), "");
        stream_wrap(out, TEXT_PLAIN, column, smaller(column, out->columns / 3), text_at(move, "story"));
    }
    return true;
}

void show_knowledge(const Stream *out, const parlor_match *match) {
    AUTO_FREE char *words = knowledge_in_words(parlor_match_knowledge(match));
    stream_say(out, TEXT_DIM, "The computer has %s.", words);
}
