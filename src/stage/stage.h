// What a `stickstage` is inside, for the files that implement stickstage.h.
#pragma once

#include "sound/mixer.h"
#include "stage/pending_names.h"
#include "view/view.h"

// Each function that returns text has a buffer of its own.
typedef enum reply {
    REPLY_SAVE,
    REPLY_RULE_ID,
    REPLY_LINE,
    REPLY_SNAPSHOT,
    REPLY_EVENTS,
    REPLY_OUTCOMES,
    REPLY_STATE,
    REPLY_RULES,
    REPLY_FIRINGS,
    REPLY_PREVIEW,
    REPLY_PICK,
    REPLY_CATALOGUE,
    REPLY_EXPECTATIONS,
    REPLY_RESOLVED,
    REPLY_TOKENS,
    REPLY_USES,
    REPLY_TEXT,
    REPLY_SOUNDS,
    REPLY_FAULTS,
    REPLY_REHEARSAL,
    REPLY_COUNT,
} reply;

struct stickstage {
    stickstage_options options;
    struct simulation *simulation;
    pending_names ahead;

    stickstage_ticket last_ticket;
    stickstage_ticket cancelled_up_to; // replaying these gives no outcome
    // Tickets of hovers that were left out of the take: those that the next step answers, and
    // those that the last one did.
    buffer passed_over, answered;
    bool button_down; // the host's own pointer, which a replay may disagree with
    bool jumped;      // it got to this tick by other means than a step

    refusal why;
    stickstage_error error;
    buffer replies[REPLY_COUNT];
    easel drawing;
    mixer *desk; // NULL until a host asks for samples
};

// Publishes `why` as the last error, and returns false.
bool stage_fail(stickstage *stage);
// Emptied.
buffer *stage_begin_reply(stickstage *stage, reply which);
// Its text, or NULL with the error set.
const char *stage_end_reply(stickstage *stage, const buffer *out);
// Follows a load, a seek or a restore: cancels all tickets and silences the last step.
void stage_note_jump(stickstage *stage);
// Reads the reader's document as a command given now, with its names checked.
const command *stage_read_command(stickstage *stage, reader *r);
