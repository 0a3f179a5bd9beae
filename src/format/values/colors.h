// Colours as CSS spells them: #rgb, #rgba, #rrggbb, #rrggbbaa, "transparent" and the names.
#pragma once

#include "base/color.h"
#include "format/json/words.h"

bool color_parse(text_span typed, rgba *color);
// NULL if it has none.
const char *color_name(rgba color);
void color_offer_names(suggestion *search);
