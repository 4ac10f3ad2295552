/* Puts what the computer has learned into an exported page, beside each game. */
#pragma once

#include "export/archive.h"
#include "export/layout.h"
#include "framework/command.h"

/* If it would make the page too large to mail, the largest files are abridged, with a note. */
bool add_page_knowledge(const Call *call, parlor_match *const *matches, int count, const Layout *layout,
                        Archive *archive);
