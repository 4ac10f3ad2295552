/* A lesson goes in rounds. In each, some lanes play by the network as the last round left it, while the
 * trainer learns from the rounds before. Those tasks share nothing that changes, so the threads make no
 * difference. */
#include <stdlib.h>

#include "ai/learn/self_play.h"
#include "ai/learn/trial.h"
#include "ai/root.h"
#include "script/script.h"

enum {
    USUAL_LANES = 8,
    MOST_LANES = 3 * MAX_THREADS,
    LANE_WORK = 2500 * 1000, /* in a round */
    TRAINING_WORK = 8 * 1000 * 1000,
    WORK_A_ROW = 8,
    SHORTEST_WITH_TRIAL = 3000, /* in milliseconds of one processor */
};

static const double SHARE_BEFORE_TRIAL = 0.8;

typedef struct {
    const Spec *spec;
    const Features *features; /* of the match's own Game, which no task uses */
    Schedule schedule;
    KnowledgeHeader header;
    Costs costs;
    Parameters *parameters;
    Trainer *trainer;
    Network networks[2], *playing, *trained;
    SelfPlay plan;
    int64_t training_work, unfinished;
    Lane lanes[MOST_LANES];
    int lane_count;
    Searcher searchers[MAX_THREADS];
    Report reports[MAX_THREADS];
    atomic_bool cancelled;
} Lesson;

static bool run_task(void *context, int task, int thread) {
    Lesson *lesson = context;
    if (!task) {
        lesson->training_work = trainer_run(lesson->trainer, TRAINING_WORK, lesson->header.games_seen,
                                            lesson->header.positions_seen) +
                                (int64_t)WORK_A_ROW * lesson->parameters->row_count;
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
            lesson->header.positions_seen += lane->finished[i].length;
            trainer_add(lesson->trainer, &lane->finished[i]);
        }
        work += lane->work;
        games += lane->games;
        lesson->unfinished += lane->unfinished;
        lane->work = lane->games = lane->unfinished = lane->finished_count = 0;
    }
    lesson->header.games += games;
    lesson->header.games_seen += games;
    lesson->header.work += work;
    lesson->header.experience += work;
    lesson->schedule.games += games;
    lesson->schedule.work += work;
    Network *newer = lesson->trained;
    lesson->trained = lesson->playing;
    lesson->playing = newer;
}

static void stop_training(Lesson *lesson) {
    for (int i = 0; i < lesson->lane_count; i++) lane_free(&lesson->lanes[i]);
    trainer_free(lesson->trainer);
    parameters_free(lesson->parameters);
    for (int i = 0; i < 2; i++) network_free(&lesson->networks[i]);
}

/* From `known`, which may be NULL, and by the header as it stands. */
static bool start_training(Lesson *lesson, const Knowledge *known) {
    const Features *features = lesson->features;
    uint64_t seed = hash_with((uint64_t)lesson->header.experience, (uint64_t)lesson->header.work);
    for (int i = 0; i < lesson->lane_count; i++)
        lesson->lanes[i] = (Lane){.random = random_stream(seed, (uint64_t)i + 1)};
    lesson->playing = &lesson->networks[0];
    lesson->trained = &lesson->networks[1];
    bool has_room = network_init(lesson->playing, features->row_count);
    has_room &= network_init(lesson->trained, features->row_count);
    lesson->parameters = parameters_new(features, lesson->header.doubts_evaluate);
    lesson->trainer = lesson->parameters ? trainer_new(lesson->parameters, features->team_count, seed) : NULL;
    if (!has_room || !lesson->trainer) return false;
    if (known) knowledge_decode(&known->bytes, &(KnowledgeHeader){0}, lesson->parameters);
    parameters_fold(lesson->parameters, lesson->playing);
    return true;
}

/* A variant can make its parent's `evaluate` so wrong that nobody ever wins, and then there is nothing to
 * learn from. The lesson starts again from what the rules say. */
static bool is_misled(const Lesson *lesson) {
    const KnowledgeHeader *header = &lesson->header;
    return lesson->features->has_second_opinion && !header->doubts_evaluate &&
           lesson->unfinished >= USUAL_LANES / 2 && 2 * lesson->unfinished >= header->games;
}

static bool start_again_in_doubt(Lesson *lesson) {
    KnowledgeHeader *header = &lesson->header;
    header->doubts_evaluate = true;
    header->games_seen = header->positions_seen = 0;
    stop_training(lesson);
    return start_training(lesson, NULL);
}

