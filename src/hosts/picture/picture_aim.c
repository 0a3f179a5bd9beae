#include "hosts/picture/picture_aim.h"

static const float ONE_FIGURE_METRES = 3;

void picture_aim_at(picture_aim *aim, stickstage *stage, const picture_request *request,
                    viewport *port) {
    port->overlays = request->overlays;
    if (request->follow && stickstage_locate(stage, request->follow, &aim->followed))
        aim->found_followed = true;
    if (aim->found_followed) {
        float metres = request->view_width > 0 ? request->view_width : ONE_FIGURE_METRES;
        port->fixed = (framing){aim->followed, port->width / metres};
    } else if (request->view_width > 0) {
        vec2 center = stickstage_framing(stage, port).center;
        port->fixed = (framing){center, port->width / request->view_width};
    }
}
