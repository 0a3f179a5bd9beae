#include "hosts/picture/picture_png.h"

#include "hosts/console/draft.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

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

static int write_stream(cairo_surface_t *pixels, FILE *file) {
    png_output output = {file};
    if (cairo_surface_write_to_png_stream(pixels, write_bytes, &output) && !output.error)
        output.error = ENOMEM;
    return output.error;
}

static int write_file(cairo_surface_t *pixels, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) return errno;
    int error = write_stream(pixels, file);
    return fclose(file) != 0 && !error ? errno : error;
}

int picture_png_save(cairo_surface_t *pixels, const char *path) {
    if (strcmp(path, "-") == 0) return write_stream(pixels, stdout);
    draft file;
    int error = draft_begin(&file, path);
    if (error) return error;
    error = write_file(pixels, file.path);
    int late = draft_end(&file, !error);
    return error ? error : late;
}
