// Stills and contact sheets as PNG files, with no display. Built only with STICKSTAGE_CAN_DRAW.
#pragma once

#include "hosts/picture/picture_request.h"
#include "stage/stickstage.h"

// Moves the stage through the times asked for. Returns NULL, or what went wrong; the message
// lasts until the next call. A failure leaves any file at `path` as it was.
const char *picture_write(stickstage *stage, const picture_request *request);
