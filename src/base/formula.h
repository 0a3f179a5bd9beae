// Arithmetic, as steps for a stack. It uses only operations that IEEE 754 defines exactly, so it
// gives the same bits everywhere.
#pragma once

#include "base/random.h"

enum { MAX_FORMULA_STEPS = 200 };

typedef enum formula_operation {
    // These add a number to the stack. The four after the variable are of a thing.
    FORMULA_NUMBER,
    FORMULA_VARIABLE,
    FORMULA_X,
    FORMULA_Y,
    FORMULA_VX,
    FORMULA_VY,
    // These change the top one.
    FORMULA_NEGATE,
    FORMULA_ABS,
    FORMULA_ROUND,
    // These make one of the top two.
    FORMULA_ADD,
    FORMULA_SUBTRACT,
    FORMULA_MULTIPLY,
    FORMULA_DIVIDE,
    FORMULA_REMAINDER,
    FORMULA_MIN,
    FORMULA_MAX,
    FORMULA_RANDOM,
} formula_operation;

typedef struct formula_step {
    formula_operation operation;
    int offset; // in the formula's text
    double number;
    const char *name; // of a variable or a thing
} formula_step;

typedef struct formula {
    const formula_step *steps;
    int count;
} formula;

typedef struct formula_inputs {
    // For a step that has a name. NaN where that gives no number.
    double (*look_up)(const void *context, const formula_step *step);
    const void *context;
    random_source *rng;
} formula_inputs;

// NaN where any step gives no finite number. That step goes into `failed`, unless it is NULL.
double formula_evaluate(const formula *sum, formula_inputs from, const formula_step **failed);
