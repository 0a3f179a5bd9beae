// What the server sends: replies, and events.
#include "catalogue/catalogue.h"
#include "director/run/command.h"
#include "format/write/writer.h"
#include "hosts/console/console.h"
#include "hosts/console/stopwatch.h"
#include "hosts/rpc/rpc.h"

#include <stdlib.h>
#include <string.h>

static buffer *begin_reply(rpc_server *server, const char *id, const char *ending) {
    buffer *out = &server->reply;
    buffer_clear(out);
    open_object(out, NULL);
    put_text(out, "type", "reply");
    put_raw(out, "id", id && *id ? id : "null");
    put_text(out, "status", ending);
    return out;
}

static void send_reply(rpc_client *client, buffer *out) {
    close_line(out);
    if (out->failed) {
        client->peer.deaf = true;
        connection_stop_input(&client->peer);
    }
    connection_write(&client->peer, out->bytes, out->size);
}

void rpc_succeed(rpc_server *server, rpc_client *client, const char *id, const char *result) {
    buffer *out = begin_reply(server, id, "succeeded");
    if (result) put_raw(out, "result", result);
    send_reply(client, out);
}

void rpc_fail(rpc_server *server, rpc_client *client, const char *id, const stickstage_error *why) {
    buffer *out = begin_reply(server, id, "failed");
    put_text(out, "reason", why->code);
    put_text(out, "message", why->message);
    if (*why->path) put_text(out, "path", why->path);
    if (why->line) {
        put_number(out, "line", why->line);
        put_number(out, "column", why->column);
    }
    send_reply(client, out);
}

// An empty `cause` means success.
static void end_command(rpc_server *server, ledger_entry *entry, const char *cause) {
    ledger_end(&server->commands, entry, cause);
    for (int i = 0; i < server->client_count && entry->id; i++) {
        rpc_client *client = server->clients[i];
        if (client->serial != entry->client) continue;
        client->awaited--;
        if (!*cause) {
            rpc_succeed(server, client, entry->id, NULL);
            continue;
        }
        char message[64];
        (void)snprintf(message, sizeof message, "the command failed: %s", cause);
        for (char *at = message; (at = strchr(at, '_'));) *at = ' ';
        rpc_fail(server, client, entry->id, &(stickstage_error){cause, "", message});
    }
}

void rpc_cancel_commands(rpc_server *server) {
    for (size_t i = 0; i < server->commands.count; i++) {
        ledger_entry *entry = &server->commands.entries[i];
        if (!entry->ended) end_command(server, entry, "cancelled");
    }
}

void rpc_cancel_steps(rpc_server *server, const char *why) {
    for (int i = 0; i < server->client_count; i++) {
        rpc_client *client = server->clients[i];
        if (!client->steps_left) continue;
        client->steps_left = 0;
        rpc_fail(server, client, buffer_text(&client->step_id),
                 &(stickstage_error){"cancelled", "", why});
    }
}

void rpc_note_load(rpc_server *server) {
    rpc_cancel_commands(server);
    rpc_cancel_steps(server, "another scene was loaded");
    shelf_clear(&server->snapshots);
}

// The word that follows `opening` in one of the stage's own JSON Lines; empty where it is absent.
static text_span word_in_line(const char *line, const char *opening) {
    for (const char *at = line; *at != '\n'; at++) {
        const char *word = word_after(at, opening);
        if (word) return (text_span){word, strcspn(word, "\"")};
    }
    return (text_span){"", 0};
}

static void send_event(rpc_server *server, const char *line, size_t size) {
    text_span type = word_in_line(line, "\"type\":\"");
    int bit = 0;
    while (bit < EVENTS.member_count && !span_is(type, EVENTS.members[bit]->name)) bit++;
    for (int i = 0; i < server->client_count; i++) {
        rpc_client *client = server->clients[i];
        if (client->subscribed >> bit & 1U) connection_write(&client->peer, line, size);
    }
}

static void send_outcome(rpc_server *server, const char *line, size_t size) {
    (void)size;
    unsigned long ticket = strtoul(word_in_line(line, "\"ticket\":").start, NULL, 10);
    ledger_entry *entry = ledger_running(&server->commands, (stickstage_ticket)ticket);
    text_span word = word_in_line(line, "\"reason\":\"");
    char cause[sizeof entry->reason];
    (void)snprintf(cause, sizeof cause, "%.*s", (int)word.length, word.start);
    if (entry) end_command(server, entry, cause);
}

static void each_line(rpc_server *server, const char *text,
                      void (*use)(rpc_server *server, const char *line, size_t size)) {
    for (size_t size = 0; text && *text; text += size) {
        size = strcspn(text, "\n") + 1;
        use(server, text, size);
    }
}

bool rpc_step(rpc_server *server) {
    if (!stopwatch_step(server->stage, &server->tick_ms)) {
        complain("%s", stickstage_last_error(server->stage)->message);
        rpc_cancel_commands(server);
        return false;
    }
    if (server->client_count) each_line(server, stickstage_events(server->stage), send_event);
    each_line(server, stickstage_outcomes(server->stage), send_outcome);
    return true;
}
