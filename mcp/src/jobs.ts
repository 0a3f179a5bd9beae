// What passes between the server and the worker that does one call's work.
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";

/** The latest moment that can be drawn. */
export const MOST_SECONDS = 600;

export interface Settings {
  /** Where assets are read and pages are written. Without one, neither is. */
  folder: string | undefined;
  /** The address that links start with. */
  sandbox: string;
  /** Seconds that a call may work for. */
  timeout: number;
}

export interface Moments {
  at?: number;
  from?: number;
  to?: number;
  frames?: number;
}

export interface Job extends Moments {
  tool: "rehearse" | "render" | "share";
  scene: Record<string, unknown>;
}

export const textReply = (text: string): CallToolResult => ({ content: [{ type: "text", text }] });
export const errorReply = (text: string): CallToolResult => ({ ...textReply(text), isError: true });
