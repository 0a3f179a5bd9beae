#include "hosts/picture/picture_png.h"

#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct png_output {
    FILE *file;
    int error;
} png_output;

static cairo_status_t write_bytes(void *context, const unsigned char *bytes, unsigned size) {
    png_output *output = context;
    if (fwrite(bytes, 1, size, output->file) == size) return CAIRO_STATUS_SUCCESS;
    output->error = errno;
    return CAIRO_STATUS_WRITE_ERROR;
}

static int write_file(cairo_surface_t *pixels, const char *path) {
    png_output output = {fopen(path, "wb")};
    if (!output.file) return errno;
    if (cairo_surface_write_to_png_stream(pixels, write_bytes, &output) && !output.error)
        output.error = ENOMEM;
    if (fclose(output.file) != 0 && !output.error) output.error = errno;
    return output.error;
}

// Writes beside `path` first, so that a failure leaves the file that is there. `old` may be NULL.
static int replace_file(cairo_surface_t *pixels, const char *path, const struct stat *old) {
    char draft[PATH_MAX];
    if (snprintf(draft, sizeof draft, "%s.%ld.tmp", path, (long)getpid()) >= (int)sizeof draft) {
        return ENAMETOOLONG;
    }
    int error = write_file(pixels, draft);
    if (!error && old) (void)chmod(draft, old->st_mode & 0777);
    if (!error && rename(draft, path) != 0) error = errno;
    if (error) (void)remove(draft);
    return error;
}

int picture_png_save(cairo_surface_t *pixels, const char *path) {
    struct stat old;
    if (lstat(path, &old) != 0) return replace_file(pixels, path, NULL);
    // Renaming would replace a link, a device or a pipe, where the user means to write through it.
    char real[PATH_MAX];
    bool is_file = realpath(path, real) && stat(real, &old) == 0 && S_ISREG(old.st_mode);
    return is_file ? replace_file(pixels, real, &old) : write_file(pixels, path);
}
