// The latest events, newest first. Adding one is cheap, since rules can make thousands a tick.
import { type StageEvent, TICKS_PER_SECOND } from "stickstage";
import { isSame } from "./json.js";
import type { RuleBook } from "./rule-book.js";

const MOST_ENTRIES = 100;
const ENTRIES_SEARCHED_FOR_A_REPEAT = 4;
/** A person knows what they have just pressed, and figures notice things all the time. */
const NEWS_ONLY_TO_RULES = new Set(["clicked", "key_pressed", "key_released", "noticed"]);
/** A bouncing ball's hits differ in these, and are still one piece of news. */
const MEASURES = new Set(["tick", "time", "position", "velocity", "speed"]);

export interface LogEntry {
  /** The latest of its repeats. */
  event: StageEvent;
  firstTick: number;
  count: number;
}

export function isNews(event: StageEvent, rules: RuleBook): boolean {
  // A success has an event of its own.
  if (event.type === "action_finished") return event.status === "failed" || event.id != null;
  return !NEWS_ONLY_TO_RULES.has(event.type) || rules.waitsFor(event.type);
}

function repeats(event: StageEvent, { event: earlier }: LogEntry): boolean {
  const isRecent = event.tick - earlier.tick < TICKS_PER_SECOND / 2;
  const isAlike = (key: string) => MEASURES.has(key) || isSame(event[key], earlier[key]);
  return (
    isRecent && event.type === earlier.type && Object.keys({ ...event, ...earlier }).every(isAlike)
  );
}

export class EventLog {
  entries: LogEntry[] = [];

  add(event: StageEvent, rules: RuleBook): void {
    if (!isNews(event, rules)) return;
    const latest = this.entries.slice(0, ENTRIES_SEARCHED_FOR_A_REPEAT);
    const same = latest.find((entry) => repeats(event, entry));
    if (same) {
      same.event = event;
      same.count++;
    } else if (this.entries.unshift({ event, firstTick: event.tick, count: 1 }) > MOST_ENTRIES) {
      this.entries.pop();
    }
  }

  recall(events: StageEvent[], rules: RuleBook): void {
    this.entries = [];
    for (const event of events) this.add(event, rules);
  }

  forgetAfter(tick: number): void {
    this.entries = this.entries.filter(({ firstTick }) => firstTick <= tick);
  }
}
