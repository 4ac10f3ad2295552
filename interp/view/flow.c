#include "view/flow.h"

#include <string.h>

enum { PHRASE_GAP = 3 };

static void wrap_unless_room(Flow *flow, int width) {
    if (flow->x <= flow->indent || flow->x + flow->gap + width <= flow->width) return;
    flow->x = flow->indent;
    flow->y++;
    flow->gap = 0;
}

Place flow_item(Flow *flow, int width, int kept) {
    wrap_unless_room(flow, width + kept);
    Place at = {flow->corner.x + flow->x + flow->gap, flow->corner.y + flow->y};
    flow->x += flow->gap + width;
    flow->gap = 1;
    return at;
}

/* The length in bytes of the character at `text` with the accents that follow it. */
static size_t cluster_length(const char *text, size_t length) {
    int bytes = 0;
    character_width(text, &bytes);
    size_t end = (size_t)bytes;
    while (end < length && character_width(text + end, &bytes) == 0) end += (size_t)bytes;
    return end;
}

static void flow_bytes(Flow *flow, const char *word, size_t length, Style style) {
    int width = 0, bytes = 0;
    for (size_t at = 0; at < length; at += (size_t)bytes) width += character_width(word + at, &bytes);
    wrap_unless_room(flow, width);
    for (size_t at = 0, size = 0; at < length; at += size) {
        char cluster[sizeof(Cell)] = "";
        size = cluster_length(word + at, length - at);
        int cluster_width = character_width(word + at, &bytes);
        memcpy(cluster, word + at, size < sizeof cluster ? size : (size_t)bytes);
        if (at) flow->gap = 0;
        Place place = flow_item(flow, cluster_width, 0);
        canvas_write(flow->canvas, place.x, place.y, cluster, style);
    }
}

void flow_word(Flow *flow, const char *word, Style style) {
    flow_bytes(flow, word, strlen(word), style);
}

void flow_text(Flow *flow, const char *text, Style style) {
    while (*(text += strspn(text, " \n"))) {
        size_t length = strcspn(text, " \n");
        flow_bytes(flow, text, length, style);
        text += length;
    }
}

void flow_phrase(Flow *flow, int width) {
    if (flow->x > flow->indent) flow->gap = PHRASE_GAP;
    wrap_unless_room(flow, width);
}

void flow_end_line(Flow *flow) {
    if (flow->x > 0) flow->y++;
    flow->x = flow->indent = flow->gap = 0;
}
