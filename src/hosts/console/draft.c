#include "hosts/console/draft.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

int draft_begin(draft *file, const char *path) {
    struct stat old;
    char real[PATH_MAX];
    bool exists = lstat(path, &old) == 0;
    // Renaming would replace a link, a device or a pipe, where the user means to write through it.
    bool is_file = exists && realpath(path, real) && stat(real, &old) == 0 && S_ISREG(old.st_mode);
    if (exists && !is_file) {
        *file->place = '\0';
        (void)snprintf(file->path, PATH_MAX, "%s", path);
        return S_ISDIR(old.st_mode) ? EISDIR : 0;
    }
    (void)snprintf(file->place, PATH_MAX, "%s", is_file ? real : path);
    if (snprintf(file->path, PATH_MAX, "%s.%ld.tmp", file->place, (long)getpid()) >= PATH_MAX)
        return ENAMETOOLONG;
    FILE *made = fopen(file->path, "wb");
    return made && fclose(made) == 0 ? 0 : errno;
}

int draft_end(const draft *file, bool keep) {
    if (!*file->place) return 0;
    struct stat old;
    if (keep && stat(file->place, &old) == 0) (void)chmod(file->path, old.st_mode & 0777);
    int error = keep && rename(file->path, file->place) != 0 ? errno : 0;
    if (!keep || error) (void)remove(file->path);
    return error;
}
