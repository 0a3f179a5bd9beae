// Stands in for libFuzzer's main, so that any compiler can run the findings as tests.
#include "fuzzing.h"
#include "hosts/console/console.h"

int main(int argc, char **argv) {
    MUST(argc > 1, "at least one input");
    for (int i = 1; i < argc; i++) {
        buffer input = {0};
        (void)fprintf(stderr, "%s\n", argv[i]);
        MUST(read_file(&input, argv[i]) == 0, argv[i]);
        LLVMFuzzerTestOneInput((const uint8_t *)input.bytes, input.size);
        buffer_free(&input);
    }
    return 0;
}
