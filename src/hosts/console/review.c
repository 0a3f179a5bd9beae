#include "hosts/console/review.h"

#include <string.h>

static const char *text_in(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(json_member(object, key));
}

static void list_errors(const char *path, const char *lines) {
    for (cJSON *fault; (fault = cJSON_ParseWithOpts(lines, &lines, false)); cJSON_Delete(fault)) {
        print_refusal(stderr, path,
                      &(stickstage_error){.path = text_in(fault, "path"),
                                          .message = text_in(fault, "message"),
                                          .line = json_member(fault, "line")->valueint,
                                          .column = json_member(fault, "column")->valueint});
        (void)fputc('\n', stderr);
    }
}

bool load_or_list_errors(stickstage *stage, const char *path) {
    buffer bytes = {0};
    int failure = read_file(&bytes, path);
    bool loaded = !failure && stickstage_load(stage, bytes.bytes, bytes.size);
    if (failure) {
        print_refusal(stderr, path, &(stickstage_error){.path = "", .message = strerror(failure)});
        (void)fputc('\n', stderr);
    } else if (!loaded) {
        const char *faults = stickstage_check(stage, bytes.bytes, bytes.size);
        if (faults && *faults) {
            list_errors(path, faults);
        } else {
            report_error(path, stage);
        }
    }
    buffer_free(&bytes);
    return loaded;
}

void print_note(FILE *stream, const char *path, const cJSON *note, const char *label) {
    print_refusal(stream, path,
                  &(stickstage_error){.path = text_in(note, "path"), .message = label});
    double time = json_member(note, "time")->valuedouble;
    if (time > 0) (void)fprintf(stream, "at %.1f s, ", time);
    print_safely(stream, text_in(note, "message"));
    (void)fprintf(stream, " [%s]\n", text_in(note, "code"));
}

void warn_of_notes(stickstage *stage, const char *path, bool reframed) {
    cJSON *rehearsal = cJSON_Parse(stickstage_rehearse(stage));
    const cJSON *note = NULL;
    cJSON_ArrayForEach(note, json_member(rehearsal, "notes")) {
        if (!reframed || strcmp(text_in(note, "code"), "off_screen") != 0)
            print_note(stderr, path, note, "warning: ");
    }
    cJSON_Delete(rehearsal);
}
