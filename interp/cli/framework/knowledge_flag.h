/* --knowledge, and the lesson that it may call for. */
#pragma once

#include "framework/command.h"

/* From --knowledge, or else PARLOR_KNOWLEDGE. Explains a usage error. */
bool read_knowledge(Call *call);

/* Gives the match the knowledge that the call asks for. With `auto`, rules that have not been learned first
 * get a lesson that has the same result on any machine, and it is kept. If Ctrl-C cuts the lesson short, this
 * still succeeds, but keeps nothing, and was_interrupted() holds. `label` names the game in the progress bar.
 */
bool study_game(const Call *call, parlor_match *match, const char *label, int threads);
