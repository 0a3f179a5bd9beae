// What a figure on its feet does unasked: it flails and braces in a long fall, teeters where it has
// stopped at an edge, and clears its head after a hard knock. All give way to anything else.
#pragma once

#include "figure/figure_types.h"

// Before it is posed.
void instinct_watch(figure *body);
