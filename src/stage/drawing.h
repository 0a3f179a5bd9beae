// How the hosts in this tree get a picture of a stage.
#pragma once

#include "stage/stickstage.h"
#include "view/draw/draw_list.h"

// The list belongs to the stage and lasts until its next draw.
const draw_list *stickstage_draw(stickstage *stage, const viewport *port);
// The part of the world that the scene's camera shows in that viewport.
framing stickstage_framing(stickstage *stage, const viewport *port);
// The middle of a close frame round a stickman or a prop, and a stickman's `height`, or 0. False,
// leaving both as they were, where none has that id now.
bool stickstage_locate(const stickstage *stage, const char *id, vec2 *center, float *height);
// The scene's frame, as its width over its height; 0 where it leaves that to the host.
double stickstage_aspect(const stickstage *stage);
typedef struct stage_asset {
    const char *name, *src; // NULL past the last
    bool is_sound;
    float duration; // as the scene states it, or 0
} stage_asset;
stage_asset stickstage_asset_at(const stickstage *stage, int index);
// Differs from one load to the next.
uint64_t stickstage_scene_identity(const stickstage *stage);
// Seconds on the screen's clock that the last tick took.
double stickstage_screen_tick(const stickstage *stage);
