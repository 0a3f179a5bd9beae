// The scene is played once for its length, sound and words, and again for its frames, which go to
// ffmpeg one at a time. A GIF has a playing between those, for its palette.
#include "hosts/movie/movie.h"

#include "hosts/console/console.h"
#include "hosts/console/draft.h"
#include "hosts/ffmpeg/ffmpeg.h"
#include "hosts/ffmpeg/sound_shelf.h"
#include "hosts/movie/progress.h"
#include "hosts/movie/reel.h"
#include "hosts/movie/subtitles.h"
#include "hosts/picture/picture_layout.h"
#include "stage/hearing.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { PALETTE_FRAMES = 48, FRAME_BYTES = 2 * sizeof(float) };

typedef struct production {
    stickstage *stage;
    const picture_request *request;
    const movie_format *format;
    double fps;
    int width, height;
    double start, length; // on the screen's clock
    long frame_count;
    int side; // a scratch file for ffmpeg's second input: the sound, or the palette
    sound_shelf sounds;
    subtitles words;
    reel frames;
} production;

// Each function that returns text returns a fault, as in ffmpeg.h.

static char *stage_fault(const production *job) {
    return g_strdup(stickstage_last_error(job->stage)->message);
}

static char *scratch_fault(void) {
    return g_strdup_printf("no temporary file: %s", g_strerror(errno));
}

// When the stage's clock, which is within the last tick, showed that time.
static double screen_time_of(const stickstage *stage, double seconds) {
    double early = stickstage_tick(stage) - seconds * STICKSTAGE_TICKS_PER_SECOND;
    return stickstage_screen_time(stage) - early * stickstage_screen_tick(stage);
}

// Keeps what the last tick has from the film's start on.
static char *record_sound(production *job, bool has_started) {
    int count = 0;
    const float *samples = stickstage_mix(job->stage, &count);
    if (!samples) return stage_fault(job);
    if (!has_started) return NULL;
    long kept = MIN(count, lround(stickstage_screen_time(job->stage) * SAMPLE_RATE) -
                               lround(job->start * SAMPLE_RATE));
    return write_all(job->side, samples + 2 * (count - kept), (size_t)kept * FRAME_BYTES)
               ? NULL
               : scratch_fault();
}

static uint32_t tick_at(double seconds) {
    return (uint32_t)ceil(seconds * STICKSTAGE_TICKS_PER_SECOND - 1e-4);
}

static char *play_through(production *job) {
    const picture_request *request = job->request;
    uint32_t first = tick_at(request->from);
    uint32_t last = MAX(tick_at(request->to), 1);
    char *fault = NULL;
    for (uint32_t tick = 1; tick <= last && !fault && !progress_is_interrupted(); tick++) {
        if (!stickstage_step(job->stage)) return stage_fault(job);
        if (tick == first)
            job->start =
                fmin(screen_time_of(job->stage, request->from), stickstage_screen_time(job->stage));
        if (job->format->has_sound) fault = record_sound(job, tick >= first);
        if (!job->format->options) subtitles_follow(&job->words, job->stage);
    }
    job->length = screen_time_of(job->stage, request->to) - job->start;
    if (!job->format->has_picture) return fault;
    job->frame_count = MAX(lround(job->length * job->fps), 1);
    job->length = (double)job->frame_count / job->fps;
    return fault;
}

// Every `stride`th one. It stops without a fault where ffmpeg has gone, which then gives its own.
static char *feed_frames(production *job, const ffmpeg *encoder, long stride, bool shows_progress) {
    if (!stickstage_seek(job->stage, 0)) return stage_fault(job);
    job->frames.aim = (picture_aim){0};
    for (long frame = 0; frame < job->frame_count && !progress_is_interrupted(); frame += stride) {
        const char *fault = reel_draw(&job->frames, job->start + (double)frame / job->fps);
        if (fault) return g_strdup(fault);
        size_t size = 0;
        const unsigned char *pixels = reel_pixels(&job->frames, &size);
        if (!write_all(encoder->input, pixels, size)) return NULL;
        if (shows_progress) progress_show(frame + 1, job->frame_count);
    }
    if (!job->request->follow || job->frames.aim.found_followed || stride > 1) return NULL;
    return g_strdup_printf("no stickman or prop \"%s\" to follow is on stage then",
                           job->request->follow);
}

