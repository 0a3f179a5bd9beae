// The input is all that one client sends to a lockstep server of yard.json. No socket is opened,
// and the server counts as a remote one, so that `load` reads no path from the input.
#include "fuzzing.h"
#include "hosts/rpc/rpc.h"

enum { MOST_STEPS = 60, PACKET_BYTES = 61 };

static void take_lines(rpc_server *server, rpc_client *client, int *steps) {
    while (connection_has_input(&client->peer) && !server->quitting) {
        text_span line = {0};
        line_kind kind = connection_next_line(&client->peer, &line);
        if (kind != LINE_NONE) rpc_take_line(server, client, kind, line);
        for (; client->steps_left && *steps < MOST_STEPS; ++*steps) {
            rpc_take_step(server, client);
            check_world(server->stage);
        }
        client->steps_left = 0;
    }
}

static void send_in_packets(rpc_server *server, rpc_client *client, const uint8_t *data,
                            size_t size) {
    int steps = 0;
    for (size_t at = 0; at < size && !client->peer.input_ended; at += PACKET_BYTES) {
        buffer_add(&client->peer.in, data + at,
                   size - at < PACKET_BYTES ? size - at : PACKET_BYTES);
        take_lines(server, client, &steps);
    }
    client->peer.input_ended = true;
    take_lines(server, client, &steps);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    stickstage *stage = fuzzing_yard();
    rpc_client client = {.peer.socket = -1, .serial = 1, .admitted = true};
    rpc_server server = {.stage = stage,
                         .scene_path = YARD_PATH,
                         .token = "secret",
                         .lockstep = true,
                         .door.socket = -1,
                         .clients = {&client},
                         .client_count = 1};
    send_in_packets(&server, &client, data, size);
    if (server.commands.running) fuzzing_play(stage);
    rpc_cancel_commands(&server);
    MUST(client.awaited == 0, "each command gets one reply");
    check_json_lines(buffer_text(&client.peer.out));

    server.client_count = 0;
    rpc_close(&server);
    buffer_free(&client.peer.in);
    buffer_free(&client.peer.out);
    buffer_free(&client.step_id);
    return 0;
}
