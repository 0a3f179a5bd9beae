// Changing bytes at random nearly always breaks the syntax. So a third of the time this changes one
// number instead, which leaves an input that gets as far as the simulation.
#include "base/random.h"
#include "base/schema.h"

#include <ctype.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

static const char *const NUMBERS[] = {
    "0",   "1",   "2",    "7",     "30",     "50",         "100",        "180",    "2000",  "4000",
    "0.5", "0.3", "0.05", "0.01",  "0.005",  "0.002",      "0.001",      "1e-20",  "1e-40", "86400",
    "1e5", "1e9", "1e38", "1e308", "1999.9", "2147483648", "4294967295", "\"$n\"", "null"};

static size_t draw(random_source *rng, size_t count) {
    return (size_t)random_between(rng, 0, (float)count) % count;
}

static bool is_in_number(uint8_t byte) {
    return isdigit(byte) || byte == '.';
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed) {
    random_source rng = {seed};
    size_t start = size && draw(&rng, 3) == 0 ? draw(&rng, size) : size;
    while (start < size && !isdigit(data[start])) start++;
    if (start == size) return LLVMFuzzerMutate(data, size, most);
    size_t end = start;
    while (end < size && is_in_number(data[end])) end++;
    while (start > 0 && is_in_number(data[start - 1])) start--;

    const char *number = NUMBERS[draw(&rng, COUNT_OF(NUMBERS))];
    size_t length = strlen(number);
    size_t changed = size - (end - start) + length;
    if (changed > most) return size;
    memmove(data + start + length, data + end, size - end);
    for (size_t i = 0; i < length; i++) data[start + i] = (uint8_t)number[i];
    return changed;
}
