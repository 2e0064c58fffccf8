import { crawlers } from "../crawlers/catalogue.ts";
import { leadingName, leadingProduct } from "../crawlers/header.ts";
import { type Agent, type Identity, identify, nameOf, WILDCARD } from "../crawlers/identity.ts";
import type { RobotsFile } from "../match/robots-file.ts";
import { errors } from "../messages/en/errors.ts";
import { codedError } from "../messages/error.ts";

/** A crawler that a proof covers. */
export interface Member {
  /** A valid Agent string. */
  readonly name: string;
  readonly identity: Identity;
  /** For "Sogou", covered only because a line says "Sogou web spider": that longer name. */
  readonly firstWordOf?: Member;
}

export function memberFor(agent: Agent): Member {
  const identity = identify(agent);
  return { name: typeof agent === "string" ? agent : nameOf(identity), identity };
}

let catalogueMembers: readonly Member[] | undefined;

/** Every crawler that the files can tell apart: an unnamed one, each one named, and the catalogue. */
export function audienceOf(...files: readonly RobotsFile[]): Member[] {
  const members = new Map<string, Member>();
  const add = (member: Member): Member => {
    const key = member.name.toLowerCase();
    const known = members.get(key);
    if (known && (!known.firstWordOf || member.firstWordOf)) return known;
    members.set(key, member);
    return member;
  };
  const named = (name: string): Member => memberFor(nameOf(identify(name)));

  add(memberFor(WILDCARD));
  const values = files.flatMap((file) => {
    const { text, agents } = file.reading("rfc").outline;
    return agents.map(({ valueStart, valueEnd }) => text.slice(valueStart, valueEnd));
  });
  for (const value of new Set(values)) {
    const name = leadingName(value);
    if (name === "" || /^\*\s/.test(name)) continue;
    const whole = add(named(name));
    const product = leadingProduct(value);
    if (product !== "" && product !== name) add({ ...named(product), firstWordOf: whole });
  }
  catalogueMembers ??= crawlers.map(({ token }) => memberFor(token));
  for (const member of catalogueMembers) add(member);
  return [...members.values()];
}

export function audienceFrom(agents: readonly Agent[]): Member[] {
  if (!Array.isArray(agents) || agents.length === 0) throw codedError("invalid-agent", errors, "agentList");
  return [...new Set<Agent>(agents)].map(memberFor);
}

/** Crawlers that fare alike. The first can stand for all. */
export type Party = [Member, ...Member[]];

/** Sorts crawlers by the things, compared by identity, on which their verdicts depend. */
export function partiesOf(
  members: readonly Member[],
  dependsOn: (member: Member) => readonly unknown[],
): Party[] {
  const numbers = new Map<unknown, number>();
  const numberOf = (thing: unknown) => numbers.get(thing) ?? numbers.set(thing, numbers.size).size - 1;
  const parties = new Map<string, Party>();
  for (const member of members) {
    const key = dependsOn(member).map(numberOf).join();
    const party = parties.get(key);
    if (party) party.push(member);
    else parties.set(key, [member]);
  }
  return [...parties.values()];
}

/** Collects results that hold for several parties, so that each is reported once with all its crawlers. */
export class Tally<Result extends object> {
  readonly #order: Map<Member, number>;
  readonly #entries = new Map<string, { result: Result; parties: Party[] }>();

  constructor(audience: readonly Member[]) {
    this.#order = new Map(audience.map((member, index) => [member, index]));
  }

  /** Results with one key are alike: the first is kept. */
  add(key: string, party: Party, result: Result): void {
    const entry = this.#entries.get(key);
    if (entry) entry.parties.push(party);
    else this.#entries.set(key, { result, parties: [party] });
  }

  results(): (Result & { agents: string[] })[] {
    return [...this.#entries.values()].map(({ result, parties }) => ({
      agents: this.namesOf(parties.flat()),
      ...result,
    }));
  }

  namesOf(crawlers: readonly Member[]): string[] {
    const members = new Set(crawlers);
    return [...members]
      .filter(({ firstWordOf }) => !firstWordOf || !members.has(firstWordOf))
      .sort((a, b) => (this.#order.get(a) ?? 0) - (this.#order.get(b) ?? 0))
      .map(({ name }) => name);
  }
}

/** What it costs to explain one result and to name its crawlers. */
export function stepsToReport(party: Party): number {
  return 500 + party.length * 20;
}
