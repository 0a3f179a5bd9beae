// What a scene keeps when it goes round again: the page's commands and rules, and nothing of the visitor's.
import { type Rule, type Scene, type Stage, StageError } from "../stickstage.js";

/** Marks a command as the visitor's. The engine knows it too, in src/stage/commands.c. */
export const VISITOR = "$visitor";

type Input = NonNullable<Scene["inputs"]>[number];
interface RuleEdit {
  type: string;
  rule?: Rule;
  rule_id?: string;
  index?: number;
}

const editsRules = ({ type }: Input) => /^(add|update|remove|move)_rule$/.test(type);

/** Returns false for an edit of a rule that only comes later in the scene. */
function apply({ type, rule, rule_id: id = rule?.id, index }: RuleEdit, rules: Rule[]): boolean {
  const at = rules.findIndex((each) => each.id === id);
  if (type === "add_rule") return at < 0 && rules.push(rule!) > 0;
  if (at < 0) return false;
  const [old] = rules.splice(at, 1);
  if (type !== "remove_rule") rules.splice(index ?? at, 0, rule ?? old!);
  return true;
}

export class Rerun {
  /** The stage is being loaded from here. */
  isAtWork = false;
  /** The scene's own `inputs`, as JSON. */
  #own: string[] | undefined;

  /** `stage` is left out for a scene that is not to go round. */
  noteLoad(stage?: Stage): void {
    this.#own = stage?.save().inputs?.map((input) => JSON.stringify(input));
  }

  /** Goes back to `tick`. After a mere seek, a visitor's first press would cut the take short. */
  rewind(stage: Stage, tick: number, hasVisitor: boolean): void {
    this.isAtWork = true;
    try {
      this.#reload(stage, hasVisitor);
    } catch (error) {
      // The take has outgrown a scene, or a rule names what only the take makes.
      if (!(error instanceof StageError)) throw error;
    } finally {
      this.isAtWork = false;
    }
    stage.seek(tick);
  }

  #reload(stage: Stage, hasVisitor: boolean): void {
    const { inputs: take = [], ...scene } = stage.save();
    const own = this.#own ?? take.filter(editsRules).map((input) => JSON.stringify(input));
    const owned = new Set(own);
    const added = take.filter((input) => !owned.has(JSON.stringify(input)));
    const edits = added.filter(editsRules);
    const hasVisited = added.some((input) => VISITOR in input);
    if (edits.length === 0 && !hasVisited && !(hasVisitor && take.length > 0)) return;

    const inputs = [
      ...own.map((text) => JSON.parse(text) as Input),
      ...added.filter((input) => !(VISITOR in input) && !editsRules(input)),
    ];
    stage.load({ ...scene, inputs });
    if (edits.length === 0) return;
    // Only the engine knows the ids of the rules that the scene left without.
    const rules: Rule[] = stage.getRules();
    const timed = edits.filter((edit) => !apply(edit, rules));
    stage.load({ ...scene, rules, inputs: [...inputs, ...timed] });
  }
}
