#include "hosts/movie/movie_format.h"

#include <glib.h>
#include <string.h>

// Converted as BT.709 in limited range, and tagged so, which every player takes alike.
#define COLORS                                                                                     \
    "-vf scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,format=yuv420p "     \
    "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv "

static const movie_format FORMATS[] = {
    {".mp4",
     COLORS "-c:v libx264 -preset veryfast -crf 18 -c:a aac -b:a 192k -movflags +faststart -f mp4",
     true, true, .usual_fps = 30, 120},
    {".webm",
     COLORS "-c:v libvpx-vp9 -deadline realtime -cpu-used 6 -row-mt 1 -crf 24 -b:v 0 "
            "-c:a libopus -b:a 128k -f webm",
     true, true, .usual_fps = 30, 120},
    // A GIF counts in hundredths of a second, and players slow down a frame of just one.
    {".gif", "-lavfi paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle -f gif", true,
     .has_palette = true, 25, 50},
    {".wav", "-c:a pcm_s16le -f wav", .has_sound = true},
    {".vtt"},
};

const movie_format *movie_format_of(const char *path) {
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < G_N_ELEMENTS(FORMATS); i++) {
        if (g_ascii_strcasecmp(ending, FORMATS[i].ending) == 0) return &FORMATS[i];
    }
    return NULL;
}
