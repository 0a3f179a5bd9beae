// Fills in the lists of llms.txt, which docs/llms.in.txt marks as {{name}}.
/** @import { Catalogue, CatalogueEntry, CatalogueField } from "../../../web/player/types.js" */

/** What a host or an editor sends, which a scene's author has no use for. */
const FOR_HOSTS = new Set(["pointer", "key", "run_script", "update_rule", "move_rule"]);

/** @param {CatalogueField} field */
function fieldInBrief({ name, type, choices }) {
  if (name === "hand") return name;
  const short = name.replace(/^target_(prop_)?id$/, "ID").replace("target_position", "POINT");
  return choices && (type === "choice" || choices.length > 1)
    ? `${short}(${choices.join("|")})`
    : short;
}

/** @param {CatalogueEntry} entry */
function signature({ name, fields }) {
  const slots = fields.map((field) => (field.alternative ? "/" : " ") + fieldInBrief(field));
  return name + slots.join("");
}

/** @param {{ name: string }[]} entries */
const names = (entries) => entries.map(({ name }) => name).join(" ");

/**
 * @param {string} template @param {Catalogue} catalogue
 * @param {Set<string>} acting The clips that are for acting, and not for the engine's own use.
 */
export function guide(template, catalogue, acting) {
  const { commands, kinds, clips, objects } = catalogue;
  /** @param {(command: CatalogueEntry) => boolean} wanted */
  const commandList = (wanted) =>
    commands
      .filter((command) => wanted(command) && !FOR_HOSTS.has(command.name))
      .map((command) => `${signature(command)}: ${command.help.split(/(?<=\.) /)[0]}`)
      .join("\n");
  /** @type {Record<string, string>} */
  const lists = {
    actions: commandList(({ actor }) => actor === "stickman"),
    stage_commands: commandList(({ actor }) => actor !== "stickman"),
    events: names(catalogue.triggers),
    conditions: catalogue.conditions.map(signature).join("; "),
    kinds: names(kinds.filter(({ mass }) => Number(mass) <= 40)),
    heavy_kinds: names(kinds.filter(({ mass }) => Number(mass) > 40)),
    seats: names(kinds.filter(({ seat, seats }) => seat ?? seats)),
    clips: names(clips.filter(({ name, profile }) => acting.has(name) && !profile)),
  };
  for (const shelf of /** @type {const} */ ([
    "poses",
    "figures",
    "backdrops",
    "scenery_kinds",
    "garments",
    "sounds",
  ]))
    lists[shelf] = names(catalogue[shelf]);
  for (const object of objects)
    for (const { name, choices } of object.fields)
      if (choices) lists[`${object.name}.${name}`] = choices.join(" ");
  return template.replace(/\{\{([\w.]+)\}\}/g, (_, /** @type {string} */ name) => {
    const list = lists[name];
    if (!list) throw new Error(`the guide asks for {{${name}}}, which is no list`);
    return list;
  });
}
