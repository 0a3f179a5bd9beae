// A stage that clients drive over TCP, as in docs/command-line.md. It has one thread and never
// blocks on a client. With no listener, it is just a stage.
#pragma once

#include "format/script/script_request.h"
#include "hosts/rpc/rpc_connection.h"
#include "hosts/rpc/rpc_ledger.h"
#include "hosts/rpc/rpc_listener.h"
#include "hosts/rpc/rpc_snapshots.h"

enum { MAX_CLIENTS = 128 };

typedef struct rpc_client {
    connection peer;
    uint64_t serial;
    bool admitted;       // it has given the token, or needs none
    uint64_t subscribed; // a bit for each of the catalogue's triggers
    size_t awaited;      // replies that its running commands owe it
    uint32_t steps_left; // its next line waits for these
    buffer step_id;
} rpc_client;

// Starts zeroed, but for the members down to `door`.
typedef struct rpc_server {
    stickstage *stage;
    const char *scene_path; // what a bare `load` reads
    const char *token;      // NULL where none is needed
    bool lockstep;
    listener door;

    rpc_client *clients[MAX_CLIENTS]; // oldest first
    int client_count;
    uint64_t last_serial;
    ledger commands;
    snapshot_shelf snapshots;
    script_request asked; // the line in hand
    buffer reply;         // the one being written
    float tick_ms;
    bool quitting;
} rpc_server;

// ---- rpc.c

// Waits up to `seconds` for something to do, then does a few milliseconds' work for each client.
void rpc_exchange(rpc_server *server, double seconds);
// Cancels what is running, and gives the last replies a moment to leave.
void rpc_close(rpc_server *server);

// ---- rpc_requests.c

void rpc_take_line(rpc_server *server, rpc_client *client, line_kind kind, text_span line);
// Takes one of the client's `steps_left`, and replies after the last.
void rpc_take_step(rpc_server *server, rpc_client *client);

// ---- rpc_replies.c. An `id` is JSON, and empty where the request had none.

// Steps, then sends the tick's events and the replies to the commands that it ended.
bool rpc_step(rpc_server *server);
// Follows a load: cancels what was running, and forgets the snapshots.
void rpc_note_load(rpc_server *server);
void rpc_cancel_commands(rpc_server *server);
void rpc_cancel_steps(rpc_server *server, const char *why);
// `result` is JSON, or NULL.
void rpc_succeed(rpc_server *server, rpc_client *client, const char *id, const char *result);
void rpc_fail(rpc_server *server, rpc_client *client, const char *id, const stickstage_error *why);
