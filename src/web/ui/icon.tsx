/** Strokes on a grid of 20 by 20. */
const PATHS = {
  add: "M10 4v12M4 10h12",
  allowed: "m4.5 10.5 3.5 3.5 7.5-8",
  blocked: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14ZM5.2 5.2l9.6 9.6",
  build: "m3.5 16.5 9-9M14 2.5v3M17.5 6h-3M16.5 11v2M15.5 12h2M8 3v2M7 4h2",
  close: "m5.5 5.5 9 9m0-9-9 9",
  copy: "M7.5 7.5h9v9h-9zM12.5 4.5v-1h-9v9h1",
  download: "M10 3v10m-4-4 4 4 4-4M4 16.5h12",
  error: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14ZM7.7 7.7l4.6 4.6m0-4.6-4.6 4.6",
  expand: "m6 8 4 4 4-4",
  import: "M10 13V3M6 7l4-4 4 4M4 16.5h12",
  info: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14ZM10 9.5v4M10 6.7v.1",
  lock: "M5 9h10v8H5zM7 9V6.5a3 3 0 0 1 6 0V9",
  next: "m8 5 5 5-5 5",
  previous: "m12 5-5 5 5 5",
  redo: "m13 4 3.5 3.5L13 11m3.5-3.5H8a4.25 4.25 0 0 0 0 8.5h3",
  remove: "M4 6h12M8 6V3.5h4V6M5.5 6l.7 10.5h7.6L14.5 6",
  theme: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14ZM10 3v14M11.4 3.3v13.4M12.8 4v12M14.2 4.6v10.8M15.6 6v8",
  undo: "M7 4 3.5 7.5 7 11M3.5 7.5H12a4.25 4.25 0 0 1 0 8.5H9",
  warning: "M10 3 2.5 16.5h15ZM10 8.5v3.5M10 14.2v.1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
