// Draws speech balloons.
#pragma once

#include "view/speech/balloons.h"

void sketch_balloons(const sketch *page, balloons **kept, float ceiling);
