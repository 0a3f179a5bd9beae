// Commands, events and scenes, as they are under any catalogue. That suits the code in web/, which
// learns the catalogue as it runs. The package has their exact forms in place of this file, from
// ci/web/catalogue/declarations.mjs, which must export every name that is here.

export type CommandType = string;
export type EventType = string;
export type EventTypeOrAll = string;
export type Reason = string;

export interface Command {
  type: string;
  actor?: string;
  [parameter: string]: unknown;
}

/** A command whose actor is given apart from it. */
export type Action = Command;
export type Input = Command & { tick: number };
export type Throw = Partial<Command>;

export interface EventMatch {
  type: string;
  source?: string;
  target?: string;
  [field: string]: unknown;
}

export interface Condition {
  type: string;
  not?: boolean;
  [parameter: string]: unknown;
}

export interface Rule {
  id?: string;
  when: EventMatch;
  if?: Condition[];
  then: Command[];
  once?: boolean | "per_source";
  cooldown?: number;
  enabled?: boolean;
}

export interface Scene {
  title?: string;
  duration?: number;
  rules?: Rule[];
  inputs?: Input[];
  [key: string]: unknown;
}

export interface StageEvent<Type extends EventTypeOrAll = "*"> {
  tick: number;
  type: Type extends "*" ? EventType : Type;
  source?: string | null;
  target?: string | null;
  [field: string]: unknown;
}
