// Reads arithmetic, such as "$(ann.x + 2 * score)".
#pragma once

#include "base/formula.h"
#include "format/values/reader.h"

bool is_formula(const cJSON *node);
// For a place that is worked out as the scene runs.
const formula *read_formula(reader *r, cJSON *node);
// For any other place: works it out from the scene as it is written, and makes the node that
// number.
void fold_formula(reader *r, cJSON *node);
