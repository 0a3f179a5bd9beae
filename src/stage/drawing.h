// How the hosts in this tree get a picture of a stage.
#pragma once

#include "stage/stickstage.h"
#include "view/draw/draw_list.h"

// The list belongs to the stage and lasts until its next draw.
const draw_list *stickstage_draw(stickstage *stage, const viewport *port);
// The part of the world that the scene's camera shows in that viewport.
framing stickstage_framing(stickstage *stage, const viewport *port);
// The middle of a close frame round a stickman or a prop. False, leaving `center` as it was, where
// none has that id now.
bool stickstage_locate(const stickstage *stage, const char *id, vec2 *center);
