// Where the frames of a picture go. A still is one frame that fills it, with no caption.
#pragma once

#include "hosts/picture/picture_request.h"

typedef struct picture_layout {
    int width, height; // pixels, as are all but `columns`
    int columns;
    int frame_width, frame_height;
    int caption_height; // under each frame
    int gap;            // between cells
    int left, top;      // of the first frame
} picture_layout;

// `aspect` is the scene's, or 0.
picture_layout picture_lay_out(const picture_request *request, double aspect);
