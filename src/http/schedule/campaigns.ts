// The campaigns, as the schedule lists them.
import { type CampaignSummary, listCampaigns } from "../../actions/campaign-viewing.ts";
import { inLanguage } from "../../engine/language.ts";
import type { Visit } from "./page.ts";

const ABOVE_CALENDAR = 5;

type Named = Pick<CampaignSummary, "kind" | "title">;

function nameOfKind({ services, lang }: Visit, { kind }: Named): string {
  return inLanguage(services.campaigns.get(kind)?.name ?? kind, lang);
}

export function nameOfCampaign(visit: Visit, campaign: Named): string {
  return campaign.title ?? nameOfKind(visit, campaign);
}

function rowsOf(visit: Visit, campaigns: CampaignSummary[]): object[] {
  return campaigns.map((one) => ({ ...one, name: nameOfCampaign(visit, one), kind: nameOfKind(visit, one) }));
}

/** The newest that are running. Undefined on a server that has never had one. */
export async function campaignsAboveCalendar(visit: Visit): Promise<object[] | undefined> {
  const running = await listCampaigns(visit.services, { limit: ABOVE_CALENDAR }, { running: true });
  if (running.campaigns.length > 0) return rowsOf(visit, running.campaigns);
  return (await listCampaigns(visit.services, { limit: 1 })).campaigns.length > 0 ? [] : undefined;
}
