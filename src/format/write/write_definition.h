// Writes definitions and events as JSON, as the catalogue's records direct.
#pragma once

#include "format/json/buffer.h"
#include "world/state/event.h"

#include <stdint.h>

void write_value(buffer *out, const char *key, value given);
// One field of `def`, whether or not it was given.
void write_field(buffer *out, const char *key, const field *member, const void *def);
// Into an open object: the "type", where `group` is not NULL, and each field that was given.
void write_members(buffer *out, const void *def, const family *group);
void write_definition(buffer *out, const char *key, const void *def, const family *group);
// Each field that was given or has a default.
void write_with_defaults(buffer *out, const void *def);
// As one line.
void write_event(buffer *out, uint32_t tick, const event *happened);
