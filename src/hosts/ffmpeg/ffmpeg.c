#include "hosts/ffmpeg/ffmpeg.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIDE_FILE = 3, LONGEST_COMPLAINT = 400 };

int scratch_file(void) {
    char *name = NULL;
    int file = g_file_open_tmp("stickstage-XXXXXX", &name, NULL);
    if (name) (void)unlink(name);
    g_free(name);
    return file;
}

bool write_all(int file, const void *bytes, size_t size) {
    for (const char *at = bytes, *end = at + size; at < end;) {
        ssize_t written = write(file, at, (size_t)(end - at));
        if (written < 0) return false;
        at += written;
    }
    return true;
}

char *ffmpeg_absence(void) {
    char *found = g_find_program_in_path("ffmpeg");
    bool is_there = found != NULL;
    g_free(found);
    return is_there ? NULL
                    : g_strdup("ffmpeg is not installed, or not on the PATH (on Debian: sudo "
                               "apt-get install ffmpeg)");
}

static char **words_for(const char *options, const char *path) {
    char *line = g_strconcat("ffmpeg -nostdin -y -loglevel error ", options, NULL);
    char **parts = g_strsplit(line, " ", -1);
    GPtrArray *words = g_ptr_array_new();
    for (char **part = parts; *part; part++) g_ptr_array_add(words, g_strdup(*part));
    // Otherwise a name with a colon would be a protocol, and one with a dash an option.
    if (path) g_ptr_array_add(words, g_strconcat("file:", path, NULL));
    g_ptr_array_add(words, NULL);
    g_strfreev(parts);
    g_free(line);
    return (char **)g_ptr_array_free(words, FALSE);
}

char *ffmpeg_start(ffmpeg *child, const char *options, const char *path, int side, int output) {
    char *fault = ffmpeg_absence();
    if (fault) return fault;
    child->errors = scratch_file();
    if (child->errors < 0) return g_strdup_printf("no temporary file: %s", g_strerror(errno));
    // Where /dev/fd gives the same open file again, it shares the place in it.
    if (side >= 0) (void)lseek(side, 0, SEEK_SET);
    char **words = words_for(options, path);
    GError *error = NULL;
    if (!g_spawn_async_with_pipes_and_fds(
            NULL, (const char *const *)words, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD,
            NULL, NULL, -1, output, child->errors, &side, &(int){SIDE_FILE}, side >= 0,
            &child->process, &child->input, NULL, NULL, &error)) {
        fault = g_strdup_printf("cannot start ffmpeg: %s", error->message);
        g_error_free(error);
        (void)close(child->errors);
    }
    g_strfreev(words);
    return fault;
}

// Its first line is the cause, and the rest follows from that.
static char *complaint_of(const ffmpeg *child, int status) {
    char said[LONGEST_COMPLAINT + 1] = "";
    (void)!pread(child->errors, said, LONGEST_COMPLAINT, 0);
    said[strcspn(said, "\n")] = '\0';
    if (WIFSIGNALED(status))
        return g_strdup_printf("ffmpeg was stopped: %s", g_strsignal(WTERMSIG(status)));
    return *said ? g_strdup_printf("ffmpeg failed: %s", said)
                 : g_strdup_printf("ffmpeg failed with status %d", WEXITSTATUS(status));
}

char *ffmpeg_finish(ffmpeg *child, bool is_wanted) {
    if (!is_wanted) (void)kill(child->process, SIGKILL);
    (void)close(child->input);
    int status = 0;
    // A signal for this program ends that one too.
    while (waitpid(child->process, &status, 0) < 0 && errno == EINTR)
        (void)kill(child->process, SIGKILL);
    // It can fail to write, say so, and still end with 0.
    bool failed = status != 0 || lseek(child->errors, 0, SEEK_END) > 0;
    char *fault = is_wanted && failed ? complaint_of(child, status) : NULL;
    (void)close(child->errors);
    return fault;
}
