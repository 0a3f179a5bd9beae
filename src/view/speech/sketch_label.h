// Draws a label, with the variables that it names filled in.
#pragma once

#include "view/draw/sketch.h"

void sketch_label(const sketch *page, const label_def *def);
