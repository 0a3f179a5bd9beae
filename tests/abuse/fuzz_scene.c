// The input is a scene file.
#include "fuzzing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    // Creating a stage costs as much as a load, and a load leaves nothing of the last scene.
    static stickstage *stage;
    if (!stage) stage = fuzzing_stage();
    if (stickstage_load(stage, data, size)) {
        fuzzing_play(stage);
    } else {
        check_refusal(stage);
        const char *errors = stickstage_check(stage, data, size);
        MUST(!errors || *errors, "a scene that is refused has an error to list");
    }
    return 0;
}
