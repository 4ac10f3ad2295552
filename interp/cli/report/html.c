/* The results as one HTML page that needs no other file and no script. */
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "embedded.h"
#include "report/answers/answers.h"
#include "report/charts.h"
#include "report/tables.h"

extern const Embedded PAGE_STYLE[];

enum { BINS = 40 };

static void put_element(FILE *file, const char *tag, const char *style, const char *text) {
    fprintf(file, *style ? "<%s class='%s'>" : "<%s%s>", tag, style);
    put_escaped(file, text);
    fprintf(file, "</%s>", tag);
}

/* `Quoted` words become code. It frees the text. */
static void put_paragraph(FILE *file, const char *style, char *text) {
    fprintf(file, "<p class='%s'>", style);
    bool code = false;
    for (char *part = text, *end; part; part = end ? end + 1 : NULL, code = !code) {
        if ((end = strchr(part, '`'))) *end = '\0';
        if (code)
            put_element(file, "code", "", part);
        else
            put_escaped(file, part);
    }
    fputs("</p>\n", file);
    free(text);
}

/* Frees the sentences. */
static void put_paragraphs(FILE *file, const char *style, Strings *sentences) {
    for (int i = 0; i < sentences->count; i++)
        put_paragraph(file, style, formatted("%s", sentences->items[i]));
    strings_free(sentences);
}

static void put_setup(FILE *file, const Summary *run) {
    put_paragraph(file, "setup", setup_in_words(run));
    const char *name;
    const json_t *value;
    fputs("<p class='options'>", file);
    FOR_EACH_KEY (name, value, json_at(run->tally, "setup.options")) {
        AUTO_FREE char *option = formatted("%s: %s", name, text_of(value));
        put_element(file, "code", "", option);
        fputc(' ', file);
    }
    fputs("</p>\n", file);
    Strings cautions = {0};
    add_cautions(&cautions, run);
    put_paragraphs(file, "caution", &cautions);
}

/* The last of the columns, which have commas between, is the picture's. */
static void begin_table(FILE *file, const char *heading, const char *columns) {
    AUTO_STRINGS names = {0};
    strings_split(&names, columns, ",");
    fprintf(file, "<section><h2>%s</h2><table><tr><td></td>", heading);
    for (int i = 0; i < names.count; i++) put_element(file, "th", "", names.items[i]);
    fputs("<td></td></tr>\n", file);
}

static void end_table(FILE *file) {
    fputs("</table></section>\n", file);
}

static void put_measure(FILE *file, const Summary *run, const parlor_measure *measure, double most) {
    bool is_rule = measure->topic == PARLOR_FIRINGS;
    fprintf(file, "<tr class='%s'>", parlor_topic_name(measure->topic));
    put_element(file, "th", "", measure->label);
    if (is_rule && !measure->count)
        put_element(file, "td", "caution", "never");
    else
        put_element(file, "td", "value", value_figure(measure->estimate).text);
    put_element(file, "td", "faint", interval_figure(measure->estimate).text);
    put_element(file, "td", "",
                is_rule ? rule_reach_figure(run, measure).text : count_figure(measure->count).text);
    fputs("<td class='picture'>", file);
    draw_estimate(file, measure->estimate, most);
    fputs("</td></tr>\n", file);
}

static void put_results(FILE *file, const Summary *run) {
    begin_table(file, "Results", "Share,95% interval,Games");
    FOR_EACH_MEASURE (measure, run)
        if (measure->topic <= PARLOR_UNFINISHED && !measure->team) put_measure(file, run, measure, 1);
    end_table(file);
}

static void put_rules(FILE *file, const Summary *run) {
    double most = 0;
    FOR_EACH_MEASURE (measure, run)
        if (measure->topic == PARLOR_FIRINGS)
            most = fmax(most, fmax(measure->estimate.value, measure->estimate.high));
    begin_table(file, "How often each rule fires", "A game,95% interval,In games");
    FOR_EACH_MEASURE (measure, run)
        if (measure->topic == PARLOR_FIRINGS) put_measure(file, run, measure, most);
    end_table(file);
    Strings notes = {0};
    add_rule_note(&notes, run);
    put_paragraphs(file, "faint", &notes);
}

