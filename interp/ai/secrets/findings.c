#include "ai/secrets/findings.h"

enum { FOR_FOUND = 2, FOR_SEEN = 6, FOR_CONTRADICTING = -20 };

void findings_add(Findings *findings, int ply, int spot, bool is_full) {
    set_add(is_full ? findings->full : findings->empty, spot);
    set_remove(is_full ? findings->empty : findings->full, spot);
    if (ply >= findings->ply) findings->ply = ply + 1;
}

int findings_score(const Findings *findings, const Layout *layout, const Position *seen,
                   const Position *before, const Position *after) {
    Word added[MAX_WORDS];
    int score = 0;
    set_subtract(added, position_plane(layout, after, PLANE_OCCUPIED),
                 position_plane(layout, before, PLANE_OCCUPIED), layout->words);
    FOR_EACH_SPOT (spot, added, layout->words) {
        int kind = position_kind_at(layout, seen, spot);
        if (set_has(findings->empty, spot))
            score += FOR_CONTRADICTING;
        else if (kind != NO_KIND && !kind_is_unknown(layout->spec, kind))
            score += kind == position_kind_at(layout, after, spot) ? FOR_SEEN : FOR_CONTRADICTING;
        else if (set_has(findings->full, spot))
            score += FOR_FOUND;
    }
    return score;
}
