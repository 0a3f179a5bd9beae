// web/export/subtitles.ts gives the same text.
#include "hosts/movie/subtitles.h"

#include "format/json/json.h"
#include "stage/drawing.h"

#include <string.h>

typedef struct cue {
    char *speaker; // NULL for a caption
    char *text;
    double start, end;
    uint32_t seen_at; // the last tick on which the state had it
} cue;

static void free_cue(void *item) {
    cue *it = item;
    g_free(it->speaker);
    g_free(it->text);
    g_free(it);
}

static void note(subtitles *track, stickstage *stage, const char *speaker, const char *slot,
                 const char *text) {
    char *key = g_strconcat(speaker ? "said " : "", slot, NULL);
    double now = stickstage_screen_time(stage);
    double began = now - stickstage_screen_tick(stage);
    cue *it = g_hash_table_lookup(track->open, key);
    // A balloon leaves the state during its last tick.
    if (it && speaker && !text) it->end = now;
    if (it && (!text || strcmp(it->text, text) != 0)) it = NULL;
    if (text && !it) {
        it = g_new(cue, 1);
        *it = (cue){g_strdup(speaker), g_strdup(text), began};
        g_ptr_array_add(track->cues, it);
    }
    if (it) {
        it->end = now;
        it->seen_at = stickstage_tick(stage);
    }
    g_hash_table_insert(track->open, key, it);
}

static gboolean is_over(void *key, void *value, void *stage) {
    (void)key;
    return !value || ((const cue *)value)->seen_at != stickstage_tick(stage);
}

void subtitles_follow(subtitles *track, stickstage *stage) {
    if (!track->cues) {
        track->cues = g_ptr_array_new_with_free_func(free_cue);
        track->open = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    }
    cJSON *state = cJSON_Parse(stickstage_state(stage));
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(state, "captions")) {
        note(track, stage, NULL, item->string, item->valuestring);
    }
    cJSON_ArrayForEach(item, cJSON_GetObjectItem(state, "stickmen")) {
        const char *id = cJSON_GetStringValue(cJSON_GetObjectItem(item, "id"));
        note(track, stage, id, id, cJSON_GetStringValue(cJSON_GetObjectItem(item, "speech")));
    }
    g_hash_table_foreach_remove(track->open, is_over, stage);
    cJSON_Delete(state);
}

static void add_time(GString *out, long ms, const char *after) {
    g_string_append_printf(out, "%02ld:%02ld:%02ld.%03ld%s", ms / 3600000, ms / 60000 % 60,
                           ms / 1000 % 60, ms % 1000, after);
}

// An empty line would end the cue. `line_end` goes between the others.
static char *escaped(const char *text, const char *line_end) {
    GString *out = g_string_new(NULL);
    char **lines = g_strsplit_set(text, "\r\n", -1);
    for (char **line = lines; *line; line++) {
        if (!*g_strstrip(*line)) continue;
        g_string_append_printf(out, "%s%s", out->len ? line_end : "", *line);
    }
    g_strfreev(lines);
    g_string_replace(out, "&", "&amp;", 0);
    g_string_replace(out, "<", "&lt;", 0);
    g_string_replace(out, ">", "&gt;", 0);
    return g_string_free(out, FALSE);
}

char *subtitles_text(const subtitles *track, double from, double to) {
    GString *out = g_string_new("WEBVTT\n");
    for (guint i = 0; track->cues && i < track->cues->len; i++) {
        const cue *it = track->cues->pdata[i];
        long start = lround(1000 * (fmax(it->start, from) - from));
        long end = lround(1000 * (fmin(it->end, to) - from));
        char *text = escaped(it->text, "\n");
        char *speaker = it->speaker ? escaped(it->speaker, " ") : NULL;
        if (start < end && *text) {
            g_string_append_c(out, '\n');
            add_time(out, start, " --> ");
            add_time(out, end, "\n");
            if (speaker) g_string_append_printf(out, "<v %s>", speaker);
            g_string_append_printf(out, "%s\n", text);
        }
        g_free(text);
        g_free(speaker);
    }
    return g_string_free(out, FALSE);
}

void subtitles_free(subtitles *track) {
    if (!track->cues) return;
    g_hash_table_unref(track->open);
    g_ptr_array_unref(track->cues);
}
