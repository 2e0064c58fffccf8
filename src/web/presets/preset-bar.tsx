import { setAccess, stillLetIn } from "../../generate/edit/switches.ts";
import { DEFINITIONS, type PresetName } from "../../generate/presets/definitions.ts";
import { presets, t } from "../i18n/language.ts";
import { analysis } from "../state/analysis.ts";
import { draft, edit, file } from "../state/workspace.ts";
import { Button } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { Note } from "../ui/note.tsx";
import { purePresets, togglePreset } from "./choosing.ts";
import { Gallery } from "./gallery.tsx";

const ON_FIRST_SCREEN: readonly PresetName[] = ["allow-all", "block-all", "block-ai", "wordpress", "blogger"];

function PresetNotes() {
  const used = presets.value.filter(({ name }) => draft.value.presets.includes(name));
  const access = analysis.answer.value?.output?.access;
  const unnamed = access ? stillLetIn(access).map(({ token }) => token) : [];
  const offersNames = draft.value.presets.includes("block-all") && unnamed.length > 0;
  const notes = used.flatMap(({ name, notes }) =>
    notes.filter((_, index) => offersNames || DEFINITIONS[name].notes?.[index] !== "note.ignoreWildcard"),
  );
  if (notes.length === 0) return null;
  return (
    <Note>
      {[...new Set(notes)].map((note) => (
        <p key={note}>{note}</p>
      ))}
      {offersNames && (
        <Button onClick={() => edit(setAccess(file.value, { block: unnamed }))}>{t("nameAdCrawlers")}</Button>
      )}
    </Note>
  );
}

export function PresetBar() {
  const pressed = purePresets.value;
  const shown = presets.value.filter(({ name }) => ON_FIRST_SCREEN.includes(name) || pressed.includes(name));
  return (
    <section class="presets stack" aria-labelledby="start-from">
      <div class="presets-head">
        <h2 id="start-from">{t("startFrom")}</h2>
        <Button look="link" aria-haspopup="dialog" onClick={() => openDialog(<Gallery />)}>
          {t("morePresets")}
        </Button>
      </div>
      <div class="cluster">
        {shown.map(({ name, title, description }) => (
          <button
            key={name}
            type="button"
            class="chip"
            title={description}
            aria-pressed={pressed.includes(name)}
            onClick={() => togglePreset(name)}
          >
            {pressed.includes(name) && <Icon name="allowed" />}
            {title}
          </button>
        ))}
      </div>
      {pressed.length > 0 && (
        <p class="hint">
          {shown.flatMap(({ name, description }) => (pressed.includes(name) ? description : [])).join(" ")}
        </p>
      )}
      <PresetNotes />
    </section>
  );
}
