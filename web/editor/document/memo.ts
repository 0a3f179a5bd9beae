/** A small setting, which is simply forgotten where storage is blocked. */
export function memo(area: "localStorage" | "sessionStorage", name: string) {
  const key = `stickstage:${name}`;
  return {
    read(): string | undefined {
      try {
        return window[area].getItem(key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(value: string): void {
      try {
        window[area].setItem(key, value);
      } catch {
        // Autosave reports the same trouble where it matters.
      }
    },
  };
}