static void put_lengths(FILE *file, const Summary *run) {
    Histogram histogram = histogram_of(run->tally, BINS);
    fputs("<section><h2>Length</h2><div class='figures'>", file);
    FOR_EACH_MEASURE (measure, run) {
        if (measure->estimate.is_share || measure->topic == PARLOR_FIRINGS || measure->topic > PARLOR_PLACE)
            continue;
        fprintf(file, "<p><b>%s</b>", value_figure(measure->estimate).text);
        put_escaped(file, measure->label);
        fprintf(file, " <span class='faint'>%s</span></p>", interval_figure(measure->estimate).text);
    }
    fputs("</div>", file);
    draw_histogram(file, &histogram);
    put_paragraph(file, "faint", length_in_words(run, &histogram));
    fputs("</section>\n", file);
}

/* A large road map needs the page's whole width. */
static void put_play(FILE *file, const Summary *run) {
    enum { MOST_SPOTS_IN_HALF = 100 };
    bool wide = strcmp(text_at(run->tally, "board.shape"), "graph") == 0 &&
                json_object_size(json_at(run->tally, "landings")) > MOST_SPOTS_IN_HALF;
    fprintf(file, "<div class='%s'>", wide ? "stack" : "pair");
    put_lengths(file, run);
    fputs("<section><h2>Where moves end</h2>", file);
    draw_heat_map(file, run->tally);
    fputs("</section></div>\n", file);
}

static double reach_of(const parlor_measure *measure) {
    return fmax(fabs(measure->gap.low), fabs(measure->gap.high));
}

/* Shares are drawn on one scale across all runs, and anything else on its own. */
static double reach_of_shares(const Results *results) {
    double reach = 0;
    for (int i = 1; i < results->count; i++)
        FOR_EACH_MEASURE (measure, &results->runs[i])
            if (measure->base && measure->estimate.is_share) reach = fmax(reach, reach_of(measure));
    return reach;
}

static const char DIFFERENCE_COLUMNS[] = "Base,Variant,Change,95% interval,Verdict";

static void put_difference(FILE *file, const Results *results, const parlor_measure *measure) {
    fprintf(file, "<tr class='%s %s'>", parlor_topic_name(measure->topic),
            parlor_verdict_name(measure->verdict));
    put_element(file, "th", "", measure->label);
    put_element(file, "td", "", value_figure(measure->base->estimate).text);
    put_element(file, "td", "", value_figure(measure->estimate).text);
    put_element(file, "td", "value", gap_figure(measure).text);
    put_element(file, "td", "faint", gap_interval_figure(measure).text);
    put_element(file, "td", "verdict", verdict_in_words(measure));
    fputs("<td class='picture'>", file);
    draw_gap(file, measure->gap, measure->estimate.is_share ? reach_of_shares(results) : reach_of(measure));
    fputs("</td></tr>\n", file);
}

static void put_differences(FILE *file, const Results *results, const Summary *variant, bool rules) {
    begin_table(file, rules ? "How often each rule fires in a game" : "What changes", DIFFERENCE_COLUMNS);
    FOR_EACH_MEASURE (measure, variant)
        if (measure->base && measure->topic <= PARLOR_PLACE && (measure->topic == PARLOR_FIRINGS) == rules)
            put_difference(file, results, measure);
    end_table(file);
}

/* What the whole width of a figure's bar stands for; 0 for one that has no bar, since it may be negative. */
static double scale_for(const Summary *run, const parlor_measure *measure) {
    if (measure->estimate.is_share) return 1;
    if (measure->topic == PARLOR_SETTLED) return 100;
    double most = 0;
    size_t name = strcspn(measure->item, ":");
    FOR_EACH_MEASURE (other, run) {
        if (other->topic != measure->topic || strncmp(other->item, measure->item, name + 1) != 0) continue;
        if (other->estimate.low < 0 || other->estimate.value < 0) return 0;
        most = fmax(most, fmax(other->estimate.value, other->estimate.high));
    }
    return measure->topic == PARLOR_OWN_MEASURE && measure->item[name] ? most : 0;
}

static void put_table(FILE *file, const Results *results, const Summary *run, const Table *table,
                      bool compared) {
    if (!table_is_shown(table, run, compared)) return;
    const char *count = table->count ? table->count : "games";
    AUTO_FREE char *columns = formatted("%c%s,95%% interval,%c%s", toupper((unsigned char)*table->value),
                                        table->value + 1, toupper((unsigned char)*count), count + 1);
    begin_table(file, table->heading, compared ? DIFFERENCE_COLUMNS : columns);
    FOR_EACH_MEASURE (measure, run) {
        if (!table_has(table, run, measure, compared)) continue;
        parlor_measure row = *measure;
        if (!table->count) row.count = (int64_t)row.estimate.games;
        if (compared)
            put_difference(file, results, measure);
        else
            put_measure(file, run, &row, scale_for(run, measure));
    }
    end_table(file);
}

