// Off the ground the feet travel with the body, and gather under it or take the places asked.
#pragma once

#include "figure/gait/feet.h"
#include "figure/pose/pose_request.h"

void feet_dangle(gait *legs, const walker *root, float facing, const pose_request *asked);
