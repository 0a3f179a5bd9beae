// The commands that clients have given: all that are under way, and the last that have ended. A
// zeroed ledger is empty.
#pragma once

#include "stage/stickstage.h"

enum { MAX_RUNNING_COMMANDS = 65536, ENDED_COMMANDS_KEPT = 4096 };

typedef struct ledger_entry {
    stickstage_ticket ticket;
    uint64_t client; // its serial
    char *id;        // as JSON, or NULL
    uint64_t ended;  // 0 while it runs; then counts up in the order of ending
    char reason[24]; // empty unless it has failed
} ledger_entry;

typedef struct ledger {
    ledger_entry *entries; // in order of ticket
    size_t count, capacity, running;
    uint64_t endings;
} ledger;

// Makes room for the next entry, and returns it with no ticket; NULL for lack of memory. It counts
// only once it is committed.
ledger_entry *ledger_prepare(ledger *book, uint64_t client, const char *id);
// A ticket of 0 discards the prepared entry.
void ledger_commit(ledger *book, stickstage_ticket ticket);
// NULL unless it is running.
ledger_entry *ledger_running(const ledger *book, stickstage_ticket ticket);
// The latest with this id: the client's own, else anybody's. Quotes round an id make no difference.
const ledger_entry *ledger_find(const ledger *book, uint64_t client, const char *id);
void ledger_end(ledger *book, ledger_entry *entry, const char *reason);
void ledger_free(ledger *book);
