import { ExplanationCard } from "./explanation.tsx";
import { AgentsField, UrlsField } from "./questions.tsx";
import { ResultsCard } from "./results-card.tsx";

export function TesterView() {
  return (
    <div class="stack">
      <div class="card stack">
        <UrlsField />
        <AgentsField />
      </div>
      <ResultsCard />
      <ExplanationCard />
    </div>
  );
}
