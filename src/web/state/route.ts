import { computed, signal } from "@preact/signals";

export const VIEWS = ["write", "crawlers", "test", "guide"] as const;
export type View = (typeof VIEWS)[number];

// The address ends in `#view` or `#guide/section`, so Back works and a section can be linked to.
const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
});

export const view = computed(() => VIEWS.find((name) => hash.value.split("/")[0] === `#${name}`) ?? "write");
export const guideSection = computed(() => hash.value.split("/")[1]);

export function goTo(target: View): void {
  hash.value = `#${target}`;
  location.hash = target;
}
