// The input is a script, for yard.json.
#include "fuzzing.h"
#include "stage/editing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    stickstage *stage = fuzzing_yard();
    if (!stickstage_tokenize(stage, data, size)) check_refusal(stage);
    if (stickstage_run_script(stage, data, size)) {
        fuzzing_play(stage);
    } else {
        check_refusal(stage);
    }
    return 0;
}
