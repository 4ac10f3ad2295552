/* The results for a terminal. */
#include <stdlib.h>

#include "report/answers/answers.h"
#include "report/tables.h"

enum { BINS = 14, BAR_WIDTH = 30, NARROWEST_LABEL = 16 };

static int label_width(const Summary *summary) {
    int width = NARROWEST_LABEL;
    FOR_EACH_MEASURE (measure, summary)
        if (measure->topic != PARLOR_WINNER_CHANCE) width = larger(width, string_width(measure->label));
    return width;
}

static void show_label(const Stream *out, TextStyle style, const char *label, int width) {
    stream_print(out, style, "%s%s%*s", style == TEXT_BOLD ? "" : "  ", label,
                 larger(width - string_width(label) + (style == TEXT_BOLD ? 2 : 0), 0), "");
}

static void show_heading(const Stream *out, const char *heading, int width, const char *columns) {
    fputc('\n', out->file);
    show_label(out, TEXT_BOLD, heading, width);
    stream_print(out, TEXT_DIM, "%s\n", columns);
}

/* Frees the text. */
static void say(const Stream *out, char *text) {
    stream_say(out, TEXT_PLAIN, "%s", text);
    free(text);
}

/* Frees the sentences. */
static void say_each(const Stream *out, TextStyle style, Strings *sentences) {
    for (int i = 0; i < sentences->count; i++) stream_say(out, style, "%s", sentences->items[i]);
    strings_free(sentences);
}

static void show_setup(const Stream *out, const Summary *summary) {
    say(out, setup_in_words(summary));
    Strings cautions = {0};
    add_cautions(&cautions, summary);
    say_each(out, TEXT_YELLOW, &cautions);
}

static void show_answer(const Stream *out, const char *question, const Strings *sentences) {
    AUTO_FREE char *joined = strings_join(sentences, " ", " "), *text = formatted(" %s", joined);
    fputc('\n', out->file);
    stream_print(out, TEXT_BOLD, "%s", question);
    stream_wrap(out, TEXT_PLAIN, string_width(question), 0, text);
}

/* A command keeps to one line, so that it can be copied. */
static void show_answers(const Stream *out, const Results *results, const Summary *run) {
    Answers answers = answers_for(results, run);
    for (const Answer *answer = answers.items; answer < answers.items + answers.count; answer++) {
        show_answer(out, answer->question, &answer->sentences);
        for (int i = 0; i < answer->details.count; i++) {
            stream_print(out, TEXT_PLAIN, "  - ");
            stream_wrap(out, TEXT_PLAIN, 4, 4, answer->details.items[i]);
        }
        if (answer->command) stream_print(out, TEXT_CODE, "    %s\n", answer->command);
    }
    answers_free(&answers);
}

static void show_unasked(const Stream *out, const Summary *run) {
    Strings sentences = {0};
    add_unasked(&sentences, run);
    if (sentences.count) fputc('\n', out->file);
    say_each(out, TEXT_DIM, &sentences);
}

static void show_measure(const Stream *out, const Summary *summary, const parlor_measure *measure,
                         int width) {
    show_label(out, TEXT_PLAIN, measure->label, width);
    if (measure->topic == PARLOR_FIRINGS && !measure->count) {
        stream_print(out, TEXT_YELLOW, " %9s\n", "never");
        return;
    }
    stream_print(out, TEXT_PLAIN, " %9s", value_figure(measure->estimate).text);
    stream_print(out, TEXT_DIM, " %20s", interval_figure(measure->estimate).text);
    if (measure->estimate.is_share && measure->topic != PARLOR_COMEBACKS)
        stream_print(out, TEXT_PLAIN, " %13s", count_figure(measure->count).text);
    if (measure->topic == PARLOR_FIRINGS)
        stream_print(out, TEXT_PLAIN, " %13s", rule_reach_figure(summary, measure).text);
    fputc('\n', out->file);
}

static void show_topics(const Stream *out, const Summary *summary, parlor_topic first, parlor_topic last,
                        int width) {
    FOR_EACH_MEASURE (measure, summary)
        if (measure->topic >= first && measure->topic <= last && !measure->team)
            show_measure(out, summary, measure, width);
}

