import { useEffect } from "preact/hooks";
import { t } from "../i18n/language.ts";
import { announce, notice } from "../state/notice.ts";
import { Button } from "../ui/button.tsx";

const BRIEF_MS = 5000;

export function Notices() {
  const shown = notice.value;
  useEffect(() => {
    // One that asks for a decision stays until it gets one.
    if (!shown || shown.isFailure || shown.actions?.length) return undefined;
    const timer = setTimeout(() => announce(undefined), BRIEF_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="notices" role="status">
      {shown && (
        <div class={shown.isFailure ? "notice slate failure" : "notice slate"}>
          <div class="cluster">
            <p>{shown.text()}</p>
            {shown.actions?.map(({ label, run }) => (
              <Button key={label} look="link" onClick={run}>
                {t(label)}
              </Button>
            ))}
          </div>
          <Button icon="close" label={t("dismiss")} onClick={() => announce(undefined)} />
        </div>
      )}
    </div>
  );
}
