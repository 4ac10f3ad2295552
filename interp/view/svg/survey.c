#include "view/svg/survey.h"

#include <math.h>

Survey survey_new(const Sheet *sheet, Box inside) {
    enum { MOST_ACROSS = 800, MOST_WORK = 100 * 1000 * 1000 };
    double size = fmax(2, fmax(sheet->whole.right, sheet->whole.bottom) / MOST_ACROSS);
    Survey survey = {.columns = (int)(sheet->whole.right / size) + 1,
                     .rows = (int)(sheet->whole.bottom / size) + 1,
                     .cell_size = size,
                     .inside = inside};
    survey.cells = ARENA_NEW(sheet->arena, uint8_t, survey.columns * survey.rows);
    survey.work = survey.cells ? MOST_WORK : 0;
    return survey;
}

typedef struct {
    int left, top, right, bottom; /* inclusive */
} Cells;

/* None once the work has run out. */
static Cells cells_of(Survey *survey, Box box) {
    double size = survey->cell_size;
    Cells cells = {(int)fmin(fmax(0, box.left / size), survey->columns),
                   (int)fmin(fmax(0, box.top / size), survey->rows),
                   (int)fmax(-1, fmin(survey->columns - 1, floor(box.right / size))),
                   (int)fmax(-1, fmin(survey->rows - 1, floor(box.bottom / size)))};
    if (survey->work <= 0) return (Cells){0, 0, -1, -1};
    survey->work -=
        4 + (int64_t)fmax(0, cells.right - cells.left + 1) * (int64_t)fmax(0, cells.bottom - cells.top + 1);
    return cells;
}

void survey_claim(Survey *survey, Box box, Use use) {
    Cells cells = cells_of(survey, box);
    for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++)
            survey->cells[y * survey->columns + x] |= (uint8_t)use;
}

void survey_claim_disc(Survey *survey, Point centre, double radius, Use use) {
    Cells cells = cells_of(survey, box_round(centre, 2 * radius, 2 * radius));
    for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++) {
            double across = (x + 0.5) * survey->cell_size - centre.x,
                   down = (y + 0.5) * survey->cell_size - centre.y;
            if (across * across + down * down <= radius * radius)
                survey->cells[y * survey->columns + x] |= (uint8_t)use;
        }
}

void survey_claim_line(Survey *survey, Point from, Point to, double width, Use use) {
    int steps = (int)(hypot(to.x - from.x, to.y - from.y) / fmax(survey->cell_size, width / 3)) + 1;
    for (int i = 0; i <= steps && survey->work > 0; i++)
        survey_claim_disc(survey,
                          (Point){from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps},
                          fmax(width / 2, survey->cell_size), use);
}

double survey_used(Survey *survey, Box box, unsigned uses) {
    Box inside = survey->inside;
    if (survey->work <= 0 || box.left < inside.left || box.top < inside.top || box.right > inside.right ||
        box.bottom > inside.bottom)
        return INFINITY;
    Cells cells = cells_of(survey, box);
    int count = 0;
    for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++)
            count += (survey->cells[y * survey->columns + x] & uses) != 0;
    return count * survey->cell_size * survey->cell_size;
}
