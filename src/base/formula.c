#include "base/formula.h"

#include "base/decimal.h"

#include <math.h>

static double change(formula_operation operation, double a) {
    if (operation == FORMULA_NEGATE) return -a;
    return operation == FORMULA_ABS ? fabs(a) : round(a);
}

static double quotient(double a, double b) {
    return b == 0 ? NAN : decimal_tidied(a / b, 0);
}

static double combine(formula_operation operation, double a, double b, random_source *rng) {
    switch (operation) {
    case FORMULA_ADD:
        return decimal_tidied(a + b, a);
    case FORMULA_SUBTRACT:
        return decimal_tidied(a - b, a);
    case FORMULA_MULTIPLY:
        return decimal_tidied(a * b, 0);
    case FORMULA_DIVIDE:
        return quotient(a, b);
    case FORMULA_REMAINDER:
        // With the divisor's sign, so that counting down goes round too.
        return decimal_tidied(a - b * floor(quotient(a, b)), a);
    case FORMULA_MIN:
        return a < b ? a : b;
    case FORMULA_MAX:
        return a > b ? a : b;
    default:
        return a + (b - a) * random_between(rng, 0, 1);
    }
}

double formula_evaluate(const formula *sum, formula_inputs from, const formula_step **failed) {
    double stack[MAX_FORMULA_STEPS + 2] = {0};
    double *top = stack + 1;
    for (const formula_step *step = sum->steps; step < sum->steps + sum->count; step++) {
        if (step->operation <= FORMULA_VY) {
            *++top = step->name ? from.look_up(from.context, step) : step->number;
        } else if (step->operation <= FORMULA_ROUND) {
            *top = change(step->operation, *top);
        } else {
            top--;
            *top = combine(step->operation, top[0], top[1], from.rng);
        }
        if (isfinite(*top)) continue;
        if (failed) *failed = step;
        return NAN;
    }
    // Adding zero turns -0 into 0.
    return *top + 0.0;
}
