// Films, their sound and their subtitles, as files. Built only with STICKSTAGE_CAN_DRAW.
#pragma once

#include "hosts/movie/movie_format.h"
#include "hosts/picture/picture_request.h"
#include "stage/stickstage.h"

// Plays the stage, which is at tick 0 and keeps its take, more than once. The request's times are
// the stage's, and the film follows the screen's clock. It shows progress on standard error, and
// reports a failure there. After one, or a signal to stop, any file at `path` is as it was.
bool movie_write(stickstage *stage, const picture_request *request, const movie_format *format,
                 double frames_a_second);
