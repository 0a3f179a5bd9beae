#include "hosts/rpc/rpc_ledger.h"

#include "format/write/writer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void forget_old(ledger *book) {
    size_t kept = 0;
    for (size_t i = 0; i < book->count; i++) {
        const ledger_entry *entry = &book->entries[i];
        if (!entry->ended || (entry->id && book->endings - entry->ended < ENDED_COMMANDS_KEPT)) {
            book->entries[kept++] = *entry;
        } else {
            free(entry->id);
        }
    }
    book->count = kept;
}

ledger_entry *ledger_prepare(ledger *book, uint64_t client, const char *id) {
    if (book->count == book->capacity) {
        forget_old(book);
        size_t capacity = 2 * book->count + 64;
        ledger_entry *resized = realloc(book->entries, capacity * sizeof *resized);
        if (!resized) return NULL;
        book->entries = resized;
        book->capacity = capacity;
    }
    ledger_entry *next = &book->entries[book->count];
    *next = (ledger_entry){.client = client, .id = id ? strdup(id) : NULL};
    return id && !next->id ? NULL : next;
}

void ledger_commit(ledger *book, stickstage_ticket ticket) {
    if (!ticket) {
        free(book->entries[book->count].id);
        return;
    }
    book->entries[book->count++].ticket = ticket;
    book->running++;
}

static int compare_tickets(const void *ticket, const void *entry) {
    stickstage_ticket a = *(const stickstage_ticket *)ticket;
    stickstage_ticket b = ((const ledger_entry *)entry)->ticket;
    return (a > b) - (a < b);
}

ledger_entry *ledger_running(const ledger *book, stickstage_ticket ticket) {
    if (!book->count) return NULL;
    ledger_entry *found =
        bsearch(&ticket, book->entries, book->count, sizeof *found, compare_tickets);
    return found && !found->ended ? found : NULL;
}

const ledger_entry *ledger_find(const ledger *book, uint64_t client, const char *id) {
    buffer quoted = {0};
    put_text(&quoted, NULL, id);
    const ledger_entry *found = NULL;
    for (size_t i = 0; i < book->count && !quoted.failed; i++) {
        const ledger_entry *entry = &book->entries[i];
        if (!entry->id || (strcmp(entry->id, id) != 0 && strcmp(entry->id, quoted.bytes) != 0)) {
            continue;
        }
        if (entry->client == client || !found || found->client != client) found = entry;
    }
    buffer_free(&quoted);
    return found;
}

void ledger_end(ledger *book, ledger_entry *entry, const char *reason) {
    (void)snprintf(entry->reason, sizeof entry->reason, "%s", reason);
    entry->ended = ++book->endings;
    book->running--;
}

void ledger_free(ledger *book) {
    for (size_t i = 0; i < book->count; i++) free(book->entries[i].id);
    free(book->entries);
    *book = (ledger){0};
}