static bool play_rounds(Lesson *lesson, double share, Report *report) {
    Schedule *schedule = &lesson->schedule;
    bool played = true;
    while (played && !schedule->stopped && schedule_share_done(schedule) < share) {
        lesson->plan = (SelfPlay){lesson->playing, &lesson->costs, LANE_WORK};
        played = schedule_run(schedule, run_task, lesson, 1 + lesson->lane_count);
        collect_round(lesson);
        if (played && is_misled(lesson))
            played = start_again_in_doubt(lesson) || report_out_of_memory(report);
    }
    for (int i = 0; i < MAX_THREADS; i++) report_move(report, &lesson->reports[i]);
    return played;
}

static bool prepare(Lesson *lesson, Match *match, Report *report) {
    lesson->features = knowledge_features(match->game, report);
    if (!lesson->features || !duel_costs(match, &lesson->costs, report)) return false;
    const Knowledge *known = parlor_match_knowledge(match);
    lesson->spec = match->spec;
    lesson->header = known ? known->header
                           : (KnowledgeHeader){.fingerprint = match->spec->fingerprint,
                                               .strategy = first_strategy(lesson->features)};
    /* The trainer has one thread, so a timed lesson gives more threads more lanes to play meanwhile. */
    const parlor_lesson *limits = &lesson->schedule.limits;
    lesson->lane_count =
        limits->milliseconds ? clamp_int(3 * (limits->threads - 1), USUAL_LANES, MOST_LANES) : USUAL_LANES;
    return start_training(lesson, known) || report_out_of_memory(report);
}

static void lesson_free(Lesson *lesson) {
    stop_training(lesson);
    for (int i = 0; i < MAX_THREADS; i++) {
        Game *game = lesson->searchers[i].game;
        searcher_release(&lesson->searchers[i]);
        script_close_game(game);
    }
    free(lesson);
}

static bool has_room_for_trial(const parlor_lesson *limits) {
    return (!limits->work || limits->work / (1000 * 1000) >= SHORTEST_WITH_TRIAL) &&
           (!limits->milliseconds || limits->milliseconds >= SHORTEST_WITH_TRIAL / limits->threads);
}

/* Earlier trials were of less knowledge, and count for less by as much. */
static void fade_trials(KnowledgeHeader *header, int64_t work_before) {
    double kept = work_before ? (double)work_before / (double)header->work : 0;
    for (TrialRecord *record = header->trials; record < header->trials + STRATEGY_COUNT; record++) {
        double games = (int)(record->games * kept + 0.5), share = record->games ? games / record->games : 0;
        *record = (TrialRecord){(int)games, (int)(record->wins * share + 0.5), (int)(record->draws * share)};
    }
}

static bool choose_strategy(Lesson *lesson, Match *match, bool by_trial, Report *report) {
    KnowledgeHeader *header = &lesson->header;
    PlayStrategy usual = usual_strategy(lesson->parameters), before = header->strategy;
    header->strategy = usual;
    if (by_trial && !lesson->schedule.stopped) {
        int64_t work_before = lesson->schedule.work;
        Knowledge *knowledge = knowledge_of_parameters(match->game, header, lesson->parameters, report);
        bool was_tried =
            knowledge && trial_run(match, &lesson->costs, knowledge, &lesson->schedule, header, report);
        parlor_knowledge_free(knowledge);
        if (!was_tried) return false;
        header->work += lesson->schedule.work - work_before;
    }
    header->strategy = trial_winner(header, usual, before, match->spec->team_count);
    return true;
}

static Knowledge *give_lesson(Lesson *lesson, Match *match, Report *report) {
    if (!prepare(lesson, match, report)) return NULL;
    int64_t work_before = lesson->header.work;
    bool has_trial = has_room_for_trial(&lesson->schedule.limits);
    if (!play_rounds(lesson, has_trial ? SHARE_BEFORE_TRIAL : 1, report)) return NULL;
    fade_trials(&lesson->header, work_before);
    if (!choose_strategy(lesson, match, has_trial, report)) return NULL;
    return knowledge_of_parameters(match->game, &lesson->header, lesson->parameters, report);
}

parlor_knowledge *parlor_learn(parlor_match *match, const parlor_lesson *limits,
                               parlor_lesson_progress *progress, void *owner, parlor_report *report) {
    Lesson *lesson = calloc(1, sizeof *lesson);
    if (!lesson) {
        report_out_of_memory(report);
        return NULL;
    }
    Knowledge *knowledge = schedule_begin(&lesson->schedule, limits, progress, owner, report)
                               ? give_lesson(lesson, match, report)
                               : NULL;
    lesson_free(lesson);
    return knowledge;
}
