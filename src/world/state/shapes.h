// A prop's shapes as convex hulls.
#pragma once

#include "base/hull.h"
#include "world/state/definitions.h"

// Takes a shape_def.
complaint shape_check(const void *def);
// In the prop's own coordinates. The shape has passed shape_check.
hull shape_hull(const shape_def *shape);
