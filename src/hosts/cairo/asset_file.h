// Gets the bytes of one of a scene's assets, from nowhere but the scene itself and its folder.
#pragma once

#include <glib.h>

// `src` is a data: URL or a relative path. On failure it returns NULL, and `fault` says why; free
// that with g_free.
GBytes *asset_file_read(const char *src, const char *folder, int most_megabytes, char **fault);
