#include "hosts/cairo/asset_file.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static GBytes *read_data_url(const char *src) {
    const char *comma = strchr(src, ',');
    if (!comma) return NULL;
    gsize size = 0;
    if (comma - src > 7 && g_ascii_strncasecmp(comma - 7, ";base64", 7) == 0) {
        guchar *bytes = g_base64_decode(comma + 1, &size);
        return g_bytes_new_take(bytes, size);
    }
    // A browser also takes a % that starts no escape, as in an SVG's width="100%".
    GBytes *unescaped = g_uri_unescape_bytes(comma + 1, -1, NULL, NULL);
    return unescaped ? unescaped : g_bytes_new(comma + 1, strlen(comma + 1));
}

// Links are followed first, so that none leads out of the folder.
static char *path_within(const char *folder, const char *src, char **fault) {
    char *root = realpath(folder, NULL);
    char *typed = g_canonicalize_filename(src, root ? root : "/");
    char *inside = g_strconcat(root && root[1] ? root : "", "/", NULL);
    bool stays = root && !g_uri_peek_scheme(src) && g_str_has_prefix(typed, inside);
    char *real = stays ? realpath(typed, NULL) : NULL;
    if (stays && !real) {
        *fault = g_strdup(g_strerror(errno));
    } else if (!stays || !g_str_has_prefix(real, inside)) {
        *fault = g_strdup("it is outside the scene's folder");
        g_clear_pointer(&real, free);
    }
    free(root);
    g_free(typed);
    g_free(inside);
    return real;
}

// What is over `most` bytes is not read.
static GBytes *read_file_within(const char *folder, const char *src, gsize most, gsize *size,
                                char **fault) {
    char *path = path_within(folder, src, fault);
    if (!path) return NULL;
    struct stat about;
    char *bytes = NULL;
    if (stat(path, &about) == 0 && S_ISREG(about.st_mode)) {
        *size = (gsize)about.st_size;
        if (*size <= most) g_file_get_contents(path, &bytes, size, NULL);
    }
    free(path);
    return bytes ? g_bytes_new_take(bytes, *size) : NULL;
}

GBytes *asset_file_read(const char *src, const char *folder, int most_megabytes, char **fault) {
    gsize most = (gsize)most_megabytes << 20;
    gsize size = 0;
    GBytes *bytes = g_ascii_strncasecmp(src, "data:", 5) == 0
                        ? read_data_url(src)
                        : read_file_within(folder, src, most, &size, fault);
    if ((bytes ? g_bytes_get_size(bytes) : size) > most) {
        *fault = g_strdup_printf("it is over the limit of %d MB", most_megabytes);
        g_clear_pointer(&bytes, g_bytes_unref);
    }
    if (!bytes && !*fault) *fault = g_strdup("it cannot be read");
    return bytes;
}
