#include "cli/picture_png.h"

#include <errno.h>
#include <limits.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct png_output {
    FILE *file;
    int error;
} png_output;

static void write_bytes(void *context, void *bytes, int size) {
    png_output *output = context;
    if (fwrite(bytes, 1, (size_t)size, output->file) != (size_t)size) output->error = errno;
}

static int write_file(const picture_pixels *pixels, const char *path) {
    png_output output = {fopen(path, "wb")};
    if (!output.file) return errno;
    if (!stbi_write_png_to_func(write_bytes, &output, pixels->width, pixels->height, 4,
                                pixels->bytes, 0)) {
        output.error = ENOMEM;
    }
    if (fclose(output.file) != 0 && !output.error) output.error = errno;
    return output.error;
}

int picture_png_save(const picture_pixels *pixels, const char *path) {
    // Renaming would replace a device, a pipe or a link, where the user means to write through it.
    struct stat existing;
    if (lstat(path, &existing) == 0 && !S_ISREG(existing.st_mode)) return write_file(pixels, path);

    char draft[PATH_MAX];
    if (snprintf(draft, sizeof draft, "%s.%ld.tmp", path, (long)getpid()) >= (int)sizeof draft) {
        return ENAMETOOLONG;
    }
    int error = write_file(pixels, draft);
    if (!error && rename(draft, path) != 0) error = errno;
    if (error) (void)remove(draft);
    return error;
}
