#include "hosts/picture/window_textures.h"

static void paint_job(cairo_painter *brush, cairo_surface_t *surface, const raster_job *job) {
    cairo_t *pen = cairo_create(surface);
    if (job->image) {
        cairo_scale(pen, job->width / 2.0, job->height / 2.0);
        cairo_translate(pen, 1, 1);
        image_shelf_paint(&brush->images, pen, job->image, job->round, 1);
    } else {
        cairo_set_source_rgb(pen, (job->color >> 24) / 255.0, (job->color >> 16 & 0xffU) / 255.0,
                             (job->color >> 8 & 0xffU) / 255.0);
        cairo_translate(pen, job->x, job->y);
        typesetter_draw(&brush->letters, pen, job->line, job->size, job->bold);
    }
    cairo_destroy(pen);
}

// SDL's software renderer takes only straight alpha. Filtering mixes in the colour of clear pixels,
// and black ones would leave a dark rim, so they take the text's, or the last that the image had.
static void straighten(uint32_t *pixels, const raster_job *job) {
    uint32_t color = job->color >> 8;
    for (int at = 0; at < job->width * job->height; at++) {
        uint32_t alpha = pixels[at] >> 24;
        if (!alpha) {
            pixels[at] = color;
            continue;
        }
        uint32_t straight = 0;
        for (int shift = 0; shift < 24; shift += 8)
            straight |= (pixels[at] >> shift & 0xffU) * 255 / alpha << shift;
        pixels[at] = alpha << 24 | straight;
        if (job->image) color = straight;
    }
}

static SDL_Texture *make_texture(void *brush, SDL_Renderer *renderer, const raster_job *job) {
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, job->width, job->height);
    paint_job(brush, surface, job);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(surface);
    SDL_Texture *texture = NULL;
    if (pixels) {
        straighten(pixels, job);
        texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                    job->width, job->height);
    } else {
        SDL_OutOfMemory();
    }
    if (texture) {
        SDL_UpdateTexture(texture, NULL, pixels, 4 * job->width);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    }
    cairo_surface_destroy(surface);
    return texture;
}

rasteriser window_rasteriser(cairo_painter *brush) {
    return (rasteriser){cairo_painter_viewport(brush, 0, 0).measure, make_texture, brush};
}
