#include "terminal/review_text.h"

#include "base/json.h"

enum { WIDEST_GRAPH = 72, NARROWEST_GRAPH = 12, WIDEST_POSITION = 3, HEIGHTS = 8 };

/* A column shows the last of the positions that it stands for, so that the graph ends as the game did. */
static void show_bars(const Stream *out, const json_t *chances, int width) {
    static const char *const BARS[HEIGHTS] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const ASCII_BARS[HEIGHTS] = {"_", ".", ":", "-", "=", "+", "*", "#"};
    size_t count = json_array_size(chances);
    for (size_t column = 1; column <= (size_t)width; column++) {
        double chance = json_number_value(json_array_get(chances, (column * count - 1) / (size_t)width));
        fputs((out->unicode ? BARS : ASCII_BARS)[smaller((int)(chance * HEIGHTS), HEIGHTS - 1)], out->file);
    }
    fputc('\n', out->file);
}

static void show_graph(const Stream *out, const json_t *review) {
    const json_t *teams = json_object_get(review, "teams"), *team;
    int plies = (int)number_at(review, "ply"), margin = 0;
    FOR_EACH_ITEM (team, i, teams) margin = larger(margin, string_width(text_at(team, "name")) + 2);
    bool stacks = out->columns - margin < out->columns / 2; /* long names get lines of their own */
    if (stacks) margin = 0;
    int room = smaller(larger(out->columns - margin - 1, NARROWEST_GRAPH), WIDEST_GRAPH);
    int width = plies < room ? (plies + 1) * smaller(room / (plies + 1), WIDEST_POSITION) : room;
    FOR_EACH_ITEM (team, i, teams) {
        const char *name = text_at(team, "name");
        stream_print(out, TEXT_PLAIN, "%s%*s", name, stacks ? 0 : margin - string_width(name),
                     stacks ? "\n" : "");
        show_bars(out, json_object_get(team, "chances"), width);
    }
    stream_print(out, TEXT_DIM, "%*s0 %*d\n", margin, "", width - 2, plies);
}

void show_review(const Stream *out, const json_t *review) {
    stream_say(out, TEXT_BOLD, "The chances of winning, move by move:");
    show_graph(out, review);
    stream_say(out, TEXT_PLAIN, "%s", text_at(review, "summary"));
    const json_t *mistake;
    FOR_EACH_ITEM (mistake, i, json_object_get(review, "mistakes")) {
        stream_print(out, TEXT_DIM, "- ");
        stream_wrap(out, TEXT_PLAIN, 2, 2, text_at(mistake, "text"));
    }
    if (*text_at(review, "luck.text")) stream_say(out, TEXT_PLAIN, "%s", text_at(review, "luck.text"));
}
