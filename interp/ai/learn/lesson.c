/* A lesson goes in rounds. In each, some lanes play by the network as the last round left it, while the trainer
 * learns from the rounds before. Those tasks share nothing that changes, so the threads make no difference. */
#include <stdlib.h>
#include <stdio.h>

#include "ai/learn/duel.h"
#include "ai/learn/self_play.h"
#include "ai/root.h"
#include "ai/tune.h"
#include "script/script.h"

enum { USUAL_LANES = 8, MOST_LANES = 2 * MAX_THREADS, LANE_WORK = 2500 * 1000, WORK_A_ROW = 8, NARROWEST = 3 };
#define TRAINING_WORK (int64_t)(TUNE("TW", 8) * 1000 * 1000)
#define WIDEST TUNE("WIDTH", 64)
#define WIDENING_WORK (TUNE("WIDEN", 0.01F) * (float)PARLOR_FIRST_LESSON)

typedef struct {
    const Spec *spec;
    Schedule schedule;
    KnowledgeHeader header;
    Costs costs;
    Parameters *parameters;
    Trainer *trainer;
    Network networks[2], *playing, *trained;
    SelfPlay plan;
    int64_t training_work;
    Lane lanes[MOST_LANES];
    int lane_count;
    Searcher searchers[MAX_THREADS];
    Report reports[MAX_THREADS];
    atomic_bool cancelled;
} Lesson;

static bool run_task(void *context, int task, int thread) {
    Lesson *lesson = context;
    if (!task) {
        lesson->training_work = trainer_run(lesson->trainer, TRAINING_WORK, lesson->header.lessons_games, lesson->header.positions) + (int64_t)WORK_A_ROW * lesson->parameters->row_count;
        parameters_fold(lesson->parameters, lesson->trained);
        return true;
    }
    Searcher *searcher = &lesson->searchers[thread];
    if (!searcher->game) {
        /* What the files print as they load has been shown once already. */
        if (!(searcher->game = script_open_game(lesson->spec, &lesson->reports[thread]))) return false;
        parlor_report_clear(&lesson->reports[thread]);
        searcher->limits = (SearchLimits){.nanoseconds = INT64_MAX, .nodes = INT64_MAX};
        searcher->cancelled = &lesson->cancelled;
        searcher->stop_requested = &lesson->schedule.stopped;
    }
    bool played = lane_play(&lesson->lanes[task - 1], searcher, &lesson->plan);
    report_move(&lesson->reports[thread], &searcher->game->faults);
    return played;
}

static void collect_round(Lesson *lesson) {
    int64_t work = lesson->training_work, games = 0;
    for (Lane *lane = lesson->lanes; lane < lesson->lanes + lesson->lane_count; lane++) {
        for (int i = 0; i < lane->finished_count; i++) {
            lesson->header.positions += lane->finished[i].length;
            trainer_add(lesson->trainer, &lane->finished[i]);
        }
        work += lane->work;
        games += lane->games;
        lane->work = lane->games = lane->finished_count = 0;
    }
    lesson->header.games += games;
    lesson->header.lessons_games += games;
    lesson->header.work += work;
    lesson->header.experience += work;
    lesson->schedule.games += games;
    lesson->schedule.work += work;
    Network *newer = lesson->trained;
    lesson->trained = lesson->playing;
    lesson->playing = newer;
}

/* At first it compares only a few moves, which gives many more games while there is little to compare by. */
static int width_at(int64_t experience) {
    float share = (float)experience / WIDENING_WORK;
    return share < 1 ? NARROWEST + (int)((WIDEST - NARROWEST) * share * share) : (int)WIDEST;
}

static bool play_rounds(Lesson *lesson, double share, Report *report) {
    Schedule *schedule = &lesson->schedule;
    bool played = true;
    while (played && !schedule->stopped && schedule_share_done(schedule) < share) {
        lesson->plan = (SelfPlay){lesson->playing, &lesson->costs, width_at(lesson->header.experience), LANE_WORK};
        played = schedule_run(schedule, run_task, lesson, 1 + lesson->lane_count, report);
        collect_round(lesson);
    }
    for (int i = 0; i < MAX_THREADS; i++) report_move(report, &lesson->reports[i]);
    return played;
}

static bool prepare(Lesson *lesson, Match *match, Report *report) {
    const Features *features = knowledge_features(match->game, report);
    if (!features || !duel_costs(match, &lesson->costs, report)) return false;
    const Knowledge *known = parlor_match_knowledge(match);
    lesson->spec = match->spec;
    lesson->header = (KnowledgeHeader){.fingerprint = match->spec->fingerprint, .search = search_for_rules(match->game)};
    if (!(lesson->parameters = parameters_new(features))) return report_out_of_memory(report);
    if (known) knowledge_decode(&known->bytes, &lesson->header, lesson->parameters);
    uint64_t seed = hash_with((uint64_t)lesson->header.experience, (uint64_t)lesson->header.work + (uint64_t)TUNE("SEED", 0));
    lesson->trainer = trainer_new(lesson->parameters, features->team_count, seed);
    lesson->playing = &lesson->networks[0];
    lesson->trained = &lesson->networks[1];
    if (!lesson->trainer || !weights_init(&lesson->playing->rows, features->row_count) ||
        !weights_init(&lesson->trained->rows, features->row_count))
        return report_out_of_memory(report);
    for (int i = 0; i < 2; i++)
        if (!(lesson->networks[i].priors = calloc((size_t)features->row_count + 1, sizeof(float)))) return report_out_of_memory(report);
    parameters_fold(lesson->parameters, lesson->playing);
    /* The trainer has one thread, so a timed lesson gives more threads more lanes to play meanwhile. */
    const parlor_lesson *limits = &lesson->schedule.limits;
    lesson->lane_count = limits->milliseconds ? clamp_int(3 * (limits->threads - 1), USUAL_LANES, MOST_LANES) : USUAL_LANES;
    for (int i = 0; i < lesson->lane_count; i++) lesson->lanes[i].random = random_stream(seed, (uint64_t)i + 1);
    return true;
}

static void lesson_free(Lesson *lesson) {
    for (int i = 0; i < lesson->lane_count; i++) lane_free(&lesson->lanes[i]);
    for (int i = 0; i < MAX_THREADS; i++) {
        Game *game = lesson->searchers[i].game;
        searcher_release(&lesson->searchers[i]);
        script_close_game(game);
    }
    trainer_free(lesson->trainer);
    parameters_free(lesson->parameters);
    for (int i = 0; i < 2; i++) weights_free(&lesson->networks[i].rows), free(lesson->networks[i].priors);
    free(lesson);
}

parlor_knowledge *parlor_learn(parlor_match *match, const parlor_lesson *limits, parlor_lesson_progress *progress,
                               void *owner, parlor_report *report) {
    Lesson *lesson = calloc(1, sizeof *lesson);
    if (!lesson) {
        report_out_of_memory(report);
        return NULL;
    }
    Knowledge *knowledge = NULL;
    if (schedule_begin(&lesson->schedule, limits, progress, owner, report) && prepare(lesson, match, report) &&
        play_rounds(lesson, 1, report))
        knowledge = knowledge_of_parameters(match->game, &lesson->header, lesson->parameters, report);
    lesson_free(lesson);
    return knowledge;
}
