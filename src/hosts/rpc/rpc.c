// The server's turn: who is heard, for how long, and who is let go.
#include "hosts/rpc/rpc.h"

#include "hosts/console/stopwatch.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Shared between the clients, so that none of them holds up the stage or the rest.
static const double TURN_SECONDS = 0.004;
static const double FAREWELL_SECONDS = 0.5;
// A client's lines wait while it has this much to read.
enum { CONGESTED_BYTES = 256 * 1024, PAUSE_MILLISECONDS = 10 };

static bool has_work(const rpc_client *client) {
    return connection_unsent(&client->peer) < CONGESTED_BYTES &&
           (client->steps_left || connection_has_input(&client->peer));
}

static bool wants_input(const rpc_client *client) {
    return !client->peer.input_ended && !connection_has_input(&client->peer);
}

// One that has only stopped sending is still owed its replies and events.
static bool is_done(const rpc_client *client) {
    const connection *peer = &client->peer;
    if (!peer->input_ended || connection_has_input(peer) || client->steps_left) return false;
    return peer->deaf || !(connection_unsent(peer) || client->awaited || client->subscribed);
}

static void dismiss(rpc_server *server, int index) {
    rpc_client **slot = &server->clients[index];
    connection_close(&(*slot)->peer);
    buffer_free(&(*slot)->step_id);
    free(*slot);
    memmove(slot, slot + 1, (size_t)(--server->client_count - index) * sizeof *slot);
}

// A client that has no token, or may well have left, gives way to a new one.
static bool make_room(rpc_server *server) {
    for (int i = 0; i < server->client_count; i++) {
        const rpc_client *client = server->clients[i];
        if (client->admitted && !client->peer.input_ended) continue;
        dismiss(server, i);
        return true;
    }
    return false;
}

static void welcome(rpc_server *server, int socket) {
    rpc_client *client = calloc(1, sizeof *client);
    if (!client) {
        close(socket);
        return;
    }
    *client = (rpc_client){{socket}, ++server->last_serial, .admitted = !server->token};
    if (server->client_count < MAX_CLIENTS || make_room(server)) {
        server->clients[server->client_count++] = client;
        return;
    }
    rpc_fail(server, client, "", &(stickstage_error){"too_many", "", "there are too many clients"});
    connection_flush(&client->peer);
    connection_close(&client->peer);
    free(client);
}

static void accept_clients(rpc_server *server) {
    for (int i = 0; i < MAX_CLIENTS / 8; i++) {
        int socket = listener_accept(&server->door);
        if (socket < 0) {
            // Out of descriptors, the listener stays ready and the loop would spin.
            if (errno == EMFILE && !make_room(server)) (void)poll(NULL, 0, PAUSE_MILLISECONDS);
            return;
        }
        welcome(server, socket);
    }
}

static void work_for(rpc_server *server, rpc_client *client, double until) {
    while (has_work(client) && !server->quitting) {
        if (client->steps_left) {
            rpc_take_step(server, client);
        } else {
            text_span line = {0};
            line_kind kind = connection_next_line(&client->peer, &line);
            if (kind != LINE_NONE) rpc_take_line(server, client, kind, line);
        }
        if (stopwatch_seconds() > until) return;
    }
}

static void flush_and_dismiss(rpc_server *server) {
    for (int i = server->client_count - 1; i >= 0; i--) {
        connection_flush(&server->clients[i]->peer);
        if (is_done(server->clients[i])) dismiss(server, i);
    }
}

void rpc_exchange(rpc_server *server, double seconds) {
    struct pollfd watched[MAX_CLIENTS + 1];
    int count = server->client_count;
    for (int i = 0; i < count; i++) {
        const rpc_client *client = server->clients[i];
        short events = (short)((wants_input(client) ? POLLIN : 0) |
                               (connection_unsent(&client->peer) ? POLLOUT : 0));
        // With nothing to wait for, a hang-up would wake the loop again and again.
        watched[i] = (struct pollfd){events ? client->peer.socket : -1, events};
        if (has_work(client) && !server->quitting) seconds = 0;
    }
    watched[count] = (struct pollfd){server->door.socket, POLLIN};
    (void)poll(watched, (nfds_t)count + 1, (int)ceil(fmax(seconds, 0) * 1000));

    for (int i = 0; i < count; i++) {
        rpc_client *client = server->clients[i];
        // Only a failed read or write shows that it has left: macOS gives POLLHUP for a half-close.
        if (watched[i].revents && wants_input(client)) connection_receive(&client->peer);
        work_for(server, client, stopwatch_seconds() + TURN_SECONDS / count);
    }
    flush_and_dismiss(server);
    if (watched[count].revents) accept_clients(server);
}

void rpc_close(rpc_server *server) {
    server->quitting = true;
    listener_close(&server->door);
    rpc_cancel_commands(server);
    rpc_cancel_steps(server, "the server is stopping");
    for (int i = 0; i < server->client_count; i++) {
        rpc_client *client = server->clients[i];
        client->subscribed = 0;
        connection_stop_input(&client->peer);
    }
    flush_and_dismiss(server);
    double until = stopwatch_seconds() + FAREWELL_SECONDS;
    while (server->client_count && stopwatch_seconds() < until) {
        rpc_exchange(server, until - stopwatch_seconds());
    }
    while (server->client_count) dismiss(server, 0);
    ledger_free(&server->commands);
    shelf_clear(&server->snapshots);
    request_free(&server->asked);
    buffer_free(&server->reply);
}
