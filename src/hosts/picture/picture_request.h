// The still or the contact sheet that is asked for.
#pragma once

typedef struct picture_request {
    const char *path;
    int width, height;      // pixels of the whole picture; 0 chooses
    double from, to;        // seconds; a still is taken at `from`
    int frames;             // 1 for a still; more for a sheet of evenly spaced frames
    const char *follow;     // a stickman's or a prop's id to frame closely, or NULL
    float view_width;       // metres across a frame; 0 leaves it to the camera, or fits one figure
    const char *scene_path; // beside which its images are; may be NULL
    unsigned overlays;      // as a viewport's
} picture_request;
