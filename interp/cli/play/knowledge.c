/* What the computer knows during a session, and the commands that ask for its opinion. */
#include "play/session.h"
#include "review_json.h"
#include "terminal/review_text.h"

Computer *computer_to_move(Session *session) {
    return &session->computers[parlor_match_has_secrets(session->match)
                                   ? parlor_match_state(session->match)->turn
                                   : 0];
}

bool begin_learning(Session *session) {
    KnowledgeSource source = session->call->knowledge;
    session->learner = learner_new(source, &session->effort);
    return source.mode != KNOWLEDGE_FILE || give_knowledge(session->match, source, session->report);
}

void expect_computer(Session *session) {
    if (session->is_expected) return;
    session->is_expected = true;
    bool plays = false;
    for (int seat = 0; seat < parlor_match_game(session->match)->seat_count; seat++)
        plays |= uses_knowledge(session->seats[seat]);
    if (plays) learner_teach(session->learner, session->match);
}

void show_learner_notes(Session *session) {
    AUTO_STRINGS notes = learner_take_notes(session->learner);
    for (int i = 0; i < notes.count; i++) complain(screen_err(session), PARLOR_NOTE, "%s", notes.items[i]);
}

void teach_computer(Session *session, parlor_level level) {
    if (level == PARLOR_GREEDY) return;
    learner_teach(session->learner, session->match);
    refresh_view(session); /* for it to have the same knowledge */
    show_learner_notes(session);
    if (!session->effort.nodes || session->knowledge_is_named) return;
    session->knowledge_is_named = true;
    show_knowledge(screen_out(session), session->match);
}

bool review_game(Session *session) {
    teach_computer(session, PARLOR_HARD);
    if (session->screen.paged) {
        stream_say(screen_out(session), TEXT_DIM, "Looking back over the game...");
        screen_flush(session);
        fflush(session->call->out.file);
    }
    AUTO_MATCH *copy = parlor_match_copy(session->match, session->report);
    Review *review = copy ? review_new(copy, review_effort(session->effort), NULL, session->report) : NULL;
    if (!review) return false;
    json_auto_t *told = review_as_json(review, copy);
    review_free(review);
    show_review(screen_out(session), told);
    if (learner_is_studying(session->learner, session->match))
        stream_say(screen_out(session), TEXT_DIM,
                   "The computer is still learning this game, so a later `review` may see more.");
    return true;
}
