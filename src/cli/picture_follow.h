// Finds what a close frame is centred on.
#pragma once

#include "base/vec2.h"
#include "stage/stickstage.h"

// False, leaving `center` as it was, where no stickman or prop has that id now.
bool picture_follow(stickstage *stage, const char *id, vec2 *center);
