#!/usr/bin/env node
// The MCP server, on standard input and output.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";
import manifest from "../package.json" with { type: "json" };
import { MOST_SECONDS, type Settings, textReply } from "./jobs.js";
import { runJob } from "./run-job.js";

const USAGE = "usage: stickstage-mcp [--folder FOLDER] [--sandbox URL] [--timeout SECONDS]";

function readSettings(): Settings {
  const { values } = parseArgs({
    options: {
      folder: { type: "string" },
      sandbox: { type: "string", default: "http://localhost:8080/" },
      timeout: { type: "string", default: "30" },
    },
  });
  const { folder, sandbox } = values;
  const timeout = Number(values.timeout);
  if (!(timeout > 0 && timeout <= 3600)) throw new Error("--timeout takes up to 3600 seconds");
  if (folder === "") throw new Error("--folder needs a folder's path");
  if (!/^https?:\/\/[^#]+$/.test(sandbox) || !URL.canParse(sandbox))
    throw new Error("--sandbox takes the sandbox's address, such as https://example.org/stage/");
  return { folder: folder && resolve(folder), sandbox, timeout };
}

function createServer(settings: Settings): McpServer {
  const server = new McpServer(
    { name: "stickstage", version: manifest.version },
    {
      instructions:
        "Makes stick-figure films and games. Read `guide` first. Write a scene, call " +
        "`rehearse_scene` until it has no notes, look at it with `render_scene`, then `share_scene`.",
    },
  );
  const scene = z.looseObject({}).describe("The whole scene, as the guide describes it.");
  const seconds = (about: string) => z.number().min(0).max(MOST_SECONDS).optional().describe(about);
  const reads = { readOnlyHint: true, openWorldHint: false };

  server.registerTool(
    "guide",
    {
      description: "How to write a scene, with every command and name. Read it before the others.",
      annotations: reads,
    },
    () => textReply(readFileSync(new URL("llms.txt", import.meta.url), "utf8")),
  );
  server.registerTool(
    "rehearse_scene",
    {
      description:
        "Plays a scene. Returns its story with times, and notes on what went wrong and what would work.",
      inputSchema: { scene },
      annotations: reads,
    },
    (given, { signal }) => runJob({ tool: "rehearse", ...given }, settings, signal),
  );
  server.registerTool(
    "render_scene",
    {
      description:
        "Draws a scene: a still with `at`, and otherwise a filmstrip, of the whole scene unless told.",
      inputSchema: {
        scene,
        at: seconds("The time of a still, in seconds."),
        from: seconds("When the filmstrip starts."),
        to: seconds("When it ends."),
        frames: z.int().min(1).max(24).optional().describe("How many it has; 12 if left out."),
      },
      annotations: reads,
    },
    (given, { signal }) => runJob({ tool: "render", ...given }, settings, signal),
  );
  server.registerTool(
    "share_scene",
    {
      description:
        "Returns a link that opens the scene in the sandbox, and writes a page that plays it offline.",
      inputSchema: { scene },
      annotations: { destructiveHint: false, idempotentHint: true, openWorldHint: false },
    },
    (given, { signal }) => runJob({ tool: "share", ...given }, settings, signal),
  );
  return server;
}

try {
  const server = createServer(readSettings());
  // Closing cancels the calls that are under way, which would otherwise outlive the client.
  process.stdin.on("end", () => void server.close());
  await server.connect(new StdioServerTransport());
} catch (error) {
  console.error(`stickstage-mcp: ${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