static void put_series(FILE *file, const Summary *run, parlor_topic topic, const char *heading,
                       const char *caption) {
    bool has_points = false;
    FOR_EACH_MEASURE (measure, run) has_points |= measure->topic == topic && measure->estimate.games > 0;
    if (!has_points) return;
    fprintf(file, "<section><h2>%s</h2>", heading);
    draw_series(file, run, topic, caption);
    fputs("</section>\n", file);
}

static void put_tables(FILE *file, const Results *results, const Summary *run) {
    fputs("<div class='pair'>", file);
    put_series(file, run, PARLOR_DOUBLING, "The score against half the nodes", "nodes");
    put_series(file, run, PARLOR_WINNER_CHANCE, "The winner's chance", "percent of the game played");
    fputs("</div>\n", file);
    for (const Table *table = TABLES; table->heading; table++) {
        put_table(file, results, run, table, true);
        put_table(file, results, run, table, false);
        Strings notes = {0};
        if (table->first == PARLOR_OWN_MEASURE) add_measure_notes(&notes, run);
        put_paragraphs(file, "faint", &notes);
    }
}

static void put_answer(FILE *file, const Answer *answer) {
    fputs("<div class='answer'>", file);
    put_element(file, "h3", "", answer->question);
    put_paragraph(file, "", strings_join(&answer->sentences, " ", " "));
    for (int i = 0; i < answer->details.count; i++) {
        fputs(i ? "<li>" : "<ul><li>", file);
        put_paragraph(file, "", formatted("%s", answer->details.items[i]));
        fputs(i + 1 < answer->details.count ? "</li>" : "</li></ul>", file);
    }
    if (answer->command) put_element(file, "pre", "", answer->command);
    fputs("</div>\n", file);
}

static void put_run_heading(FILE *file, const Summary *run, const char *more) {
    fprintf(file, "<h2 class='run'><span>%s%s</span> ", run->index ? "Variant" : "Base", more);
    put_escaped(file, run_label(run));
    fputs("</h2>\n", file);
}

static void put_summary(FILE *file, const Results *results, const Summary *run) {
    if (results->count > 1) put_run_heading(file, run, "");
    put_setup(file, run);
    if (run->index && number_at(run->tally, "games")) {
        Answer change = {.question = "What changed?"};
        add_conclusions(&change.sentences, results->runs, run);
        put_answer(file, &change);
        strings_free(&change.sentences);
    }
    Answers answers = answers_for(results, run);
    for (int i = 0; i < answers.count; i++) put_answer(file, &answers.items[i]);
    answers_free(&answers);
}

static void put_figures(FILE *file, const Results *results, const Summary *run) {
    if (!number_at(run->tally, "games")) return;
    if (results->count > 1) put_run_heading(file, run, " in figures");
    if (run->index)
        put_differences(file, results, run, false);
    else
        put_results(file, run);
    put_tables(file, results, run);
    put_play(file, run);
    if (results->count == 1) put_rules(file, run);
    if (!run->index) return;
    put_differences(file, results, run, true);
    Strings leftovers = {0};
    add_leftovers(&leftovers, results->runs, run);
    put_paragraphs(file, "faint", &leftovers);
}

void write_html(const Stream *out, const Results *results) {
    FILE *file = out->file;
    const json_t *setup = json_at(results->runs->tally, "setup");
    const char *kind = results->count > 1 ? "Variants compared" : "Self-play";
    fputs("<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'>\n"
          "<meta name='viewport' content='width=device-width, initial-scale=1'>\n<title>",
          file);
    put_escaped(file, text_at(setup, "name"));
    fprintf(file, ": %s</title>\n<style>\n%s</style></head>\n<body><p class='kind'>%s</p>", kind,
            PAGE_STYLE->text, kind);
    put_element(file, "h1", "", text_at(setup, "name"));
    for (int i = 0; i < results->count; i++) put_summary(file, results, &results->runs[i]);
    for (int i = 0; i < results->count; i++) put_figures(file, results, &results->runs[i]);
    fputs("<footer>", file);
    if (results->count > 1) put_paragraph(file, "faint", method_in_words(results));
    Strings unasked = {0};
    add_unasked(&unasked, results->runs);
    put_paragraphs(file, "faint", &unasked);
    put_paragraph(file, "faint", formatted("Played by parlor %s.", text_at(setup, "version")));
    fputs("</footer></body></html>\n", file);
}