// With no path, its standard output goes to the side file.
static char *encode(production *job, const char *options, const char *path, long stride) {
    char *picture = g_strdup_printf("-f rawvideo -pix_fmt bgr0 -s %dx%d -framerate %g -i pipe:0 ",
                                    job->width, job->height, job->fps);
    char *all = g_strconcat(job->format->has_picture ? picture : "", options, NULL);
    ffmpeg encoder;
    char *fault = ffmpeg_start(&encoder, all, path, path ? job->side : -1, path ? -1 : job->side);
    g_free(picture);
    g_free(all);
    if (fault) return fault;
    if (job->format->has_picture) fault = feed_frames(job, &encoder, stride, path != NULL);
    char *late = ffmpeg_finish(&encoder, !fault && !progress_is_interrupted());
    return fault ? fault : late;
}

// The fades keep a cut through the middle of a sound from clicking.
static char *side_options(const production *job) {
    if (job->format->has_palette)
        return g_strdup("-f rawvideo -pix_fmt bgra -s 16x16 -i /dev/fd/3");
    return g_strdup_printf(
        "-f f32le -ar %d -ac 2 -i /dev/fd/3 -af afade=in:ns=%d,afade=out:st=%.4f:d=0.01",
        SAMPLE_RATE, job->start > 0 ? SAMPLE_RATE / 200 : 1, fmax(job->length - 0.01, 0));
}

static char *write_film(production *job, const char *path) {
    char *fault = NULL;
    if (job->format->has_palette) {
        fault = encode(job, "-vf palettegen -f rawvideo -pix_fmt bgra pipe:1", NULL,
                       job->frame_count / PALETTE_FRAMES + 1);
    } else if (ftruncate(job->side, lround(job->length * SAMPLE_RATE) * FRAME_BYTES) != 0) {
        fault = scratch_fault();
    }
    if (fault || progress_is_interrupted()) return fault;
    char *side = side_options(job);
    char *options = g_strjoin(" ", side, job->format->options, NULL);
    fault = encode(job, options, path, 1);
    g_free(side);
    g_free(options);
    return fault;
}

static char *write_subtitles(const production *job, const char *path) {
    char *text = subtitles_text(&job->words, job->start, job->start + job->length);
    FILE *file = fopen(path, "wb");
    bool written = file && fputs(text, file) >= 0;
    if (file) written &= fclose(file) == 0;
    char *fault = written ? NULL : g_strdup(g_strerror(errno));
    g_free(text);
    return fault;
}

static char *set_up(production *job) {
    const movie_format *format = job->format;
    char *fault = format->options ? ffmpeg_absence() : NULL;
    if (fault || !format->options) return fault;
    job->side = scratch_file();
    if (job->side < 0) return scratch_fault();
    if (format->has_sound) sound_shelf_load(&job->sounds, job->stage, job->request->scene_path);
    if (!format->has_picture) return NULL;
    picture_layout still = picture_lay_out(job->request, stickstage_aspect(job->stage));
    job->width = still.width + (format->has_palette ? 0 : still.width % 2);
    job->height = still.height + (format->has_palette ? 0 : still.height % 2);
    return g_strdup(reel_open(&job->frames, job->stage, job->request, job->width, job->height));
}

static char *produce(production *job) {
    draft file;
    int error = draft_begin(&file, job->request->path);
    if (error) return g_strdup(g_strerror(error));
    char *fault = set_up(job);
    if (!fault) fault = play_through(job);
    if (!fault && !progress_is_interrupted())
        fault = job->format->options ? write_film(job, file.path) : write_subtitles(job, file.path);
    error = draft_end(&file, !fault && !progress_is_interrupted());
    return error ? g_strdup(g_strerror(error)) : fault;
}

bool movie_write(stickstage *stage, const picture_request *request, const movie_format *format,
                 double frames_a_second) {
    production job = {stage, request, format, frames_a_second, .side = -1};
    progress_begin();
    char *fault = produce(&job);
    progress_end();
    bool is_made = !fault;
    if (fault) complain("cannot write %s: %s", request->path, fault);
    g_free(fault);
    if (job.side >= 0) (void)close(job.side);
    reel_close(&job.frames);
    subtitles_free(&job.words);
    sound_shelf_clear(&job.sounds);
    return is_made;
}
