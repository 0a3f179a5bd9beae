#include "hosts/cairo/image_shelf.h"

#include "format/json/words.h"
#include "hosts/cairo/asset_file.h"
#include "hosts/console/console.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

// The longer side at which an SVG is drawn, and to which a larger image is reduced.
static const double KEPT_SIDE = 2048;

typedef struct shelved_image {
    char *name;
    cairo_surface_t *pixels;
} shelved_image;

// A size of 0 stops the loader before it allocates anything.
static void choose_size(GdkPixbufLoader *loader, int width, int height, char **fault) {
    char *format = gdk_pixbuf_format_get_name(gdk_pixbuf_loader_get_format(loader));
    bool is_drawing = g_str_equal(format, "svg");
    double scale = KEPT_SIDE / MAX(MAX(width, height), 1);
    if (!is_drawing && !g_str_equal(format, "png") && !g_str_equal(format, "jpeg")) {
        *fault = g_strdup("it is not a PNG, JPEG or SVG image");
    } else if (!is_drawing && MAX(width, height) > MAX_IMAGE_SIDE) {
        *fault = g_strdup_printf("it is %d by %d pixels, and the limit is %d a side", width, height,
                                 MAX_IMAGE_SIDE);
    }
    if (*fault) {
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    } else if (is_drawing || scale < 1) {
        gdk_pixbuf_loader_set_size(loader, (int)MAX(width * scale, 1), (int)MAX(height * scale, 1));
    }
    g_free(format);
}

static cairo_surface_t *surface_of(const GdkPixbuf *decoded) {
    int width = gdk_pixbuf_get_width(decoded);
    int height = gdk_pixbuf_get_height(decoded);
    int channels = gdk_pixbuf_get_n_channels(decoded);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    uint32_t *out = (uint32_t *)cairo_image_surface_get_data(surface);
    for (int y = 0; out && y < height; y++) {
        const uint8_t *in = gdk_pixbuf_read_pixels(decoded) + y * gdk_pixbuf_get_rowstride(decoded);
        for (int x = 0; x < width; x++, in += channels) {
            uint32_t alpha = channels == 4 ? in[3] : 255;
            uint32_t pixel = alpha;
            for (int i = 0; i < 3; i++) pixel = pixel << 8 | (in[i] * alpha + 127) / 255;
            *out++ = pixel;
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

// The loader takes a file that is cut short, and leaves the rest grey. web/player/images.ts has the
// same marks.
static bool is_cut_short(GBytes *bytes) {
    gsize size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);
    if (!size || (*data != 0x89 && *data != 0xff)) return !size;
    const char *end = *data == 0x89 ? "IEND" : "\xff\xd9";
    for (gsize left = strlen(end); left <= size; left++) {
        if (memcmp(data + size - left, end, strlen(end)) == 0) return false;
    }
    return true;
}

// Given as bytes, an SVG has no address, and so can refer to no other file.
static cairo_surface_t *decode(GBytes *bytes, char **fault) {
    GdkPixbufLoader *loader = gdk_pixbuf_loader_new();
    g_signal_connect(loader, "size-prepared", G_CALLBACK(choose_size), fault);
    bool whole = !is_cut_short(bytes) && gdk_pixbuf_loader_write_bytes(loader, bytes, NULL);
    whole &= gdk_pixbuf_loader_close(loader, NULL);
    GdkPixbuf *decoded = whole && !*fault ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
    GdkPixbuf *upright = decoded ? gdk_pixbuf_apply_embedded_orientation(decoded) : NULL;
    cairo_surface_t *surface = upright ? surface_of(upright) : NULL;
    if (!surface && !*fault) *fault = g_strdup("it is damaged, or not a PNG, JPEG or SVG image");
    if (upright) g_object_unref(upright);
    g_object_unref(loader);
    return surface;
}

// Returns NULL, or what is wrong with the image, to be freed with g_free.
static char *add(image_shelf *shelf, const char *name, const char *src, const char *folder) {
    char *fault = NULL;
    GBytes *bytes = asset_file_read(src, folder, MAX_IMAGE_MEGABYTES, &fault);
    if (!bytes) return fault;
    cairo_surface_t *pixels = decode(bytes, &fault);
    g_bytes_unref(bytes);
    if (!pixels) return fault;
    if (!shelf->images) shelf->images = g_array_new(FALSE, FALSE, sizeof(shelved_image));
    g_array_append_vals(shelf->images, &(shelved_image){g_strdup(name), pixels}, 1);
    return NULL;
}

bool image_shelf_load(image_shelf *shelf, const stickstage *stage, const char *scene_path) {
    image_shelf_clear(shelf);
    char *folder = g_path_get_dirname(scene_path ? scene_path : "");
    bool has_all = true;
    stage_asset it;
    for (int i = 0; (it = stickstage_asset_at(stage, i)).name; i++) {
        char *fault = it.is_sound ? NULL : add(shelf, it.name, it.src, folder);
        if (fault) complain("cannot show the image %s: %s", QUOTED(it.name), fault);
        has_all &= !fault;
        g_free(fault);
    }
    g_free(folder);
    return has_all;
}

void image_shelf_clear(image_shelf *shelf) {
    if (!shelf->images) return;
    for (guint i = 0; i < shelf->images->len; i++) {
        g_free(g_array_index(shelf->images, shelved_image, i).name);
        cairo_surface_destroy(g_array_index(shelf->images, shelved_image, i).pixels);
    }
    shelf->cleared += shelf->images->len;
    g_array_unref(shelf->images);
    shelf->images = NULL;
}

image_handle image_shelf_find(const image_shelf *shelf, const char *name, float *shape) {
    for (guint i = 0; shelf->images && i < shelf->images->len; i++) {
        const shelved_image *entry = &g_array_index(shelf->images, shelved_image, i);
        if (!g_str_equal(entry->name, name)) continue;
        *shape = (float)cairo_image_surface_get_width(entry->pixels) /
                 (float)cairo_image_surface_get_height(entry->pixels);
        return shelf->cleared + i + 1;
    }
    return 0;
}

void image_shelf_paint(const image_shelf *shelf, cairo_t *pen, image_handle image, bool round,
                       double opacity) {
    cairo_surface_t *pixels =
        g_array_index(shelf->images, shelved_image, image - shelf->cleared - 1).pixels;
    cairo_save(pen);
    if (round) cairo_arc(pen, 0, 0, 1, 0, 2 * G_PI);
    if (!round) cairo_rectangle(pen, -1, -1, 2, 2);
    cairo_clip(pen);
    cairo_translate(pen, -1, -1);
    cairo_scale(pen, 2.0 / cairo_image_surface_get_width(pixels),
                2.0 / cairo_image_surface_get_height(pixels));
    cairo_set_source_surface(pen, pixels, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(pen), CAIRO_EXTEND_PAD);
    cairo_paint_with_alpha(pen, opacity);
    cairo_restore(pen);
}
