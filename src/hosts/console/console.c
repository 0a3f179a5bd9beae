#include "hosts/console/console.h"

#include "format/json/text.h"

#include <errno.h>
#include <string.h>

exit_status complain(const char *format, ...) {
    refusal why;
    va_list arguments;
    va_start(arguments, format);
    refuse_with(&why, "usage", format, arguments);
    va_end(arguments);
    (void)fputs("stickstage: ", stderr);
    print_safely(stderr, why.message);
    (void)fputc('\n', stderr);
    return EXIT_TROUBLE;
}

void print_safely(FILE *stream, const char *text) {
    while (*text) {
        uint32_t code = 0;
        size_t length = utf8_read(text, &code);
        if (length && code >= ' ' && (code < 0x7f || code >= 0xa0)) {
            (void)fwrite(text, 1, length, stream);
            text += length;
        } else {
            (void)fprintf(stream, "\\x%02x", (unsigned char)*text++);
        }
    }
}

void print_refusal(FILE *stream, const char *path, const stickstage_error *error) {
    print_safely(stream, strcmp(path, "-") == 0 ? "<stdin>" : path);
    if (error->line) {
        (void)fprintf(stream, ":%d:%d", error->line, error->column);
    } else if (*error->path) {
        (void)fputs(": ", stream);
        print_safely(stream, error->path);
    }
    (void)fputs(": ", stream);
    print_safely(stream, error->message);
}

static const stickstage_error *report(const char *path, const stickstage_error *error) {
    print_refusal(stderr, path, error);
    (void)fputc('\n', stderr);
    return error;
}

exit_status report_error(const char *path, const stickstage *stage) {
    report(path, stickstage_last_error(stage));
    return EXIT_TROUBLE;
}

// Stops just past the limit on size, so that an endless stream is refused like a long file.
int read_file(buffer *out, const char *path) {
    enum { CHUNK_BYTES = 64 * 1024 };
    bool standard = strcmp(path, "-") == 0;
    FILE *file = standard ? stdin : fopen(path, "rb");
    if (!file) return errno;
    int failure = 0;
    while (!failure && !feof(file) && out->size <= MAX_INPUT_BYTES) {
        char *end = buffer_reserve(out, CHUNK_BYTES);
        if (end) out->size += fread(end, 1, CHUNK_BYTES, file);
        if (!end) failure = ENOMEM;
        if (ferror(file)) failure = errno;
    }
    if (!standard) (void)fclose(file);
    return failure;
}

const stickstage_error *feed_file(stickstage *stage, const char *path,
                                  bool (*use)(stickstage *stage, const void *bytes, size_t size)) {
    static stickstage_error unreadable = {.code = "unreadable", .path = ""};
    buffer bytes = {0};
    int failure = read_file(&bytes, path);
    bool accepted = !failure && use(stage, bytes.bytes, bytes.size);
    buffer_free(&bytes);
    if (accepted) return NULL;
    unreadable.message = strerror(failure);
    return report(path, failure ? &unreadable : stickstage_last_error(stage));
}

static bool submit_script(stickstage *stage, const void *bytes, size_t size) {
    return stickstage_run_script(stage, bytes, size) != 0;
}

bool feed_script(stickstage *stage, const char *scene, const char *script) {
    if (!script) return true;
    if (strcmp(script, "-") != 0 || strcmp(scene, "-") != 0) {
        return !feed_file(stage, script, submit_script);
    }
    complain("only one of the scene and the script can come from standard input");
    return false;
}

bool feed_scene(stickstage *stage, const char *scene, const char *script) {
    return !feed_file(stage, scene, stickstage_load) && feed_script(stage, scene, script);
}

exit_status finish_output(exit_status status) {
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    return complain("cannot write the output: %s", strerror(errno));
}
