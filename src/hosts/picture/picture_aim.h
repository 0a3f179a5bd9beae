// What a frame shows, where a request may overrule the scene's camera.
#pragma once

#include "hosts/picture/picture_request.h"
#include "stage/drawing.h"

// Starts zeroed.
typedef struct picture_aim {
    vec2 followed;
    float height;
    bool found_followed;
} picture_aim;

// A followed thing that has gone leaves the frame where it was; one yet to come, to the camera.
void picture_aim_at(picture_aim *aim, stickstage *stage, const picture_request *request,
                    viewport *port);
