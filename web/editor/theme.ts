// Light or dark: the system's, unless a person has chosen the other.
import { memo } from "./document/memo.js";

const chosen = memo("localStorage", "theme");
const SYSTEM_IS_DARK = matchMedia("(prefers-color-scheme: dark)");

export function applyTheme(theme = chosen.read()): void {
  document.documentElement.style.colorScheme = theme === "dark" || theme === "light" ? theme : "";
}

export function isDark(): boolean {
  const theme = document.documentElement.style.colorScheme;
  return theme ? theme === "dark" : SYSTEM_IS_DARK.matches;
}

/** Choosing what the system has goes back to following it. */
export function toggleTheme(): void {
  const wantsDark = !isDark();
  const theme = wantsDark === SYSTEM_IS_DARK.matches ? "system" : wantsDark ? "dark" : "light";
  chosen.write(theme);
  applyTheme(theme);
}
