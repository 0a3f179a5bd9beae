#include "hosts/ffmpeg/sound_shelf.h"

#include "format/json/json.h"
#include "format/json/words.h"
#include "hosts/cairo/asset_file.h"
#include "hosts/console/console.h"
#include "hosts/ffmpeg/ffmpeg.h"
#include "stage/drawing.h"
#include "stage/hearing.h"

#include <errno.h>
#include <unistd.h>

enum { MAX_SOUND_MEGABYTES = 64, LONGEST_SECONDS = 3600, FRAME_BYTES = 2 * sizeof(int16_t) };
// In seconds. Decoders differ by a little over padding.
static const double DURATION_SLACK = 0.1;

// The lists keep a playlist that poses as a sound from naming other files or addresses. A single
// channel goes to both sides at its full level, as in a browser.
static const char DECODING[] =
    "-loglevel quiet -protocol_whitelist file -format_whitelist "
    "wav,mp3,ogg,mov,matroska,flac,aac -i /dev/fd/3 -map 0:a:0 -t 3601 "
    "-af aformat=channel_layouts=mono|stereo,pan=stereo|FL=FL+FC|FR=FR+FC -ar 48000 -f s16le "
    "pipe:1";

static char *run_decoder(GBytes *bytes, int coded, int decoded) {
    if (coded < 0 || decoded < 0 ||
        !write_all(coded, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)))
        return g_strdup_printf("no temporary file: %s", g_strerror(errno));
    ffmpeg decoder;
    char *fault = ffmpeg_start(&decoder, DECODING, NULL, coded, decoded);
    if (fault) return fault;
    fault = ffmpeg_finish(&decoder, true);
    off_t frames = fault ? 0 : lseek(decoded, 0, SEEK_END) / FRAME_BYTES;
    g_free(fault);
    if (frames > (off_t)LONGEST_SECONDS * SAMPLE_RATE)
        return g_strdup("it is over the limit of an hour");
    return frames ? NULL : g_strdup("it is damaged, or not a WAV, MP3, Ogg or M4A sound");
}

static GMappedFile *decode(const char *src, const char *folder, char **fault) {
    GBytes *bytes = asset_file_read(src, folder, MAX_SOUND_MEGABYTES, fault);
    if (!bytes) return NULL;
    int files[] = {scratch_file(), scratch_file()};
    *fault = run_decoder(bytes, files[0], files[1]);
    GMappedFile *samples = *fault ? NULL : g_mapped_file_new_from_fd(files[1], FALSE, NULL);
    if (!samples && !*fault) *fault = g_strdup("there is not enough memory");
    for (int i = 0; i < 2; i++) {
        if (files[i] >= 0) (void)close(files[i]);
    }
    g_bytes_unref(bytes);
    return samples;
}

static bool check_duration(const stage_asset *it, double real) {
    if (it->duration > 0 && fabs(real - it->duration) <= DURATION_SLACK) return true;
    complain("the sound %s needs \"duration\": %s%s%s", QUOTED(it->name),
             NUMERAL(fmax(round(real * 100) / 100, 0.01)), it->duration > 0 ? ", not " : "",
             it->duration > 0 ? NUMERAL(round(it->duration * 1000.0) / 1000) : "");
    return false;
}

bool sound_shelf_load(sound_shelf *shelf, stickstage *stage, const char *scene_path) {
    sound_shelf_clear(shelf);
    shelf->files = g_ptr_array_new_with_free_func((GDestroyNotify)g_mapped_file_unref);
    char *folder = g_path_get_dirname(scene_path ? scene_path : "");
    bool durations_hold = true;
    stage_asset it;
    for (int i = 0; (it = stickstage_asset_at(stage, i)).name; i++) {
        char *fault = NULL;
        GMappedFile *file = it.is_sound ? decode(it.src, folder, &fault) : NULL;
        if (fault) complain("cannot play the sound %s: %s", QUOTED(it.name), fault);
        g_free(fault);
        if (!file) continue;
        g_ptr_array_add(shelf->files, file);
        int frames = (int)(g_mapped_file_get_length(file) / FRAME_BYTES);
        stickstage_set_recording(stage, i, (void *)g_mapped_file_get_contents(file), frames);
        durations_hold &= check_duration(&it, (double)frames / SAMPLE_RATE);
    }
    g_free(folder);
    return durations_hold;
}

void sound_shelf_clear(sound_shelf *shelf) {
    if (shelf->files) g_ptr_array_unref(shelf->files);
    shelf->files = NULL;
}
