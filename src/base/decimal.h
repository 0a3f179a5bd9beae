// Numbers as people write them and count with them.
#pragma once

// Rids a sum or a product of the error that binary gives it, so that 0.1 + 0.2 is 0.3. `largest` is
// the size of the greatest number that went into it.
double decimal_tidied(double result, double largest);
// Reads digits, with at most one point among them, whatever the locale. It steps past them.
double decimal_read(const char **text);
// Makes a point of whatever the locale had printf put between a number's digits.
void decimal_use_point(char *numeral);