static void show_bar(const Stream *out, double share, int room) {
    static const char *const EIGHTHS[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    int eighths = share > 0 ? larger((int)(share * room * 8), 1) : 0;
    if (eighths) fputc(' ', out->file);
    for (int i = 0; i < eighths / 8; i++) fputs(out->unicode ? "█" : "#", out->file);
    fputs(out->unicode ? EIGHTHS[eighths % 8] : eighths % 8 ? "|" : "", out->file);
    fputc('\n', out->file);
}

static void show_lengths(const Stream *out, const Summary *summary, int width) {
    Histogram histogram = histogram_of(summary->tally, BINS);
    if (histogram.count) show_heading(out, "Moves", width, "     games");
    for (int bin = 0; bin < histogram.count; bin++) {
        AUTO_FREE char *label = histogram_label(&histogram, bin);
        show_label(out, TEXT_PLAIN, label, width);
        stream_print(out, TEXT_PLAIN, " %9s", count_figure(histogram.games[bin]).text);
        show_bar(out, (double)histogram.games[bin] / (double)histogram.most, BAR_WIDTH);
    }
    say(out, length_in_words(summary, &histogram));
}

static const char DIFFERENCE_COLUMNS[] = "     base  variant   change       95% interval";

static void show_difference(const Stream *out, const parlor_measure *measure, int width) {
    static const TextStyle STYLES[] = {TEXT_DIM, TEXT_DIM, TEXT_YELLOW, TEXT_GREEN};
    show_label(out, TEXT_PLAIN, measure->label, width);
    stream_print(out, TEXT_PLAIN, " %8s %8s %8s", value_figure(measure->base->estimate).text,
                 value_figure(measure->estimate).text, gap_figure(measure).text);
    stream_print(out, TEXT_DIM, " %18s", gap_interval_figure(measure).text);
    stream_print(out, STYLES[measure->verdict], "  %s\n", verdict_in_words(measure));
}

static void show_table(const Stream *out, const Summary *run, const Table *table, bool compared, int width) {
    if (!table_is_shown(table, run, compared)) return;
    AUTO_FREE char *columns = formatted("%10s %20s%*s", table->value, "95% interval", table->count ? 14 : 0,
                                        table->count ? table->count : "");
    show_heading(out, table->heading, width, compared ? DIFFERENCE_COLUMNS : columns);
    FOR_EACH_MEASURE (measure, run) {
        if (!table_has(table, run, measure, compared)) continue;
        if (compared)
            show_difference(out, measure, width);
        else
            show_measure(out, run, measure, width);
    }
}

static void show_tables(const Stream *out, const Summary *run, int width) {
    for (const Table *table = TABLES; table->heading; table++) {
        show_table(out, run, table, true, width);
        show_table(out, run, table, false, width);
        Strings notes = {0};
        if (table->first == PARLOR_OWN_MEASURE) add_measure_notes(&notes, run);
        say_each(out, TEXT_DIM, &notes);
    }
}

static void show_run(const Stream *out, const Results *results) {
    const Summary *summary = results->runs;
    int width = label_width(summary);
    stream_say(out, TEXT_BOLD, "%s: %s", run_label(summary), text_at(summary->tally, "setup.name"));
    show_setup(out, summary);
    if (!number_at(summary->tally, "games")) return;
    show_answers(out, results, summary);
    show_unasked(out, summary);
    show_heading(out, "Results", width, "     share         95% interval         games");
    show_topics(out, summary, PARLOR_TEAM_WINS, PARLOR_UNFINISHED, width);
    show_tables(out, summary, width);
    show_heading(out, "Play", width, "      mean         95% interval");
    show_topics(out, summary, PARLOR_SCORE, PARLOR_PLACE, width);
    show_topics(out, summary, PARLOR_LENGTH, PARLOR_BRANCHING, width);
    show_lengths(out, summary, width);
    show_heading(out, "Rules fired", width, "    a game         95% interval      in games");
    show_topics(out, summary, PARLOR_FIRINGS, PARLOR_FIRINGS, width);
    Strings notes = {0};
    add_rule_note(&notes, summary);
    say_each(out, TEXT_DIM, &notes);
}

/* Returns how many fire about as often as in the base, and so are not shown. */
static int show_firings(const Stream *out, const Summary *variant, int width, int *shown) {
    int quiet = 0;
    FOR_EACH_MEASURE (measure, variant) {
        if (!measure->base || measure->topic != PARLOR_FIRINGS) continue;
        quiet += measure->verdict <= PARLOR_NOISE;
        if (measure->verdict <= PARLOR_NOISE) continue;
        if (!(*shown)++) show_heading(out, "Fired a game", width, DIFFERENCE_COLUMNS);
        show_difference(out, measure, width);
    }
    return quiet;
}

static void show_differences(const Stream *out, const Results *results, const Summary *variant) {
    int width = label_width(variant), shown = 0;
    if (!number_at(variant->tally, "games")) return;
    fputc('\n', out->file);
    stream_say(out, TEXT_BOLD, "%s against %s", run_label(variant), run_label(results->runs));
    show_heading(out, "Results", width, DIFFERENCE_COLUMNS);
    FOR_EACH_MEASURE (measure, variant)
        if (measure->base && measure->topic <= PARLOR_PLACE && measure->topic != PARLOR_FIRINGS)
            show_difference(out, measure, width);
    show_tables(out, variant, width);
    int quiet = show_firings(out, variant, width, &shown);
    Strings sentences = {0};
    add_leftovers(&sentences, results->runs, variant);
    if (quiet)
        strings_add(&sentences, "%d %sshared rule%s about as often as before.", quiet, shown ? "other " : "",
                    quiet == 1 ? " fires" : "s fire");
    if (sentences.count) fputc('\n', out->file);
    say_each(out, TEXT_PLAIN, &sentences);
}

static void show_summary(const Stream *out, const Results *results, const Summary *run) {
    stream_say(out, TEXT_BOLD, "%s: %s", run->index ? "Variant" : "Base", run_label(run));
    show_setup(out, run);
    if (run->index && number_at(run->tally, "games")) {
        AUTO_STRINGS conclusions = {0};
        add_conclusions(&conclusions, results->runs, run);
        show_answer(out, "What changed?", &conclusions);
    }
    show_answers(out, results, run);
}

void write_text(const Stream *out, const Results *results) {
    if (results->count == 1) {
        show_run(out, results);
        return;
    }
    for (int i = 0; i < results->count; i++) {
        if (i) fputc('\n', out->file);
        show_summary(out, results, &results->runs[i]);
    }
    for (int i = 1; i < results->count; i++) show_differences(out, results, &results->runs[i]);
    fputc('\n', out->file);
    say(out, method_in_words(results));
    show_unasked(out, results->runs);
}
