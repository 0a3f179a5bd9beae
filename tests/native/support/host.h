// Uses a stage as a host does, through stickstage.h. JSON here is written with ' in place of ",
// and with ` in place of '.
#pragma once

#include "stage/stickstage.h"

#include <cJSON.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// A test whose `*state` is an empty stage.
#define HOST_TEST(test) cmocka_unit_test_setup_teardown(test, host_set_up, host_tear_down)
int host_set_up(void **state);
int host_tear_down(void **state);

// These results last until the test ends.
const char *host_json(const char *text);
__attribute__((format(printf, 1, 2))) const char *host_format(const char *format, ...);
// `head`, then `count` items from a format with one %d, with commas between, then `tail`.
const char *host_repeat(const char *head, const char *item, int count, const char *tail);
// The value at a path such as "stickmen.0.id", as JSON with ' for "; "" where there is none.
const char *host_at(const char *json, const char *path);
double host_number(const char *json, const char *path);
// Steps, and returns the events of all those ticks.
const char *host_play(stickstage *stage, int ticks);

// Each of these fails the test if it is refused.
void host_load(stickstage *stage, const char *scene);
stickstage_ticket host_command(stickstage *stage, const char *json);
stickstage_ticket host_script(stickstage *stage, const char *script);

bool host_try_load(stickstage *stage, const char *scene);
bool host_try_command(stickstage *stage, const char *json);
bool host_try_script(stickstage *stage, const char *script);

// `place` is a path or "LINE:COLUMN"; the message must hold `words`.
void host_assert_error(const stickstage *stage, const char *code, const char *place,
                       const char *words);
void host_assert_holds(const char *text, const char *part);
