#include "report/charts.h"

#include <math.h>

#include "report/phrases.h"

void put_escaped(FILE *file, const char *text) {
    Text escaped = {0};
    text_add_xml(&escaped, text);
    AUTO_FREE char *string = allocated(text_take(&escaped));
    fputs(string, file);
}

/* The ends are percentages of the picture's width. */
static void draw_whisker(FILE *file, double from, double to) {
    if (!(to > from)) return;
    fprintf(file, "<line class='whisker' x1='%.2f%%' x2='%.2f%%' y1='8' y2='8'/>", from, to);
    for (int i = 0; i < 2; i++)
        fprintf(file, "<line class='whisker' x1='%.2f%%' x2='%.2f%%' y1='4' y2='12'/>", i ? to : from,
                i ? to : from);
}

void draw_estimate(FILE *file, parlor_estimate estimate, double most) {
    if (isnan(estimate.value) || !(most > 0)) return;
    fprintf(file,
            "<svg class='strip' aria-hidden='true'><rect class='track' width='100%%' height='16' rx='3'/>"
            "<rect class='bar' width='%.2f%%' height='16' rx='3'/>",
            100 * estimate.value / most);
    if (estimate.value > 0) draw_whisker(file, 100 * estimate.low / most, 100 * estimate.high / most);
    fputs("</svg>", file);
}

void draw_gap(FILE *file, parlor_gap gap, double reach) {
    if (isnan(gap.value)) return;
    double scale = reach > 0 ? 47 / reach : 0;
    fputs("<svg class='strip' aria-hidden='true'><rect class='track' width='100%' height='16' rx='3'/>"
          "<line class='axis' x1='50%' x2='50%' y1='-4' y2='20'/>",
          file);
    draw_whisker(file, 50 + gap.low * scale, 50 + gap.high * scale);
    fprintf(file, "<circle class='dot' cx='%.2f%%' cy='8' r='4'/></svg>", 50 + gap.value * scale);
}

enum {
    WIDTH = 520,
    HEIGHT = 280,
    LEFT = 62,
    RIGHT = 16,
    TOP = 12,
    BOTTOM = 40,
    MOST_LINES = 5,
    MOST_TICKS = 8
};

/* The least of 1, 2, 5, 10, 20... that divides `span` into at most so many parts. */
static int64_t round_step(int64_t span, int parts) {
    for (int64_t scale = 1;; scale *= 10)
        for (int factor = 1; factor <= 5; factor += factor == 1 ? 1 : 3)
            if (span / parts < scale * factor) return scale * factor;
}

static void draw_bin(FILE *file, const Histogram *histogram, int bin, double height) {
    double pitch = (double)(WIDTH - LEFT - RIGHT) / histogram->count, x = LEFT + bin * pitch;
    int from = histogram->first + bin * histogram->width;
    AUTO_FREE char *label = histogram_label(histogram, bin);
    fprintf(
        file,
        "<rect class='bar' x='%.1f' y='%.1f' width='%.1f' height='%.1f'><title>%s moves: %s</title></rect>",
        x + pitch * 0.07, HEIGHT - BOTTOM - height, pitch * 0.86, height, label,
        count_figure(histogram->games[bin]).text);
    if (from / histogram->width % round_step(histogram->count, MOST_TICKS) == 0)
        fprintf(file, "<text x='%.1f' y='%d' text-anchor='middle'>%s</text>",
                histogram->width > 1 ? x : x + pitch / 2, HEIGHT - BOTTOM + 16, count_figure(from).text);
}

