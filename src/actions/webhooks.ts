import { randomBytes } from "node:crypto";
import { z } from "zod";
import { addMistake } from "../engine/mistakes.ts";
import type { Transact } from "../store/database.ts";
import { isId, newId } from "../store/ids.ts";
import { insertWebhook, noticeTypes, readWebhooks, type Webhook } from "../store/webhooks.ts";
import { Refusal } from "./refusal.ts";
import type { Services } from "./services.ts";
import { parseRequest } from "./storable.ts";

// Only the operator can add one, so it may point anywhere: usually at the game's own private address.
const receiver = z
  .string()
  .max(2000)
  .superRefine((text, context) => {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (url?.protocol !== "http:" && url?.protocol !== "https:") {
      addMistake(context, [], {
        en: "must be an http or https address",
        de: "muss eine http- oder https-Adresse sein",
      });
    } else if (url.username || url.password) {
      addMistake(context, [], {
        en: "must have no user name or password: check the signature instead",
        de: "darf weder Benutzername noch Passwort enthalten: Prüfe stattdessen die Signatur",
      });
    }
  });

export const webhookRequest = z.strictObject({
  url: receiver,
  events: z
    .array(z.enum(noticeTypes))
    .min(1)
    .default([...noticeTypes]),
});

export function createWebhook(body: unknown, transact: Transact): Promise<Webhook & { secret: string }> {
  const { url, events } = parseRequest(webhookRequest, body);
  const webhook = { id: newId(), url, events: [...new Set(events)] };
  const secret = `whsec_${randomBytes(32).toString("base64")}`;
  return transact(async (tx) => {
    await insertWebhook(tx, webhook, secret);
    return { ...webhook, secret };
  });
}

export async function findWebhook({ db }: Services, id: string): Promise<Webhook> {
  const [webhook] = isId(id) ? await readWebhooks(db, id) : [];
  if (webhook) return webhook;
  throw new Refusal(404, {
    en: "There is no webhook with this id.",
    de: "Es gibt keinen Webhook mit dieser ID.",
  });
}
