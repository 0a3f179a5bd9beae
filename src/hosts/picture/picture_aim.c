#include "hosts/picture/picture_aim.h"

// What a close frame shows at least: metres across, and heights of its figure from top to bottom.
static const float ONE_FIGURE_METRES = 3;
static const float ONE_FIGURE_HEIGHTS = 1.45F;

void picture_aim_at(picture_aim *aim, stickstage *stage, const picture_request *request,
                    viewport *port) {
    port->overlays = request->overlays;
    if (request->follow && stickstage_locate(stage, request->follow, &aim->followed, &aim->height))
        aim->found_followed = true;
    if (aim->found_followed) {
        float whole = ONE_FIGURE_HEIGHTS * aim->height * greater(port->width / port->height, 1);
        float metres =
            request->view_width > 0 ? request->view_width : greater(ONE_FIGURE_METRES, whole);
        port->fixed = (framing){aim->followed, port->width / metres};
    } else if (request->view_width > 0) {
        vec2 center = stickstage_framing(stage, port).center;
        port->fixed = (framing){center, port->width / request->view_width};
    }
}