void draw_histogram(FILE *file, const Histogram *histogram) {
    if (!histogram->count) return;
    double scale = (HEIGHT - TOP - BOTTOM) / (double)histogram->most;
    int64_t step = round_step(histogram->most, MOST_LINES);
    fprintf(file, "<svg class='chart' viewBox='0 0 %d %d' role='img' aria-label='Games by their length'>",
            WIDTH, HEIGHT);
    for (int64_t line = 0; line <= histogram->most / step; line++) {
        double y = HEIGHT - BOTTOM - (double)(line * step) * scale;
        fprintf(file,
                "<line class='%s' x1='%d' x2='%d' y1='%.1f' y2='%.1f'/><text x='%d' y='%.1f' "
                "text-anchor='end'>%s</text>",
                line ? "grid" : "axis", LEFT, WIDTH - RIGHT, y, y, LEFT - 8, y + 4,
                count_figure(line * step).text);
    }
    for (int bin = 0; bin < histogram->count; bin++)
        draw_bin(file, histogram, bin, (double)histogram->games[bin] * scale);
    fprintf(file, "<text x='%d' y='%d' text-anchor='middle'>moves%s</text></svg>\n",
            (LEFT + WIDTH - RIGHT) / 2, HEIGHT - 4,
            histogram->open_ended ? " (the last bar holds all longer games)" : "");
}

static double y_of_percent(double percent) {
    return HEIGHT - BOTTOM - percent / 100 * (HEIGHT - TOP - BOTTOM);
}

static void draw_percent_axis(FILE *file, double even) {
    for (int percent = 0; percent <= 100; percent += 25) {
        double y = y_of_percent(percent);
        fprintf(file,
                "<line class='%s' x1='%d' x2='%d' y1='%.1f' y2='%.1f'/><text x='%d' y='%.1f' "
                "text-anchor='end'>%d%%</text>",
                percent ? "grid" : "axis", LEFT, WIDTH - RIGHT, y, y, LEFT - 8, y + 4, percent);
    }
    double y = y_of_percent(even);
    fprintf(file,
            "<line class='even' x1='%d' x2='%d' y1='%.1f' y2='%.1f'/><text x='%d' y='%.1f' "
            "text-anchor='end'>even</text>",
            LEFT, WIDTH - RIGHT, y, y, WIDTH - RIGHT, y + 14);
}

static bool is_point(const parlor_measure *measure, parlor_topic topic) {
    return measure->topic == topic && *measure->item && !isnan(measure->estimate.value);
}

void draw_series(FILE *file, const Summary *run, parlor_topic topic, const char *caption) {
    int count = 0, index = 0;
    FOR_EACH_MEASURE (measure, run) count += is_point(measure, topic);
    if (!count) return;
    fprintf(file, "<svg class='chart' viewBox='0 0 %d %d' role='img' aria-label='%s'>", WIDTH, HEIGHT,
            caption);
    draw_percent_axis(file, 100.0 / larger(team_count_of(run), 1));
    double pitch = (double)(WIDTH - LEFT - RIGHT) / count, last_y = 0;
    FOR_EACH_MEASURE (measure, run) {
        if (!is_point(measure, topic)) continue;
        parlor_estimate estimate = measure->estimate;
        double scale = estimate.is_share ? 100 : 1, x = LEFT + (index + 0.5) * pitch,
               y = y_of_percent(scale * estimate.value);
        if (index++)
            fprintf(file, "<line class='curve' x1='%.1f' x2='%.1f' y1='%.1f' y2='%.1f'/>", x - pitch, x,
                    last_y, y);
        if (estimate.high > estimate.low)
            fprintf(file, "<line class='whisker' x1='%.1f' x2='%.1f' y1='%.1f' y2='%.1f'/>", x, x,
                    y_of_percent(scale * estimate.low), y_of_percent(scale * estimate.high));
        fprintf(file,
                "<circle class='bar' cx='%.1f' cy='%.1f' r='4'><title>%s</title></circle>"
                "<text x='%.1f' y='%d' text-anchor='middle'>",
                x, y, estimate_figure(estimate).text, x, HEIGHT - BOTTOM + 16);
        put_escaped(file, measure->item);
        fputs("</text>", file);
        last_y = y;
    }
    fprintf(file, "<text x='%d' y='%d' text-anchor='middle'>%s</text></svg>\n", (LEFT + WIDTH - RIGHT) / 2,
            HEIGHT - 4, caption);
}
