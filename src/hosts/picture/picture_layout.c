#include "hosts/picture/picture_layout.h"

#include <math.h>

enum { STILL_WIDTH = 1280, CLOSE_STILL_WIDTH = 900, SHEET_WIDTH = 1800, CAPTION = 24, GAP = 6 };
// Width over height: of the whole stage, of one figure with room to throw, and of a sheet.
static const double STAGE_SHAPE = 16.0 / 9;
static const double CLOSE_SHAPE = 1.1;
static const double SHEET_SHAPE = 1.6;

static int rows_for(int frames, int columns) {
    return (frames + columns - 1) / columns;
}

// The grid that comes nearest the sheet's shape, preferring one whose last row is full.
static int best_columns(int frames, double frame_shape, double sheet_shape) {
    int best = 1;
    double least_cost = INFINITY;
    for (int columns = 1; columns <= frames; columns++) {
        int rows = rows_for(frames, columns);
        double misfit = fabs(log(frame_shape * columns / rows / sheet_shape));
        double cost = misfit + (double)(rows * columns - frames) / columns;
        if (cost >= least_cost) continue;
        least_cost = cost;
        best = columns;
    }
    return best;
}

static picture_layout lay_out_still(const picture_request *request, double shape) {
    int width = request->width;
    if (!width) width = (int)lround(request->height * shape);
    if (!width)
        width = (int)lround((request->follow ? CLOSE_STILL_WIDTH : STILL_WIDTH) * fmin(shape, 1));
    int height = request->height ? request->height : (int)lround(width / shape);
    return (picture_layout){width, height, .columns = 1, width, height};
}

picture_layout picture_lay_out(const picture_request *request, double aspect) {
    double shape = aspect > 0 ? aspect : request->follow ? CLOSE_SHAPE : STAGE_SHAPE;
    if (request->frames == 1) return lay_out_still(request, shape);

    picture_layout sheet = {request->width ? request->width : SHEET_WIDTH, request->height,
                            .caption_height = CAPTION, .gap = GAP};
    double sheet_shape = sheet.height ? (double)sheet.width / sheet.height : SHEET_SHAPE;
    sheet.columns = best_columns(request->frames, shape, sheet_shape);
    int rows = rows_for(request->frames, sheet.columns);
    sheet.frame_width = (sheet.width - GAP) / sheet.columns - GAP;
    if (!sheet.height) {
        sheet.height = rows * ((int)lround(sheet.frame_width / shape) + CAPTION + GAP) + GAP;
    }
    sheet.frame_height = (sheet.height - GAP) / rows - GAP - CAPTION;
    if (aspect > 0) {
        sheet.frame_width = (int)fmin(sheet.frame_width, round(sheet.frame_height * aspect));
        sheet.frame_height = (int)fmin(sheet.frame_height, round(sheet.frame_width / aspect));
    }
    sheet.left = (sheet.width + GAP - sheet.columns * (sheet.frame_width + GAP)) / 2;
    sheet.top = (sheet.height + GAP - rows * (sheet.frame_height + CAPTION + GAP)) / 2;
    return sheet;
}
