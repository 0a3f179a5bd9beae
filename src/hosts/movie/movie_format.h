// The kinds of file that cover a stretch of time, and what ffmpeg is told to make each.
#pragma once

#include <stdbool.h>

typedef struct movie_format {
    const char *ending;
    const char *options; // for the output; NULL where ffmpeg has no part in it
    bool has_picture, has_sound;
    bool has_palette; // else a picture's sides are even
    double usual_fps, most_fps;
} movie_format;

// By the ending of the path, in either case; NULL for any other.
const movie_format *movie_format_of(const char *path);
